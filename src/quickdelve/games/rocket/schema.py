"""What a Rocket Dungeons pack can hold, and the pack that comes with the game."""

from functools import cache
from pathlib import Path
from typing import Final

from quickdelve.content.bundled import read_bundled
from quickdelve.content.definitions import Definition
from quickdelve.content.library import Library
from quickdelve.content.storytelling import BaseAdventure, Phrases, Theme
from quickdelve.games.rocket.rules.definitions import Ability, HeroClass, Monster, Object, Spell
from quickdelve.games.rocket.rules.scenes import Scene
from quickdelve.story.lorebook import Premise
from quickdelve.story.sagas import Saga
from quickdelve.story.traits import Bond, Flaw, LastDeed, Question, Scar, Want

_OF_THE_RULES: Final = (HeroClass, Ability, Spell, Object, Monster, Theme, Scene, BaseAdventure)
_OF_THE_STORY: Final = (Premise, Saga, Want, Flaw, Bond, Scar, LastDeed, Question, Phrases)
KINDS: Final = (*_OF_THE_RULES, *_OF_THE_STORY)
USUAL_PARTY: Final = ("warrior", "thief", "cleric", "wizard")
_FIRST_OF_OURS: Final = {"monsters": "cultist", "objects": "cold-iron-spike"}
"""The pack lists the published ones first."""


@cache
def bundled() -> Library:
    return read_bundled(Path(__file__).parent / "pack", KINDS)


def is_an_addition(one: Definition) -> bool:
    """Whether a monster or an object is ours: neither the published game's, nor homebrew."""
    ours = list(bundled().section(one.section))
    return one.id in ours[ours.index(_FIRST_OF_OURS[one.section]) :]
