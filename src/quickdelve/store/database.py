"""The store's file and its transactions."""

import errno
import logging
import os
import sqlite3
import threading
import weakref
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final, Literal

from quickdelve import advice
from quickdelve.errors import IllegalError, StoreError
from quickdelve.store import belongings, campaigns, files, formats, last_change
from quickdelve.store.backups import Backup, Backups
from quickdelve.store.rescue import Rescue
from quickdelve.store.salvage import UNREADABLE, Games, loaded, todays_copy
from quickdelve.store.upgrades import FORMAT

CHECKED_ON_OPENING: Final = 8_000_000
"""A store of up to so many bytes is read through in less time than Python takes to start."""


class Database:
    """One connection, shared by a process's threads.

    Whoever writes, opens or replaces the file holds the folder's lock, and first makes sure that
    the file is still the one that it opened. So no move lands in a store that was set aside.
    """

    def __init__(self, folder: Path, games: Games) -> None:
        self.path = folder / "quickdelve.sqlite"
        self.backups = Backups(self.path)
        self._games = games
        self._notice = folder / "notice.txt"
        self._threads = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._file: tuple[int, int] | None = None
        weakref.finalize(self, self.backups.settle)

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk before it returns."""
        with self._guarded(), self._writable() if write else self._readable() as db:
            db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                if db.execute("PRAGMA user_version").fetchone() != (FORMAT,):
                    formats.format_of(db, self.path)  # A newer Quickdelve may have been here.
                yield db
                db.execute("COMMIT")
            finally:
                if db.in_transaction:
                    db.execute("ROLLBACK")
            if write:
                last_change.note(self.path, db)
                self.backups.note_change()

    def back_up(self) -> Backup:
        with self._guarded(), self._writable():
            return self.backups.make("by-hand")

    def backup_file(self) -> bytes:
        """A backup of this moment to carry away. The data folder need have no room for it."""
        with (
            self._guarded(),
            self._readable() as db,
            TemporaryDirectory() as folder,
            self.backups.drafted(db, Path(folder)) as draft,
        ):
            return draft.read_bytes()

    def restore(self, backup: Path) -> Backup:
        """Put a backup in the store's place. Returns a backup of the store as it was."""
        self.backups.suspect = True  # Mend it first if need be, or it could not be backed up.
        with self._guarded(), self._writable() as db, closing(self._load(backup)) as earlier:
            with closing(files.connect_untouched(backup)) as source:
                kept = self.backups.make("before-restore")
                campaigns.outdate_screens(earlier, campaigns.highest_id(db))
                last_change.forget(self.path)
                # Through SQLite and in one transaction, so other processes simply see the change.
                earlier.backup(db)
                self._put_back_belongings(source)
            self.backups.note_change()
            return kept

    def _put_back_belongings(self, backup: sqlite3.Connection) -> None:
        try:
            belongings.put_back(backup, self.path.parent)
        except OSError as error:
            raise StoreError(
                "The campaigns were restored, but not all the packs and pictures: "
                f"{error.strerror}. {advice.MAKE_ROOM} Then restore again."
            ) from error

    def take_notice(self) -> str:
        """What was done about damage since this was last asked, if anything."""
        with self._threads, suppress(OSError):
            notice = self._notice.read_text("utf-8", "replace")
            self._notice.unlink()
            return notice.strip()
        return ""

    def close(self) -> None:
        """The next transaction opens the file afresh."""
        with self._threads:
            if self._connection:
                self._connection.close()
            self._connection = None

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Turn a failure into words, having mended the store if damage was its cause."""
        with self._threads:
            try:
                yield
            except (*UNREADABLE, OSError) as error:
                self.close()
                if not files.is_passing(error):
                    self._look_into(error)
                if isinstance(error, sqlite3.Error | OSError):
                    raise self._refusal(error) from error
                raise

    def _look_into(self, error: Exception) -> None:
        try:
            with self._lock():
                rescue = Rescue(self.backups, self._games)
                notice = self._carry_out(rescue) if rescue.needed else ""
        except (sqlite3.Error, OSError) as trouble:
            raise self._refusal(trouble if files.is_passing(trouble) else error) from error
        if notice:
            raise StoreError(f"{notice} Your last step was not taken; try it again.") from error
        if rescue.unplayable:
            where = advice.where_kept(self.path)
            raise StoreError(
                f"“{rescue.unplayable[0]}” cannot be opened, here or in any backup. It was left "
                f"as it is in {where}, and the other campaigns can be played."
            ) from error

    def _refusal(self, error: Exception) -> StoreError:
        cure = advice.MAKE_ROOM
        if files.is_busy(error) or getattr(error, "winerror", None):
            cure = "Another program may be holding the file: close it, and try again."
        cause = getattr(error, "strerror", None) or error
        where = advice.where_kept(self.path)
        return StoreError(f"Cannot use the saves in {where}: {cause}. Nothing was changed. {cure}")

    def _lock(self) -> AbstractContextManager[None]:
        return files.locked(self.path.with_suffix(".lock"))

    @contextmanager
    def _writable(self) -> Iterator[sqlite3.Connection]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._lock():
            yield self._current() or self._open()

    @contextmanager
    def _readable(self) -> Iterator[sqlite3.Connection]:
        """If the disk takes no writes, a connection for this read alone: it may soon have room."""
        with ExitStack() as held:
            try:
                db = self._current() or self._opened_in_turn()
            except (sqlite3.Error, OSError) as error:
                if files.is_busy(error) or not files.is_passing(error):
                    raise
                if not self.path.exists() and self.backups.every():
                    raise
                db = held.enter_context(closing(self._read_only()))
            yield db

    def _opened_in_turn(self) -> sqlite3.Connection:
        with self._writable() as db:
            return db

    def _read_only(self) -> sqlite3.Connection:
        if not self.path.exists():
            return formats.blank()
        with closing(files.connect_untouched(self.path)) as db:
            old = formats.format_of(db, self.path) < FORMAT
        return (
            loaded(self.path, self._games.state_steps)
            if old
            else files.connect_untouched(self.path)
        )

    def _current(self) -> sqlite3.Connection | None:
        if self.backups.suspect or self._file != _identity(self.path):
            self.close()
        return self._connection

    def _open(self) -> sqlite3.Connection:
        if not files.companions(self.path) and not self.backups.every():
            with closing(formats.blank()) as new, files.drafted(new, self.path.parent) as draft:
                files.put_in_place(draft, self.path)
        elif self.path.exists() and not os.access(self.path, os.W_OK):
            # SQLite would open it all the same, and leave read-only files of its own beside it.
            raise PermissionError(errno.EACCES, "the file is read-only")
        if (health := self._glance()) != "sound":
            rescue = Rescue(self.backups, self._games, behind=health == "behind")
            if rescue.needed:
                logging.getLogger("quickdelve").warning(self._carry_out(rescue))
        self.backups.suspect = False
        with ExitStack() as unless_opened:
            db = unless_opened.enter_context(closing(files.connect(self.path)))
            version = formats.format_of(db, self.path)
            if version < FORMAT:
                with closing(todays_copy(db, version, self._games.state_steps)) as upgraded:
                    self.backups.make("before-upgrade")
                    campaigns.outdate_screens(upgraded, campaigns.highest_id(db))
                    upgraded.backup(db)
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA foreign_keys = ON")
            db.execute("SELECT 1 FROM campaigns LIMIT 1").fetchall()
            unless_opened.pop_all()
        self._connection, self._file = db, _identity(self.path)
        return db

    def _glance(self) -> Literal["sound", "suspect", "behind"]:
        """It writes nothing. In a large store, damage shows when a read or a backup meets it."""
        if not self.path.exists():
            return "suspect"
        had_log = files.log_of(self.path).exists()
        try:
            with closing(files.connect_to_glance(self.path)) as db:
                version = formats.format_of(db, self.path)
                if had_log and last_change.is_missing(self.path, db):
                    return "behind"
                if version < FORMAT or self.path.stat().st_size <= CHECKED_ON_OPENING:
                    formats.verify(db, version)
        except UNREADABLE as error:
            if files.is_passing(error):
                raise
            return "suspect"
        return "suspect" if self.backups.suspect else "sound"

    def _load(self, backup: Path) -> sqlite3.Connection:
        try:
            return loaded(backup, self._games.state_steps)
        except UNREADABLE as error:
            raise IllegalError(
                f"{backup.name} cannot be read as a Quickdelve backup ({error}). Nothing was "
                "changed; pick another."
            ) from error

    def _carry_out(self, rescue: Rescue) -> str:
        notice = rescue.carry_out()
        last_change.forget(self.path)
        with suppress(OSError), self._notice.open("a", encoding="utf-8", errors="replace") as file:
            print(notice, file=file)
        return notice


def _identity(path: Path) -> tuple[int, int] | None:
    """Which file has this name now. An emptied one is none."""
    with suppress(FileNotFoundError):
        found = path.stat()
        return (found.st_dev, found.st_ino) if found.st_size else None
    return None
