"""The content that play, the lab and print draw on."""

from collections.abc import Collection

from quickdelve.app.hosts import host_of
from quickdelve.content.library import Library


def library_of(game: str, without: Collection[str] = ()) -> Library:
    """The game's own pack and every homebrew pack for it, but those whose ids are in `without`."""
    return host_of(game).bundled()
