"""Packs and pictures. They live beside the store, and travel in one more table of each backup."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Final
from zlib import crc32

from quickdelve.store.formats import tables_in
from quickdelve.store.rows import DamageError
from quickdelve.whole_files import disk_name, replace_file

# A backup may be anybody's file, and can name no other place.
_OURS: Final = re.compile(r"packs/[^./\\:\0][^/\\:\0]*\.(?i:toml)|pictures/[0-9a-f]{64}\.png")


def gather(folder: Path, backup: sqlite3.Connection) -> None:
    backup.execute("BEGIN")
    backup.execute("CREATE TABLE belongings (name TEXT, content BLOB, checksum INTEGER)")
    for path in sorted([*folder.glob("packs/*"), *folder.glob("pictures/*")]):
        # What another system's disk would refuse in a name.
        plain = re.sub(r"[^\w .,()&+!\'-]", "-", path.name)
        if _OURS.fullmatch(name := f"{path.parent.name}/{plain}") and path.is_file():
            with suppress(FileNotFoundError):  # It was removed just now.
                content = path.read_bytes()
                row = name, content, _checksum(name, content)
                backup.execute("INSERT INTO belongings VALUES (?, ?, ?)", row)
    backup.execute("COMMIT")


def held_in(backup: sqlite3.Connection) -> Iterator[tuple[str, bytes]]:
    """Backups of format 1 hold none."""
    if "belongings" in tables_in(backup):
        for name, content, checksum in backup.execute("SELECT * FROM belongings"):
            if not _OURS.fullmatch(name) or checksum != _checksum(name, content):
                raise DamageError("a pack or picture in it is not as it was written")
            yield name, content


def put_back(backup: sqlite3.Connection, folder: Path, *, only_missing: bool = False) -> None:
    """None is ever removed."""
    for name, content in held_in(backup):
        path = folder / name
        if not path.is_file():
            path = path.with_name(disk_name(path.name))
        if not path.exists() or not (only_missing or path.read_bytes() == content):
            path.parent.mkdir(exist_ok=True)
            replace_file(path, content)


def _checksum(name: str, content: bytes) -> int:
    return crc32(content, crc32(name.encode()))
