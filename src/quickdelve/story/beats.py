"""The pieces that carry a quest into the dungeon, as a pack writes them."""

from collections.abc import Collection, Iterable
from typing import Annotated, Final, Literal, Self, TypeAlias, TypeVar

from pydantic import Field, StringConstraints, model_validator

from quickdelve.content.definitions import Id, Model, Name, Picture, Pronoun, Prose, Ref
from quickdelve.content.storytelling import Memory

Change: TypeAlias = Literal[
    "guard", "mighty-boss", "warded-boss", "wound", "shaken", "lose-object", "clock",
    "no-guard", "wounded-boss", "broken-ward", "heal", "heartened", "potion",
]  # fmt: skip
"""What an answer can do. Each game has its own rule for each."""

PRICES: Final = frozenset(
    {"guard", "mighty-boss", "warded-boss", "wound", "shaken", "lose-object", "clock"}
)
BOSS_FATES: Final = ("boss-felled", "boss-charmed", "boss-escaped", "boss-persuaded")
FACTS: Final = (*BOSS_FATES, "boss-met", "turned", "secret", "death", "captured", "rescued")
"""What an ending can ask for, besides an answer's id. A saga's own facts have a slash in them."""

Need: TypeAlias = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]


class Conditional(Model):
    """Words that are told only when they are true."""

    text: Prose
    needs: tuple[Need, ...] = Field(
        default=(),
        description="Facts that must all hold. `not-secret` is the opposite of `secret`.",
    )

    def fits(self, facts: Collection[str]) -> bool:
        return all(
            (need.removeprefix("not-") in facts) != need.startswith("not-") for need in self.needs
        )


Piece = TypeVar("Piece", bound=Conditional)


def most_specific(pieces: Iterable[Piece], facts: Collection[str]) -> list[Piece]:
    """Of those that fit, all that ask the most."""
    fitting = [piece for piece in pieces if piece.fits(facts)]
    most = max((len(piece.needs) for piece in fitting), default=0)
    return [piece for piece in fitting if len(piece.needs) == most]


class HeroMark(Model):
    """A scar, a debt or something sold. It stays on a hero's sheet, and changes no number."""

    name: Name = Field(description="A few words for the sheet: Sold her shadow.")
    text: Prose = Field(
        default="", description="Told when it comes up again, in any later room. Names `{hero}`."
    )


class Helper(Model):
    """Someone who stands with the heroes in the boss room."""

    name: Name
    pronoun: Pronoun = "they"
    picture: Picture = ""


class Answer(Model):
    id: Id = Field(description="One word, by which an ending can ask for it.")
    label: Name = Field(description="The button: Look inside.")
    picture: Picture = Field(default="", description="A child who cannot read picks by this.")
    text: Prose = Field(description="What happens.")
    does: tuple[Change, ...] = Field(default=(), description="What the rules then do.")
    risks: Prose = Field(default="", description="A price that only the story asks, in few words.")
    ally: Helper | None = Field(default=None, description="Who will help in the boss room.")
    mark: HeroMark | None = Field(default=None, description="What it leaves on `{hero}`.")
    memory: Memory | None = Field(default=None, description="What the world remembers.")
    claim: Prose = Field(default="", description="Told in the boss room, in place of the claim.")
    echo: Prose = Field(default="", description="Told in a later dungeon, if `{hero}` is there.")

    @property
    def has_a_price(self) -> bool:
        owed = self.memory is not None and self.memory.kind in ("debt", "foe")
        return bool(PRICES.intersection(self.does) or self.risks or self.mark or owed)


class Dilemma(Model):
    """A room with no dice in it, only a choice. `{hero}` is whoever it falls to."""

    name: Name
    picture: Picture = ""
    hint: Prose = Field(default="", description="What can be heard, smelled or seen at its door.")
    text: Prose = Field(description="What the heroes find, and why they must choose.")
    question: Prose = Field(default="What do they do?", description="Stands over the answers.")
    cast: tuple[Id, ...] = Field(default=(), description="Flaws that suit `{hero}`, best first.")
    answers: tuple[Answer, ...] = Field(min_length=2, max_length=3)

    @model_validator(mode="after")
    def _tells_its_answers_apart(self) -> Self:
        ids = [answer.id for answer in self.answers]
        for id in ids:
            if ids.count(id) > 1:
                raise ValueError(f"two answers have the id `{id}`; give each its own")
            if id in FACTS or id.startswith("not-"):
                raise ValueError(f"`{id}` reads as another fact; give the answer another id")
        return self


class Beats(Model):
    """With no `stake`, a quest is only an opening and an ending."""

    stake: Prose = Field(default="", description="Who or what is wanted: the basket.")
    opponent: Prose = Field(default="", description="Who is against them, and so is the boss.")
    lair: Annotated[str, Ref("scenes")] | None = Field(
        default=None, description="The opponent's own boss room."
    )
    sign: Prose = Field(default="", description="Told in the first room. It names the stake.")
    turn: Dilemma | None = Field(default=None, description="A room of its own before the boss.")
    claim: Prose = Field(
        default="", description="Told in the boss room: why `{boss}` keeps them from the stake."
    )
    secret: Prose = Field(
        default="", description="What a secret passage holds that helps against the boss."
    )

    @property
    def answers(self) -> tuple[Answer, ...]:
        return self.turn.answers if self.turn else ()
