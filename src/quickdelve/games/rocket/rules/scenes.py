"""A room as a pack writes it: its danger, its twists and its own words."""

from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from quickdelve.content.definitions import Model, Picture, Pronoun, Prose, Ref
from quickdelve.content.storytelling import BaseScene, Memory
from quickdelve.games.rocket.rules.effects import AT_FOES, Effect
from quickdelve.games.rocket.rules.twist_kinds import BUTTONS, HURT, MECHANICS, MechanicId, Trigger

Kind: TypeAlias = Literal["fight", "boss", "trap", "story"]
Role: TypeAlias = Literal["guardian", "puzzle", "setback", "climax", "reward"]


class Someone(Model):
    """A monster in a scene. A bare id will do for one that needs no other name."""

    monster: Annotated[str, Ref("monsters")] = Field(description="Whose numbers it has.")
    name: Prose = Field(default="", description="A name of its own: Grell, or the Toll Widow.")
    called: Prose = Field(default="", description="Or another word for its kind: smuggler.")
    pronoun: Pronoun | None = Field(default=None, description="If not the monster's usual one.")
    picture: Picture = Field(default="", description="If not the monster's usual one.")

    @model_validator(mode="before")
    @classmethod
    def _from_id(cls, given: Any) -> Any:
        return {"monster": given} if isinstance(given, str) else given


class Twist(Model):
    """What makes a room unlike the others."""

    mechanic: MechanicId = Field(description="The kind of twist.")
    label: Prose = Field(
        min_length=1, description="A button's words after the hero's name, or else a short title."
    )
    text: Prose = Field(default="", description="Told as it happens.")
    success: Prose = Field(default="", description="Told when its roll succeeds.")
    failure: Prose = Field(default="", description="Told when its roll fails.")
    difficulty: int = Field(
        default=0, ge=-3, le=5, description="Opposes the save that a button asks for."
    )
    rounds: int = Field(
        default=2, ge=1, le=9, description="How long a timer or reinforcements take."
    )
    effects: tuple[Effect, ...] = Field(default=(), description="What it does, if not the usual.")
    penalty: tuple[Effect, ...] = Field(default=(), description="What failing or paying costs.")
    object: Annotated[str, Ref("objects")] | None = Field(
        default=None, description="What can be gained."
    )
    ally: Someone | None = Field(default=None, description="Who can join the party.")
    foes: tuple[Someone, ...] = Field(default=(), description="Who can join the foes.")
    memory: Memory | None = Field(
        default=None, description="What the world remembers if it comes off."
    )

    @property
    def trigger(self) -> Trigger:
        return MECHANICS[self.mechanic].trigger

    @property
    def does(self) -> tuple[Effect, ...]:
        return self.effects or MECHANICS[self.mechanic].effects

    @property
    def costs(self) -> tuple[Effect, ...]:
        return self.penalty or MECHANICS[self.mechanic].penalty

    @model_validator(mode="after")
    def _has_what_it_needs(self) -> Self:
        if self.penalty and self.trigger not in BUTTONS:
            raise ValueError(f"nobody chooses a `{self.mechanic}`, so it has no `penalty`")
        changes = {effect.change for effect in self.does + self.costs}
        for change, field in (("object", "object"), ("ally", "ally"), ("summon", "foes")):
            if change in changes and not getattr(self, field):
                raise ValueError(f"this `{self.mechanic}` needs `{field}`")
            if change not in changes and getattr(self, field):
                raise ValueError(f"`{field}` needs an effect with the change `{change}`")
        if "summon" in changes and self.trigger == "round":
            raise ValueError("foes can be summoned only once, so use `reinforcements`")
        chosen = {effect.target for effect in self.does + self.costs} & {"one-foe", "one-hero"}
        if len(chosen) > 1:
            raise ValueError("it can be aimed at `one-foe` or at `one-hero`, but not at both")
        if chosen and self.trigger not in BUTTONS:
            raise ValueError(f"nobody aims a `{self.mechanic}`; use `random-hero` or `random-foe`")
        return self


class Way(Model):
    """The save that gets the party through a trap or a story room."""

    label: Prose = Field(
        default="tries to get past", description="The button, after the hero's name."
    )
    success: Prose = Field(default="", description="Told when the save succeeds.")
    failure: Prose = Field(default="", description="Told when it fails.")
    penalty: tuple[Effect, ...] = Field(
        default=HURT, min_length=1, description="What failing costs."
    )


class Secret(Model):
    """A passage to a waiting room or to a cache. With no room waiting, it finds a cache."""

    text: Prose = Field(description="Told when it is found.")
    to: Literal["room", "cache"] = Field(default="room", description="Where it leads.")
    object: Annotated[str, Ref("objects")] = Field(
        default="healing-potion", description="What the cache holds."
    )


class Scene(BaseScene):
    kind: Kind = Field(
        default="fight", description="A fight, a boss fight, a trap or a story room."
    )
    role: Role = Field(default="guardian", description="Its place in the five-room shape.")
    leader: Someone | None = Field(
        default=None, description="Who leads the foes. A boss room needs one."
    )
    foes: tuple[Someone, ...] = Field(default=(), max_length=12, description="The other foes.")
    levels: tuple[Annotated[int, Field(ge=1, le=4)], ...] = Field(
        default=(), description="The dungeon levels that it suits. Left out, its foes decide."
    )
    guard: Someone | None = Field(
        default=None, description="Who is added when the fight needs to be harder."
    )
    difficulty: int = Field(default=0, ge=-3, le=5, description="0 for a trap, 1 for a death trap.")
    way: Way = Field(default=Way(), description="How a trap or story room is passed.")
    twists: tuple[Twist, ...] = Field(
        default=(), max_length=4, description="What changes the rules here."
    )
    aftermath: Prose = Field(default="", description="Told when the room is cleared.")
    treasure: Annotated[str, Ref("objects")] | None = Field(
        default=None, description="Found afterwards."
    )
    secret: Secret | None = Field(default=None, description="A secret passage.")

    @property
    def is_fight(self) -> bool:
        return self.kind in ("fight", "boss")

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.kind == "boss" and not self.leader:
            raise ValueError("a boss room needs a `leader`")
        if self.is_fight != bool(self.foes or self.leader):
            raise ValueError("a fight needs `foes` or a `leader`; a trap or story room has neither")
        for twist in self.twists:
            if self.kind not in MECHANICS[twist.mechanic].kinds:
                raise ValueError(f"a `{twist.mechanic}` has no place in a {self.kind} room")
            effects = twist.does + twist.costs
            if not self.is_fight and any(
                effect.target in AT_FOES or effect.change == "summon" for effect in effects
            ):
                raise ValueError(
                    f"a {self.kind} room has no foes, so its `{twist.mechanic}` needs `effects` "
                    "that touch the heroes or the room"
                )
        return self
