"""Packs as they were before they were replaced, removed or cut down."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Final, NamedTuple

from quickdelve.app.homebrew.packs import packs_folder
from quickdelve.errors import NotFoundError

_STAMP: Final = "%Y-%m-%d-%H%M%S"


class Earlier(NamedTuple):
    """`id` is the name of its folder."""

    id: str
    path: Path

    @property
    def when(self) -> str:
        with suppress(ValueError):
            kept = datetime.strptime("-".join(self.id.split("-")[:4]), _STAMP)
            return f"{kept.day} {kept:%B %Y, %H:%M}"
        return self.id


def earlier_packs() -> list[Earlier]:
    """The newest first."""
    found = (Earlier(path.parent.name, path) for path in packs_folder().glob("earlier/*/*.toml"))
    return sorted(found, reverse=True)


def earlier_pack(id: str) -> Earlier:
    if found := next((one for one in earlier_packs() if one.id == id), None):
        return found
    raise NotFoundError(f"No pack was removed at `{id}`.")
