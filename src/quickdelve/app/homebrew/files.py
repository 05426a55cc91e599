"""Writing into the data folder, so that a failure leaves the old file whole."""

from pathlib import Path

from quickdelve import advice
from quickdelve.content import limits
from quickdelve.errors import StoreError
from quickdelve.whole_files import replace_file

MOST_BYTES = limits.UPLOAD_BYTES


def write_whole(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, content)
    except OSError as error:
        raise StoreError(
            f"Cannot write {advice.file_called(path)}: {error.strerror}. Nothing was changed. "
            f"{advice.MAKE_ROOM}"
        ) from error
