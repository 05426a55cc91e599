"""Scenes, and the written adventures that string them together."""

from typing import Annotated, Any, Final, Literal, Self, TypeAlias, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from quickdelve.content.definitions import Model, Name, Picture, Pronoun, Prose, Ref
from quickdelve.content.storytelling import BaseAdventure, BaseScene, Memory
from quickdelve.games.simple.schema.effects import Effect
from quickdelve.games.simple.schema.monsters import MOST, Epithet
from quickdelve.games.simple.schema.soft_spots import SoftSpot
from quickdelve.games.simple.schema.traits import TOP_LEVEL, SkillId, Stat

Entry = TypeVar("Entry")

_EARLY_BY: Final = 2
"""A scene that names no last level also turns up this many levels before its own."""


def _listed(given: Any) -> Any:
    return (given,) if isinstance(given, int | str) else given


Counts: TypeAlias = Annotated[
    tuple[Annotated[int, Field(ge=0, le=8)], ...], BeforeValidator(_listed)
]
WoundCounts: TypeAlias = Annotated[
    tuple[Annotated[int, Field(ge=1, le=MOST)], ...], BeforeValidator(_listed)
]
Epithets: TypeAlias = Annotated[
    tuple[Epithet, ...], BeforeValidator(lambda given: _listed(given or "plain"))
]


def for_party(entries: tuple[Entry, ...], heroes: int) -> Entry:
    """The entry for this many heroes. The last one serves every larger party."""
    return entries[min(heroes, len(entries)) - 1]


class Group(Model):
    """Monsters of one kind in a fight."""

    monster: Annotated[str, Ref("monsters")]
    count: Counts = Field(
        default=(1,), min_length=1, description="How many, or how many for 1, 2, 3, 4 and 5 heroes."
    )
    wounds: WoundCounts = Field(
        default=(), description="Other Wounds, or Wounds for 1 to 5 heroes."
    )
    attack: int | None = Field(default=None, ge=1, le=MOST, description="Another Attack.")
    defense: int | None = Field(default=None, ge=1, le=MOST, description="Another Defense.")
    name: Name | None = Field(default=None, description="A name of its own: “Chief Snaggle”.")
    pronoun: Pronoun | None = None
    picture: Picture = ""
    soft_spot: SoftSpot | None = Field(default=None, description="Another soft spot.")
    epithet: Epithets = Field(
        default=("plain",),
        min_length=1,
        max_length=6,
        description="Wounded, plain, veteran or mighty, or one for each of 1 to 5 heroes.",
    )
    level: int = Field(
        default=1, ge=1, le=TOP_LEVEL, description="The first dungeon level that has them."
    )
    last_level: int = Field(
        default=TOP_LEVEL, ge=1, le=TOP_LEVEL, description="The last dungeon level that has them."
    )


class Twist(Model):
    """Something about a place that changes the rules for every hero."""

    name: Name
    picture: Picture = "✨"
    text: Prose = Field(default="", description="One short sentence on what it does.")
    effects: tuple[Effect, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _leaves_sheets_alone(self) -> Self:
        if any(effect.change in ("toughness", "train") for effect in self.effects):
            raise ValueError("a twist cannot change a hero's sheet; use `ward` or `die` instead")
        return self


class Ally(Model):
    """Someone who joins the line-up for the rest of the adventure."""

    name: Name
    picture: Picture = ""
    pronoun: Pronoun = "they"
    like: Annotated[str, Ref("classes")] = Field(
        default="fighter", description="Whose dice they roll."
    )
    wounds: int = Field(default=2, ge=1, le=10)


class Result(Model):
    """What comes of a try or of a whole scene."""

    text: Prose = Field(default="", description="Read aloud. `{hero}` is whoever rolled.")
    wounds: int = Field(
        default=0, ge=0, le=3, description="Lost by whoever rolled, or by everyone."
    )
    treasure: tuple[Annotated[str, Ref("objects")], ...] = Field(
        default=(), description="What is found."
    )
    random_treasure: bool = Field(default=False, description="Also something that suits the party.")
    next_fight: Twist | None = Field(
        default=None, description="Helps or hinders in the next fight."
    )
    ally: Ally | None = None
    pet: Annotated[str, Ref("pets")] | None = Field(
        default=None, description="A pet that wants to come along."
    )
    memory: Memory | None = Field(default=None, description="What later adventures may bring back.")


class Approach(Model):
    """One way to go about it."""

    label: Name = Field(description="What a child would say: “Swing on the vine”.")
    picture: Picture = Field(default="", description="A child who cannot read picks by this.")
    skill: SkillId | None = Field(default=None, description="With none, it works without a roll.")
    stat: Stat | None = Field(default=None, description="With none, the skill's usual stat.")
    difficulty: int = Field(
        default=7, ge=2, le=24, description="5 easy, 7 normal, 9 hard, 11 heroic."
    )
    success: Result = Field(default_factory=Result)
    failure: Result = Field(default_factory=Result)


class Scene(BaseScene):
    gm_notes: Prose = Field(default="", description="For the grown-up only.")
    level: int = Field(
        default=1, ge=1, le=TOP_LEVEL, description="The heroes' level that it suits."
    )
    last_level: int | None = Field(
        default=None, ge=1, le=TOP_LEVEL, description="It turns up from its level to this one."
    )
    finale: bool = Field(default=False, description="Whether it ends a generated adventure.")
    monsters: tuple[Group, ...] = Field(default=(), description="With any, the scene is a fight.")
    water: bool = Field(
        default=False, description="Monsters that hide in water lie in ambush here."
    )
    ambush: bool = Field(
        default=False, description="Unless they are spotted, the monsters go first."
    )
    twists: tuple[Twist, ...] = ()
    approaches: tuple[Approach, ...] = Field(
        default=(), description="Ways through a challenge or a hazard, or round a fight."
    )
    hazard: bool = Field(default=False, description="Every hero must try once, each for themself.")
    successes: int = Field(default=1, ge=1, le=6, description="How many good tries it takes.")
    setbacks: int = Field(
        default=1, ge=1, le=6, description="How many failed tries end the trying."
    )
    success: Result = Field(default_factory=Result, description="It was won or passed.")
    failure: Result = Field(default_factory=Result, description="It went wrong, or they ran.")
    avoided: Result = Field(default_factory=Result, description="They got round the fight.")
    won_over: Prose = Field(
        default="", description="Read in place of the success, if ideas won its first monster over."
    )

    @property
    def levels(self) -> range:
        """Those of the generated dungeons that it turns up in."""
        if self.last_level:
            return range(self.level, self.last_level + 1)
        return range(max(1, self.level - _EARLY_BY), TOP_LEVEL + 1)

    def groups_at(self, level: int) -> tuple[Group, ...]:
        """Its monsters in a dungeon of this level, or of the nearest that it suits."""
        level = max(self.levels[0], min(self.levels[-1], level))
        return tuple(group for group in self.monsters if group.level <= level <= group.last_level)

    @property
    def kind(self) -> Literal["fight", "hazard", "challenge", "discovery"]:
        if self.monsters:
            return "fight"
        if self.hazard:
            return "hazard"
        return "challenge" if self.approaches else "discovery"

    @property
    def results(self) -> tuple[Result, ...]:
        tries = (result for way in self.approaches for result in (way.success, way.failure))
        return (self.success, self.failure, self.avoided, *tries)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.hazard and (self.monsters or not self.approaches):
            raise ValueError("a hazard needs `approaches`, and has no `monsters`")
        if not self.levels:
            raise ValueError("its `last_level` is below its `level`")
        for level in self.levels if self.monsters else ():
            if not (groups := self.groups_at(level)):
                raise ValueError(f"no monster is left at level {level}; widen a group's levels")
            for heroes in range(1, 6):
                if not any(for_party(group.count, heroes) for group in groups):
                    raise ValueError(f"no monster is left for a party of {heroes}; raise a `count`")
        return self


class HeroPage(Model):
    """What became of a hero. `{hero}` is their name, `{pet}` the pet's, and `{friends}` a few."""

    class_id: Annotated[str, Ref("classes")] | None = Field(
        default=None, alias="class", description="Whom it is for. With none, any hero."
    )
    title: Name = "{hero}"
    text: Prose
    with_pet: Prose = Field(default="", description="Added if the party has a pet.")
    with_friends: Prose = Field(default="", description="Added if the party has made friends.")


class WrittenAdventure(BaseAdventure):
    gm_notes: Prose = Field(default="", description="The whole plot, for the grown-up only.")
    level: int = Field(
        default=1, ge=1, le=TOP_LEVEL, description="The heroes' level that it suits."
    )
    recap: Prose = Field(default="", description="“Last time…”, for when it has been won.")
    next: Annotated[str, Ref("adventures")] | None = Field(
        default=None, description="The adventure that follows once this one is won."
    )
    hero_pages: tuple[HeroPage, ...] = Field(
        default=(), description="Told after the happy ending, one to each hero."
    )
