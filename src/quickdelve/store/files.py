"""SQLite files on a disk that may be full or read-only, and shared with other processes."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import Final

from quickdelve.store.rows import DamageError

DRAFT: Final = ".draft"

_PATIENCE_SECONDS: Final = 15
_BUSY: Final = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_DISK: Final = (
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
)


def is_busy(error: Exception) -> bool:
    return _code(error) in _BUSY


def is_passing(error: Exception) -> bool:
    """A full, locked or read-only disk says nothing about the file, and must never condemn it."""
    return isinstance(error, OSError) or _code(error) in (*_BUSY, *_DISK)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def connect(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    if "rwc" not in options and not path.stat().st_size:
        # SQLite would take it for a new database, and delete the log beside it.
        raise DamageError("the file is empty")
    # `as_uri` would make a Windows share's server the URI's host, which SQLite refuses.
    address = "file://" + path.absolute().as_uri().removeprefix("file:").replace("///", "/", 1)
    db = sqlite3.connect(
        f"{address}?{options}",
        uri=True,
        timeout=_PATIENCE_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )
    # On macOS a plain fsync leaves a commit in the drive's cache. Elsewhere this does nothing.
    db.execute("PRAGMA fullfsync = ON")
    return db


def connect_untouched(path: Path) -> sqlite3.Connection:
    """Read without making or changing any file. It takes no lock, so nobody may be writing."""
    if not log_of(path).exists():
        return connect(path, "immutable=1")
    db = connect(path, f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none")
    db.execute("PRAGMA locking_mode = EXCLUSIVE")  # Keeps the log's index in memory.
    return db


def connect_to_glance(path: Path) -> sqlite3.Connection:
    """Read-only, unless a killed process left a change half made, which must be taken back."""
    return connect(path, "mode=rw" if Path(f"{path}-journal").exists() else "mode=ro")


def log_of(path: Path) -> Path:
    """The write-ahead log, which holds the latest moves."""
    return path.with_name(f"{path.name}-wal")


def companions(path: Path) -> list[Path]:
    """Those of a database's files that exist."""
    named = (path.with_name(path.name + end) for end in ("-shm", "-journal", "-wal", ""))
    return [one for one in named if one.exists()]


@contextmanager
def drafted(source: sqlite3.Connection, folder: Path) -> Iterator[Path]:
    """A whole copy on the disk, to be given its name with `put_in_place` or else removed."""
    draft = folder / f"{token_hex(8)}{DRAFT}"
    try:
        with closing(connect(draft, "mode=rwc")) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        yield draft
    finally:
        for leftover in companions(draft):
            leftover.unlink()


def put_in_place(draft: Path, path: Path) -> None:
    draft.replace(path)
    # So that the new name outlasts a power cut. Windows cannot open a folder, and has no need.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """One process at a time. An empty database is a lock on every platform, and a crash frees it.

    The store's own locks will not do, since they go with its file when that is set aside.
    """
    with suppress(FileNotFoundError):
        if path.stat().st_size:
            os.truncate(path, 0)  # Whatever spoiled the store may have spoiled this too.
    with closing(connect(path, "mode=rwc")) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield
