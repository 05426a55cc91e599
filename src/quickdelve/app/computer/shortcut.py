"""A launcher on the desktop. It opens a small window, and closing that stops the app."""

import os
import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from platformdirs import user_data_path, user_desktop_path

from quickdelve.app.computer.folders import data_folder, pictures_folder
from quickdelve.art.pictures import picture_file
from quickdelve.errors import IllegalError
from quickdelve.whole_files import replace_file

_OURS: Final = "Made by quickdelve shortcut, which may replace this file."


def make_shortcut(platform: str = sys.platform) -> list[Path]:
    """Returns the launchers written. One of ours is renewed, and any other file is left alone."""
    # Without -P, a folder called quickdelve where the launcher starts would be taken for the app.
    command = [sys.executable, "-P", "-m", "quickdelve"]
    data = str(data_folder().absolute()) if os.environ.get("QUICKDELVE_DATA") else ""
    desktop = user_desktop_path()
    try:
        if platform == "win32":
            return [_write(desktop / "Quickdelve.cmd", _batch_file(command, data))]
        if data:
            command = ["env", f"QUICKDELVE_DATA={data}", *command]
        if platform == "darwin":
            script = f"#!/bin/sh\n# {_OURS}\nexec {shlex.join(command)}\n"
            return [_write(desktop / "Quickdelve.command", script)]
        entry = _desktop_entry(command, _icon())
        menu = user_data_path() / "applications"
        return [_write(folder / "quickdelve.desktop", entry) for folder in (desktop, menu)]
    except OSError as error:
        raise IllegalError(
            f"Cannot write {error.filename or desktop}: {error.strerror}. "
            "Check that the disk has room and that the folder can be written to."
        ) from error


def _batch_file(command: Sequence[str], data: str) -> str:
    lines = ["@echo off", f"rem {_OURS}", "chcp 65001 >nul", "title Quickdelve"]
    lines += [f'set "QUICKDELVE_DATA={data}"'] if data else []
    lines += [f'"{command[0]}" {" ".join(command[1:])}', "if errorlevel 1 pause", ""]
    return "\r\n".join(lines).replace("%", "%%")


def _desktop_entry(command: Sequence[str], icon: Path) -> str:
    """The Desktop Entry format escapes `Exec` twice: as arguments, and then as any other value."""
    quoted = ('"' + re.sub(r'(["`$\\])', r"\\\1", word) + '"' for word in command)
    values = {
        "Type": "Application",
        "Name": "Quickdelve",
        "Comment": "Play, print and playtest two dungeon crawls",
        "Exec": " ".join(quoted).replace("%", "%%"),
        "Icon": str(icon),
        "Terminal": "true",
        "Categories": "Game;RolePlaying;",
    }
    escapes = str.maketrans({"\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"})
    lines = (f"{key}={value.translate(escapes)}" for key, value in values.items())
    return "\n".join([f"# {_OURS}", "[Desktop Entry]", *lines, ""])


def _icon() -> Path:
    icon = data_folder().absolute() / "icon.svg"
    icon.parent.mkdir(parents=True, exist_ok=True)
    replace_file(icon, picture_file("drawn:logo", pictures_folder())[0])
    return icon


def _write(wish: Path, text: str) -> Path:
    path, number = wish, 1
    while os.path.lexists(path) and not _is_ours(path):
        number += 1
        path = wish.with_stem(f"{wish.stem}-{number}")
    path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(path, os.fsencode(text))
    path.chmod(0o755)
    return path


def _is_ours(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return _OURS.encode() in file.read(200)
