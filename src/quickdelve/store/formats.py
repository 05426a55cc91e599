"""What makes an SQLite file a store: its format number, its tables, and the way to the next."""

import sqlite3
from pathlib import Path
from typing import Final

from quickdelve.errors import StoreError
from quickdelve.store.records import Campaign, Chapter, Entry, Fact, Mark, Move, Record

MIGRATIONS: Final[tuple[str, ...]] = ()
"""SQL that takes format 1 to 2, 2 to 3, and so on. schema.sql is always the latest."""

FORMAT: Final = 1 + len(MIGRATIONS)
APPLICATION_ID: Final = int.from_bytes(b"QDlv")
KINDS: Final[tuple[type[Record], ...]] = (Campaign, Chapter, Move, Entry, Fact, Mark)


class DamageError(sqlite3.DatabaseError):
    """SQLite can read the file, but it is not a sound store."""


def blank() -> sqlite3.Connection:
    """A store with no campaigns, in memory."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.executescript((Path(__file__).parent / "schema.sql").read_text("utf-8"))
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {FORMAT}")
    return db


def format_of(db: sqlite3.Connection, path: Path) -> int:
    """Refuses a newer store and another program's database, and writes to neither."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    (owner,) = db.execute("PRAGMA application_id").fetchone()
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    ours = owner == APPLICATION_ID or tables >= {kind.table for kind in KINDS}
    if not ours or version < 1:
        raise DamageError("it is not a Quickdelve store")
    if version > FORMAT:
        raise StoreError(
            f"{path} was saved by a newer Quickdelve (format {version}; this one reads "
            f"{FORMAT}). It was left untouched: upgrade Quickdelve to open it."
        )
    return int(version)


def upgrade(db: sqlite3.Connection, version: int) -> None:
    """Every step from `version` on, or none."""
    if steps := MIGRATIONS[version - 1 :]:
        db.executescript(f"BEGIN; {';'.join(steps)}; PRAGMA user_version = {FORMAT}; COMMIT")


def verify(db: sqlite3.Connection, *, rows: bool = True) -> None:
    """Check every page, index and JSON field. All of it is SQL, so other threads keep running."""
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise DamageError(verdict)
    for kind in KINDS if rows else ():
        db.execute(f"SELECT {', '.join(kind.model_fields)} FROM {kind.table} LIMIT 0")
        for column in kind.json_columns:
            unreadable = f"{column} IS NOT NULL AND NOT json_valid({column})"
            if db.execute(f"SELECT 1 FROM {kind.table} WHERE {unreadable}").fetchone():
                raise DamageError(f"a row of {kind.table} cannot be read")
