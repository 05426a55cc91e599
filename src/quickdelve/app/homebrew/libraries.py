"""The content that play, the lab and print draw on."""

from collections.abc import Collection
from functools import lru_cache

from quickdelve.app.homebrew.packs import Pack, installed
from quickdelve.content.library import Library
from quickdelve.games.registry import host_of


def library_of(game: str, without: Collection[str] = ()) -> Library:
    """The game's own pack and every homebrew pack for it, but those whose ids are in `without`.

    A broken pack is passed over. Until a file changes, this is the same object each time.
    """
    return _library(game, tuple(pack for pack in packs_for(game) if pack.id not in without))


def packs_for(game: str) -> list[Pack]:
    """The homebrew that a campaign of this game can choose among."""
    return [pack for pack in installed() if pack.game == game]


@lru_cache(maxsize=8)
def _library(game: str, packs: tuple[Pack, ...]) -> Library:
    bundled = host_of(game).bundled()
    return bundled.plus(one for pack in packs for one in pack.definitions) if packs else bundled
