"""The story's own content: premises, names, cities and story dice."""

from functools import cache
from pathlib import Path
from typing import Annotated, ClassVar, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from quickdelve.content.bundled import read_bundled
from quickdelve.content.definitions import Definition, Model, Name, Prose, Ref
from quickdelve.content.library import Library
from quickdelve.content.storytelling import BaseScene, MemoryKind
from quickdelve.errors import hint
from quickdelve.story.beats import FACTS, Beats, Conditional

LoreKind: TypeAlias = Literal["city", "place", "person", "thread"]
Result: TypeAlias = Literal["won", "costly", "fled", "lost"]
"""How an adventure came out. A costly one was won, but a hero died."""


class Addition(Model):
    """Something to add to the world."""

    kind: LoreKind
    name: Name
    text: Prose


class Ending(Conditional):
    """Of those that fit how it came out, the one that `needs` the most is told."""

    when: Result = Field(description="Costly is won, but a hero died.")
    leaves: Addition | None = Field(default=None, description="What it may add to the world.")


class Premise(Beats, Definition):
    """Why the heroes go in, and how it may end. `name` is the chapter's title.

    Slots: `{place}` is the dungeon, `{city}` the main city, `{patron}` whoever asks, and `{name}`
    what it `recalls`. `{hero}` is one of the party, and so is only for `text`: they may not live.
    `patron` describes the patron for the world's pages, to follow their name: "keeps the ferry".
    """

    section: ClassVar[str] = "premises"

    text: Prose = Field(description="Why they go. `{place}` is the dungeon.")
    patron: Prose = Field(default="", description="What `{patron}` does: keeps the ferry.")
    recalls: MemoryKind | None = Field(
        default=None, description="Used only when the world remembers one, who is `{name}`."
    )
    themes: tuple[Annotated[str, Ref("themes")], ...] = Field(
        default=(), description="The kinds of dungeon that suit it. With none, any does."
    )
    place: Prose = Field(default="", description="The dungeon's name, if not one of its theme's.")
    lead: Prose = Field(
        default="", description="For a saga's premise only: why to pick it, in one sentence."
    )
    endings: tuple[Ending, ...] = Field(min_length=3)

    def objection_to(self, other: Definition) -> str:
        if not isinstance(other, BaseScene) or other.reserved:
            return ""
        return f"any dungeon may draw `{other.id}`; give that scene `reserved = true`"

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if bool(self.lair) != (self.opponent not in ("", "{name}")):
            raise ValueError("an `opponent` needs a `lair`, and a `lair` needs an `opponent`")
        if self.opponent == "{name}" and self.recalls != "foe":
            raise ValueError('`{name}` can be the opponent only with `recalls = "foe"`')
        known = [*FACTS, *(answer.id for answer in self.answers)]
        for need in (need for ending in self.endings for need in ending.needs):
            if "/" not in need and (fact := need.removeprefix("not-")) not in known:
                raise ValueError(f"an ending needs `{need}`, which is no fact; {hint(fact, known)}")
        return self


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
