"""The parts of messages that hold only on a computer. The browser edition puts in its own."""

from pathlib import Path

MAKE_ROOM = "Check that the disk has room and that the folder can be written to."
UPGRADE = "Upgrade Quickdelve to open it."
FIND_A_FONT = "Install a font for that script, such as one of the Noto family, and start again."
WHOSE_FONTS = "on this computer"


def file_called(path: Path | str) -> str:
    """How to speak of a file in the data folder."""
    return str(path)


def where_kept(path: Path) -> str:
    """How to speak of the place that holds the saves, or something set aside from them."""
    return str(path)
