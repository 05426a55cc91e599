"""Writing a file whole or not at all, under a name that every system accepts."""

import errno
import os
import re
import shutil
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import Final

_DEVICE: Final = re.compile(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)")


def replace_file(path: Path, content: bytes) -> None:
    """On any failure, an older file of that name is as it was."""
    if path.exists() and not path.is_file():  # Such as /dev/stdout.
        path.write_bytes(content)
        return
    path = Path(os.path.realpath(path))
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only")
    draft = path.with_name(f".{token_hex(8)}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def disk_name(name: str) -> str:
    """Windows keeps some names for devices, whatever their ending.

    >>> disk_name("con.toml"), disk_name("conan.toml")
    ('con_.toml', 'conan.toml')
    """
    return _DEVICE.sub(r"\1_", name)
