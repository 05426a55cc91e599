"""Rolling backups: made beside play and never in its way, and checked before one is let go."""

import re
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Final, Literal, NamedTuple, TypeAlias

from quickdelve.errors import StoreError
from quickdelve.store import belongings, files
from quickdelve.store.formats import format_of, verify

Reason: TypeAlias = Literal["rolling", "by-hand", "before-restore", "before-upgrade"]

EVERY_SECONDS: Final = 600
SOONEST_SECONDS: Final = 20
KEPT_OF_EACH: Final = 4
"""So many of the latest, and the last of as many days and as many months of play."""

# A store of this size is copied and checked in less time than Python takes to start.
_SMALL_BYTES: Final = 2_000_000
_STAMP: Final = "%Y-%m-%d-%H%M%S"
_NAME: Final = re.compile(r"(\d{4}-\d\d-\d\d-\d{6})-([a-z-]+)\.sqlite")


class Backup(NamedTuple):
    made: datetime
    reason: str
    path: Path


class Backups:
    """`suspect` is set when the store turned out too damaged to be backed up."""

    def __init__(self, store: Path) -> None:
        self.store = store
        self.folder = store.parent / "backups"
        self.suspect = False
        self._timer: threading.Timer | None = None

    def every(self) -> list[Backup]:
        """The newest first."""
        found = []
        for path in self.folder.glob("*.sqlite"):
            if named := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    made = datetime.strptime(named[1], _STAMP).replace(tzinfo=UTC)
                    found.append(Backup(made, named[2], path))
        return sorted(found, reverse=True)

    def make(self, reason: Reason) -> Backup:
        """On a connection of its own, which sees one moment and holds up no writer."""
        self.folder.mkdir(exist_ok=True)
        with closing(files.connect(self.store)) as db, self.drafted(db, self.folder) as draft:
            made = self._next_stamp()
            backup = Backup(made, reason, self.folder / f"{made:{_STAMP}}-{reason}.sqlite")
            files.put_in_place(draft, backup.path)
        with suppress(OSError):
            self._thin_out(backup)
        return backup

    @contextmanager
    def drafted(self, db: sqlite3.Connection, folder: Path) -> Iterator[Path]:
        """A checked copy of the store with the packs and pictures inside, still without a name."""
        version = format_of(db, self.store)
        with files.drafted(db, folder) as draft:
            with closing(files.connect(draft)) as copy:
                verify(copy, version)
                copy.execute(
                    "DROP TABLE IF EXISTS belongings"
                )  # If a backup was copied into place.
                belongings.gather(self.store.parent, copy)
            yield draft

    def note_change(self) -> None:
        """All that a move pays: the first since the last backup starts a clock."""
        if self._timer is None:
            self._timer = threading.Timer(max(SOONEST_SECONDS, self._due_in()), self._roll)
            self._timer.daemon = True
            try:
                self._timer.start()
            except RuntimeError:  # There are no threads here, so a move pays for a backup when due.
                self._timer = None
                if self._due_in() <= 0:
                    self._roll()

    def settle(self) -> None:
        """As a process ends, back up what it changed, if that is quick or overdue."""
        if timer := self._timer:
            timer.cancel()
            with suppress(OSError):
                if self.store.stat().st_size <= _SMALL_BYTES or self._due_in() <= 0:
                    self._roll()
            self._timer = None

    def _roll(self) -> None:
        self._timer = None
        try:
            self.make("rolling")
        except (sqlite3.Error, OSError, StoreError, UnicodeError) as error:
            # Play goes on without it, and the next move asks for another.
            self.suspect = not files.is_passing(error)

    def _due_in(self) -> float:
        with suppress(OSError):
            ages = [time.time() - backup.made.timestamp() for backup in self.every()]
            return EVERY_SECONDS - min(map(abs, ages), default=EVERY_SECONDS)
        return 0

    def _next_stamp(self) -> datetime:
        """Now, or just after the others of this moment, so that names sort as they were made."""
        now = datetime.now(UTC).replace(microsecond=0)
        taken = [one.made for one in self.every() if one.made < now + timedelta(minutes=1)]
        return max([now, *(made + timedelta(seconds=1) for made in taken)])

    def _thin_out(self, newest: Backup) -> None:
        rolling = [backup for backup in self.every() if backup.reason == "rolling"]
        for backup in {*rolling} - worth_keeping(rolling) - {newest}:
            backup.path.unlink()
        for draft in self.folder.glob(f"*{files.DRAFT}*"):
            if draft.stat().st_mtime < time.time() - EVERY_SECONDS:  # Its process was killed.
                draft.unlink()


def worth_keeping(newest_first: Sequence[Backup]) -> set[Backup]:
    """Periods without play do not count, so a year away costs no backup."""
    kept = {*newest_first[:KEPT_OF_EACH]}
    for period in ("%Y-%m-%d", "%Y-%m"):
        last_of: dict[str, Backup] = {}
        for backup in newest_first:
            last_of.setdefault(f"{backup.made:{period}}", backup)
        kept.update([*last_of.values()][:KEPT_OF_EACH])
    return kept
