"""What heroes are made of and what befalls them, as a pack writes it."""

from typing import Annotated, ClassVar, Final, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from quickdelve.content.definitions import Definition, Name, Prose, Ref
from quickdelve.errors import hint
from quickdelve.story.beats import Change, Conditional, Dilemma

OWN_WANT: Final = "own-want"
"""The want whose room and ends serve for one that the narrator has written."""
WANT_FACTS: Final = ("met", "given-up", "death")

Lines: TypeAlias = tuple[Prose, ...]


class Want(Definition):
    section: ClassVar[str] = "wants"

    text: Prose = Field(description="To follow a hero's name: wants to see the sea.")
    why: Prose = Field(default="", description="Why `{hero}` wants it. It opens the room.")
    room: Dilemma = Field(description="Where it is settled. Its answers are `met` and `given-up`.")
    ends: tuple[Conditional, ...] = Field(
        default=(), description="Epilogues, which may need `met`, `given-up` and `death`."
    )

    @model_validator(mode="after")
    def _can_be_settled(self) -> Self:
        if {answer.id for answer in self.room.answers} != {"met", "given-up"}:
            raise ValueError("its room needs two answers, with the ids `met` and `given-up`")
        for need in (need for end in self.ends for need in end.needs):
            if (fact := need.removeprefix("not-")) not in WANT_FACTS:
                raise ValueError(
                    f"an end needs `{need}`, which is no fact; {hint(fact, WANT_FACTS)}"
                )
        return self


class Flaw(Definition):
    """It decides who is cast, and how they speak. Every line names `{hero}`."""

    section: ClassVar[str] = "flaws"

    text: Prose = Field(description="To follow a hero's name: cannot leave a lid on.")
    rooms: tuple[Annotated[str, Ref("scenes")], ...] = Field(
        default=(), description="Story rooms that call for this hero."
    )
    called: Lines = Field(default=(), description="Why such a room falls to them.")
    fight: Lines = Field(default=(), description="Said as a fight begins.")
    trap: Lines = Field(default=(), description="Said before a trap.")
    boss: Lines = Field(default=(), description="Said in the boss room.")
    rest: Lines = Field(default=(), description="Said between rooms.")
    last: Lines = Field(default=(), description="Last words.")


class Bond(Definition):
    """Between `{hero}` and `{other}`. Every line must be true either way round."""

    section: ClassVar[str] = "bonds"

    text: Prose = Field(description="To follow a hero's name: is the rival of {other}.")
    why: Prose = Field(default="", description="Introduces the two.")
    rest: Lines = Field(default=(), description="What passes between them, between rooms.")
    fall: Lines = Field(default=(), description="When `{other}` is down, and lives.")
    grief: Lines = Field(default=(), description="When `{other}` has died.")
    end: Prose = Field(default="", description="An epilogue, if both live.")


class Scar(Definition):
    """What a hero keeps of a fall. `name` goes on the sheet."""

    section: ClassVar[str] = "scars"

    text: Prose = Field(description="Told as `{hero}` gets it.")
    again: Prose = Field(default="", description="Told when it comes up in a later dungeon.")


class LastDeed(Definition):
    """How a dying hero helps the others."""

    section: ClassVar[str] = "last_deeds"

    text: Prose = Field(description="What `{hero}` does.")
    does: tuple[Change, ...] = Field(
        default=(), description="With none, it is for a death once the boss is beaten."
    )


class Question(Definition):
    """One that belongs to the narrator. `name` is the question itself."""

    section: ClassVar[str] = "questions"

    moment: Literal["rest", "home", "grave"] = Field(
        default="rest", description="Between rooms, on the way home, or at the grave of `{dead}`."
    )
    text: Prose = Field(default="", description="What leads up to it.")
    answers: tuple[Name, ...] = Field(min_length=2, max_length=3, description="A few words each.")
    told: Prose = Field(description="The story's sentence, with `{answer}` in it.")
    again: Prose = Field(default="", description="How `{answer}` comes back in a later dungeon.")
