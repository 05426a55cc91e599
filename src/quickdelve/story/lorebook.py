"""The story's own content: premises, names, cities and story dice."""

from functools import cache
from pathlib import Path
from typing import ClassVar, Literal, TypeAlias

from pydantic import Field

from quickdelve.content.bundled import read_bundled
from quickdelve.content.definitions import Definition, Model, Name, Prose
from quickdelve.content.library import Library
from quickdelve.content.storytelling import MemoryKind

LoreKind: TypeAlias = Literal["city", "place", "person", "thread"]
Result: TypeAlias = Literal["won", "costly", "fled", "lost"]
"""How an adventure came out. A costly one was won, but a hero died."""


class Addition(Model):
    """Something to add to the world."""

    kind: LoreKind
    name: Name
    text: Prose


class Ending(Model):
    when: Result
    text: Prose
    leaves: Addition | None = None


class Premise(Definition):
    """Why the heroes go in, and how it may end. `name` is the chapter's title.

    Slots: `{place}` is the dungeon, `{city}` the main city, `{patron}` whoever asks, and `{name}`
    what it `recalls`. `{hero}` is one of the party, and so is only for `text`: they may not live.
    `patron` describes the patron for the world's pages, to follow their name: "keeps the ferry".
    """

    section: ClassVar[str] = "premises"

    text: Prose
    patron: Prose = ""
    recalls: MemoryKind | None = None
    endings: tuple[Ending, ...] = Field(min_length=3)


class Names(Definition):
    section: ClassVar[str] = "names"

    names: tuple[Name, ...] = Field(min_length=1)


class City(Definition):
    section: ClassVar[str] = "cities"

    text: Prose
    surroundings: tuple[Addition, ...]


class StoryDie(Definition):
    """One face of a story die. `name` is its caption."""

    section: ClassVar[str] = "story_dice"


@cache
def lorebook() -> Library:
    return read_bundled(Path(__file__).parent / "pack", (Names, City, StoryDie))
