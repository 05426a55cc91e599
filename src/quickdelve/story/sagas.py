"""A saga: a handful of dungeons against one villain, as a pack writes it and as it stands."""

from typing import Annotated, ClassVar, Final, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from quickdelve.content.definitions import Definition, Model, Name, Prose, Ref
from quickdelve.story.beats import Change, Conditional, Helper
from quickdelve.story.lorebook import Premise

ANY_SAGA: Final = "any"
NO_SAGA: Final = "none"
"""Asks for a lone dungeon, though a saga is under way."""
LEADS_OFFERED: Final = 2


class Act(Model):
    """One chapter. Of its `leads` that have not been played, the first two are offered."""

    leads: tuple[Annotated[str, Ref("premises")], ...] = Field(
        min_length=1, description="Premises, of which the narrator picks one."
    )
    bridges: tuple[Conditional, ...] = Field(
        default=(), description="Why it follows the last chapter. The most specific is told."
    )
    clock: bool = Field(default=False, description="The clock advances before it, come what may.")


class Reckoning(Conditional):
    """What an earlier choice does to the finale. All that fit are told as it begins."""

    does: tuple[Change, ...] = Field(default=(), description="What it does to the boss room.")
    ally: Helper | None = Field(default=None, description="Who will help there.")


class SagaEnd(Conditional):
    when: Literal["triumph", "ruin"] = Field(description="Whether the finale was won.")
    legacy: Prose = Field(default="", description="How the next saga remembers this one.")


class Saga(Definition):
    """`name` is the title of its book. `{city}` may stand in all of its words."""

    section: ClassVar[str] = "sagas"

    text: Prose = Field(description="Who the villain is, and what the plan is.")
    villain: Name = Field(description="As the leader of their lairs is named.")
    clock: Name = Field(description="What the clock is called.")
    ticks: tuple[Prose, ...] = Field(
        min_length=2, max_length=8, description="How the city changes, at each step of the clock."
    )
    acts: tuple[Act, ...] = Field(
        min_length=2, max_length=12, description="The last is the finale."
    )
    reckonings: tuple[Reckoning, ...] = Field(
        default=(), description="How earlier choices make the finale easier or harder."
    )
    ends: tuple[SagaEnd, ...] = Field(min_length=2, description="The most specific is told.")

    def objection_to(self, other: Definition) -> str:
        if isinstance(other, Premise) and (other.recalls or not other.lead):
            return f"`{other.id}` is not a saga's premise; give it a `lead`, and no `recalls`"
        return ""

    @model_validator(mode="after")
    def _always_goes_on(self) -> Self:
        for when in ("triumph", "ruin"):
            if not any(end.when == when and not end.needs for end in self.ends):
                raise ValueError(f"it needs an end in `{when}` that needs nothing")
        return self

    def leads_for(self, chapter: int, played: tuple[str, ...]) -> tuple[str, ...]:
        leads = self.acts[min(chapter, len(self.acts)) - 1].leads
        return tuple(id for id in leads if id not in played)[:LEADS_OFFERED] or leads[:1]


class Lead(NamedTuple):
    id: str
    name: str
    text: str


class Progress(NamedTuple):
    """A saga as it stands, with copies of all that a screen shows of it.

    `lead` is the premise being played, and is empty on a side trip. `told` counts the ticks of the
    `clock` that the story has told of. `facts` are such as `toll-house/won` and `saga/death`.
    """

    id: str
    title: str
    text: str
    picture: str
    villain: str
    clock_name: str
    ticks: int
    chapters: int
    chapter: int = 0
    lead: str = ""
    clock: int = 0
    told: int = 0
    played: tuple[str, ...] = ()
    facts: tuple[str, ...] = ()
    leads: tuple[Lead, ...] = ()
    wins: int = 0
    dead: tuple[str, ...] = ()
    promotions: int = 0
    ended: Literal["", "triumph", "ruin"] = ""
    legacy: str = ""

    @property
    def in_finale(self) -> bool:
        return bool(self.lead) and self.chapter >= self.chapters

    @property
    def known(self) -> set[str]:
        true = {"saga/too-late": self.clock >= self.ticks, "saga/death": bool(self.dead)}
        return {*self.facts, *(fact for fact, holds in true.items() if holds)}

    def ticking(self, steps: int) -> "Progress":
        """What has happened to the city does not unhappen, so the clock stops at what was told."""
        return self._replace(clock=max(self.told, min(self.ticks, self.clock + steps)))
