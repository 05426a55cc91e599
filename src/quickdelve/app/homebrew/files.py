"""Writing into the data folder, so that a failure leaves the old file whole."""

import os
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from quickdelve.errors import StoreError


def write_whole(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{token_hex(8)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise StoreError(
            f"Cannot write {path}: {error.strerror}. Nothing was changed. "
            "Check that the disk has room and the folder can be written to."
        ) from error
