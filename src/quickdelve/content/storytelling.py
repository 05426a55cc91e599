"""Definitions that both games tell their stories with."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from pydantic import Field

from quickdelve.content.definitions import Definition, Model, Name, Picture, Prose, Ref

MemoryKind: TypeAlias = Literal["foe", "captive", "friend", "debt", "fallen", "quest"]
"""A foe who got away or was fled from, a hero left captive, someone helped, someone owed after a
bargain, a hero who died, and the place of a quest that failed."""


class Memory(Model):
    """Something that happened and may come back. `name` stands alone: "the Toll Widow"."""

    kind: MemoryKind
    name: Name = Field(description="Who it was, as a later story would name them.")
    text: Prose = Field("", description="One sentence, in the past tense, on what happened.")
    picture: Picture = ""


class Theme(Definition):
    """A kind of dungeon. Its scenes belong together."""

    section: ClassVar[str] = "themes"

    text: Prose = Field("", description="What such a place is like.")
    places: tuple[Name, ...] = Field((), description="Names for dungeons of this kind.")


class BaseScene(Definition):
    """What the story needs to know of a room. Each game adds what can be done there."""

    section: ClassVar[str] = "scenes"

    text: Prose = Field(description="What the heroes find.")
    theme: Annotated[str, Ref("themes")] | None = Field(
        None, description="The kind of dungeon that it belongs in. With none, it fits any."
    )
    recalls: MemoryKind | None = Field(
        None, description="Used only when the world remembers one. `{name}` stands for them."
    )
    recalled: str = Field(
        default="",
        description="Whose name the story has put in.",
        json_schema_extra={"readOnly": True},
    )
    reserved: bool = Field(default=False, description="Used only as the `lair` of a quest.")


class BaseAdventure(Definition):
    """Scenes in a row, with an opening and endings. It needs no premise and no room table."""

    section: ClassVar[str] = "adventures"

    text: Prose = Field(description="The opening, to read aloud.")
    scenes: tuple[Annotated[str, Ref("scenes")], ...] = Field(
        min_length=1, max_length=12, description="In order. The last is the finale."
    )
    won: Prose = Field(default="", description="The happy ending.")
    lost: Prose = Field(default="", description="The ending if the heroes fall, or go home.")

    def objection_to(self, other: Definition) -> str:
        if not isinstance(other, BaseScene) or not other.recalls:
            return ""
        cause = "recalls someone, whom the world may not remember yet"
        return f"`{other.id}` {cause}; pick a scene without `recalls`"


class Phrases(Definition):
    """Ways to tell one kind of event. The id is the event's kind, or a finer case of it."""

    section: ClassVar[str] = "phrases"

    name: Name = "Phrases"
    lines: tuple[Prose, ...] = Field(min_length=1)
