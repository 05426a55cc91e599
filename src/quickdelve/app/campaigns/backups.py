"""Backups of every campaign at once: list, make and restore."""

from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Final

from quickdelve.app.campaigns.open_campaign import database
from quickdelve.errors import NotFoundError, hint
from quickdelve.store import files
from quickdelve.store.backups import Backup
from quickdelve.store.records import Campaign
from quickdelve.store.rows import select_plain
from quickdelve.store.salvage import attempt

_LIVING: Final = "NOT deleted ORDER BY played DESC, id DESC"
_REASONS: Final = {
    "rolling": "made during play",
    "by-hand": "made by hand",
    "before-restore": "kept before a restore",
    "before-upgrade": "kept before an upgrade",
}


@dataclass(frozen=True)
class Listed:
    """`made` is in local time. `campaigns` is None if the backup cannot be read."""

    name: str
    made: datetime
    reason: str
    campaigns: tuple[str, ...] | None

    @property
    def when(self) -> str:
        return f"{self.made.day} {self.made:%B %Y, %H:%M}"


def list_backups() -> list[Listed]:
    """The newest first."""
    return [_listed(backup) for backup in database().backups.every()]


def folder() -> Path:
    return database().backups.folder


def make() -> Listed:
    """One made by hand is never thinned out."""
    return _listed(database().back_up())


def restore(name: str) -> Listed:
    """Put every campaign back as it was. Returns the backup that takes the restore back."""
    known = {backup.path.stem: backup for backup in database().backups.every()}
    wanted = known.get(Path(name.strip()).stem)
    if wanted is None:
        raise NotFoundError(f"There is no backup called `{name}`; {hint(name, known)}")
    return _listed(database().restore(wanted))


def take_notice() -> str:
    """What was done about a damaged store, once. Ask after reading from it, which may mend it."""
    return database().take_notice()


def _listed(backup: Backup) -> Listed:
    try:
        names = attempt(partial(_names_in, backup.path))
    except OSError:
        names = None  # Another process has just thinned it out.
    reason = _REASONS.get(backup.reason, backup.reason)
    return Listed(backup.path.stem, backup.made.astimezone(), reason, names)


def _names_in(path: Path) -> tuple[str, ...]:
    with closing(files.connect_untouched(path)) as db:
        return tuple(row["name"] for row in select_plain(db, Campaign, _LIVING))
