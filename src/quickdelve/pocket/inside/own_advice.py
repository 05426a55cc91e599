"""Stands in for `quickdelve.advice`, where there is no folder to look in and nothing to install."""

from pathlib import Path

MAKE_ROOM = "Close some other tabs or apps to free memory, and try again."
UPGRADE = "Go online and reload to get this site’s latest version, or open it where it was made."
FIND_A_FONT = "To print that script, take a backup file to Quickdelve on a computer."
WHOSE_FONTS = "in the browser edition"


def file_called(path: Path | str) -> str:
    return Path(path).name


def where_kept(path: Path) -> str:
    return "this browser"
