"""What makes an SQLite file a store: its format number, its tables and sound rows."""

import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Final

from quickdelve import advice
from quickdelve.errors import StoreError
from quickdelve.store.records import Campaign, Chapter, Entry, Fact, Mark, Move, Record
from quickdelve.store.rows import DamageError, checked_rows
from quickdelve.store.upgrades import FORMAT

APPLICATION_ID: Final = int.from_bytes(b"QDlv")
KINDS: Final[tuple[type[Record], ...]] = (Campaign, Chapter, Move, Entry, Fact, Mark)
_TABLES: Final = {kind.table for kind in KINDS}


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
    ours = tables_in(db) >= _TABLES or (owner == APPLICATION_ID and version > FORMAT)
    if not ours or version < 1:
        raise DamageError("it is not a Quickdelve store")
    if version > FORMAT:
        raise StoreError(
            f"{advice.file_called(path)} was saved by a newer Quickdelve (format {version}; this "
            f"one reads {FORMAT}). It was left untouched. {advice.UPGRADE}"
        )
    return int(version)


def tables_in(db: sqlite3.Connection) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}


def verify(db: sqlite3.Connection, version: int = FORMAT) -> None:
    """Check every page, index and checksum."""
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise DamageError(verdict)
    if version == FORMAT:
        if not _layout(db) >= _sound_layout():
            raise DamageError("its tables are not as they were made")
        for kind in KINDS:
            for _ in checked_rows(db, kind, "1"):
                pass


@cache
def _sound_layout() -> set[tuple[str, ...]]:
    with closing(blank()) as db:
        return _layout(db)


def _layout(db: sqlite3.Connection) -> set[tuple[str, ...]]:
    return {*db.execute("SELECT type, name, tbl_name, sql FROM sqlite_master")}
