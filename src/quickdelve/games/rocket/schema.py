"""What a Rocket Dungeons pack can hold, and the pack that comes with the game."""

from functools import cache
from pathlib import Path
from typing import Final

from quickdelve.content.bundled import read_bundled
from quickdelve.content.library import Library
from quickdelve.content.storytelling import BaseAdventure, Phrases, Theme
from quickdelve.games.rocket.rules.definitions import Ability, HeroClass, Monster, Object, Spell
from quickdelve.games.rocket.rules.scenes import Scene
from quickdelve.story.lorebook import Premise

KINDS: Final = (HeroClass, Ability, Spell, Object, Monster, Theme, Scene, BaseAdventure, Phrases)
USUAL_PARTY: Final = ("warrior", "thief", "cleric", "wizard")


@cache
def bundled() -> Library:
    return read_bundled(Path(__file__).parent / "pack", (*KINDS, Premise))
