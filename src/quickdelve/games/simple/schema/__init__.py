"""What a pack for this game may define."""

from functools import cache
from pathlib import Path

from quickdelve.content.bundled import read_bundled
from quickdelve.content.definitions import Definition
from quickdelve.content.library import Library
from quickdelve.content.storytelling import Phrases, Theme
from quickdelve.games.simple.schema.heroes import HeroClass, Pet, Race, School, Talent, Treasure
from quickdelve.games.simple.schema.monsters import Monster
from quickdelve.games.simple.schema.scenes import Scene, WrittenAdventure
from quickdelve.games.simple.schema.traits import SKILLS, Skill
from quickdelve.story.lorebook import Premise

PACK = Path(__file__).parent.parent / "pack"

KINDS: tuple[type[Definition], ...] = (
    Monster,
    HeroClass,
    Race,
    Skill,
    School,
    Talent,
    Treasure,
    Pet,
    Scene,
    WrittenAdventure,
    Theme,
    Premise,
    Phrases,
)


@cache
def bundled() -> Library:
    return read_bundled(PACK, KINDS, SKILLS.values())
