"""When the store last changed, noted outside it.

SQLite reads a damaged log up to the damage and says nothing, since a crash also leaves a ragged
end. Only this note tells the two apart.
"""

import os
import sqlite3
from contextlib import suppress
from datetime import datetime
from pathlib import Path


def note(store: Path, db: sqlite3.Connection) -> None:
    """After a commit, so that it is never ahead of the disk. It is not worth waiting for."""
    with suppress(OSError, sqlite3.Error):
        file = os.open(_beside(store), os.O_WRONLY | os.O_CREAT, 0o666)
        try:
            os.write(file, _latest(db).ljust(40).encode())
        finally:
            os.close(file)


def forget(store: Path) -> None:
    """Before the store is set back on purpose."""
    _beside(store).unlink(missing_ok=True)


def is_missing(store: Path, db: sqlite3.Connection) -> bool:
    try:
        noted = _beside(store).read_text("ascii").strip()
        datetime.fromisoformat(noted)
    except (OSError, ValueError):
        return False
    return noted > _latest(db)


def _latest(db: sqlite3.Connection) -> str:
    return str(db.execute("SELECT coalesce(max(played), '') FROM campaigns").fetchone()[0])


def _beside(store: Path) -> Path:
    return store.with_suffix(".latest")
