"""Backups of every campaign, pack and picture at once: list, make, carry away and restore."""

from codecs import BOM_UTF8
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from typing import BinaryIO, Final

from quickdelve.app.campaigns.exports import Exported, file_name
from quickdelve.app.campaigns.open_campaign import database
from quickdelve.errors import IllegalError, NotFoundError, hint
from quickdelve.store import files
from quickdelve.store.backups import Backup
from quickdelve.store.records import Campaign
from quickdelve.store.rescue import SET_ASIDE, WORDS
from quickdelve.store.rows import select_plain
from quickdelve.store.salvage import attempt

_LIVING: Final = "NOT deleted ORDER BY played DESC, id DESC"
_REASONS: Final = {
    "rolling": "made during play",
    "by-hand": "made by hand",
    "before-restore": "kept before a restore",
    "before-upgrade": "kept before an upgrade",
}
_NO_BACKUP: Final = {
    b"{": "If it is one campaign’s export, import it, under Homebrew",
    b"PK\x03\x04": "It is a zip archive. Unpack it, and restore the .sqlite file inside",
    b"\x1f\x8b": "It is compressed. Unpack it, and restore the .sqlite file inside",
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


def as_file(name: str = "") -> Exported:
    """A backup to keep elsewhere or take to another device. With no name, it is of this moment."""
    content = _named(name).path.read_bytes() if name else database().backup_file()
    called = name or f"{datetime.now():%Y-%m-%d-%H%M}"
    return Exported(
        file_name(f"quickdelve {called}", ".sqlite"), "application/vnd.sqlite3", content
    )


def restore(name: str) -> Listed:
    """Put everything back as it was. Returns the backup that takes the restore back."""
    return restore_file(_named(name).path)


def restore_file(path: Path) -> Listed:
    with suppress(OSError), path.open("rb") as file:
        start = file.read(64).removeprefix(BOM_UTF8).lstrip()
        for sign, what in _NO_BACKUP.items():
            if start.startswith(sign):
                raise IllegalError(
                    f"{path.name} cannot be read as a Quickdelve backup, so nothing was changed. "
                    f"{what}."
                )
    return _listed(database().restore(path))


def restore_upload(upload: BinaryIO, name: str) -> Listed:
    with TemporaryDirectory() as folder:
        path = Path(folder) / file_name(Path(name).stem, ".sqlite")
        with path.open("wb") as file:
            copyfileobj(upload, file)
        return restore_file(path)


def take_notice() -> str:
    """What was done about a damaged store, once. Ask after reading from it, which may mend it."""
    return database().take_notice()


def rescued_words() -> Exported | None:
    """All that was read from damaged campaigns, oldest first. A browser has no other way to it."""
    found = sorted(database().path.parent.glob(f"{SET_ASIDE}/*/{WORDS}"))
    words = b"\n\n".join(path.read_bytes() for path in found)
    return Exported(WORDS, "text/plain; charset=utf-8", words) if found else None


def _named(name: str) -> Backup:
    known = {backup.path.stem: backup for backup in database().backups.every()}
    if wanted := known.get(Path(name.strip()).stem):
        return wanted
    raise NotFoundError(f"There is no backup called `{name}`; {hint(name, known)}")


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
