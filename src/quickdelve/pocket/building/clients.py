"""Running pip, npm and node, and keeping what they made for the next build."""

import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from quickdelve.errors import IllegalError, NotFoundError

_LAST_LINES = 6


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise NotFoundError(f"Building the site needs `{name}`. Install Node.js 20 or later.")


def run(doing: str, *command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        said = "\n".join((done.stderr or done.stdout).strip().splitlines()[-_LAST_LINES:])
        raise IllegalError(f"Could not {doing}:\n{said}")


def cached(name: str, fill: Callable[[Path], object]) -> Path:
    """The folder of this name in the user's cache. It is there whole or not at all."""
    folder = user_cache_path("quickdelve", appauthor=False) / "site" / name
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch) / "draft"
            draft.mkdir()
            fill(draft)
            if not folder.exists():  # Another build may have been quicker.
                draft.rename(folder)
    return folder
