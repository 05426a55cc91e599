"""The sticker sheet: a big one for each adventure, and a small one for each hero and friend."""

from typing import Any

from quickdelve.games.simple.rules.album import Sticker
from quickdelve.games.simple.schema.heroes import HeroClass
from quickdelve.games.simple.schema.scenes import WrittenAdventure
from quickdelve.kit.edition import Edition
from quickdelve.story.narration import raised


def stickers(edition: Edition) -> dict[str, Any]:
    """Without a campaign, those of the written adventures, to hand out as each is played."""
    if state := edition.state:
        earned = state.album.stickers
        heroes = (*state.players, *state.resting)
        faces = [(hero.name, hero.picture) for hero in heroes if not hero.ally]
        faces += [(state.pet.name, state.pet.kind.picture)] if state.pet else []
        faces += [(friend.name, friend.picture) for friend in state.album.friends]
    else:
        written = sorted(edition.library.all(WrittenAdventure), key=lambda one: one.level)
        earned = [Sticker(one.name, one.picture, one.level, won=True) for one in written]
        faces = [(one.name, one.picture) for one in edition.library.all(HeroClass)]
    return {
        "stickers": [sticker._asdict() for sticker in earned],
        "faces": [{"name": raised(name), "picture": picture} for name, picture in faces],
    }
