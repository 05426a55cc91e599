"""Classes, abilities, spells, objects and monsters, as a pack writes them."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from quickdelve.content.definitions import Definition, Model, Pronoun, Prose, Ref
from quickdelve.games.rocket.rules.effects import LASTING, Effect, Tags


class Power(Definition):
    """Effects, with what sets them off, what they cost and how often they can be had."""

    text: Prose = Field(default="", description="What it does, in a sentence for its card.")
    trigger: Literal["action", "always", "melee"] = Field(
        default="action",
        description="An action is the hero's ability for the round. Always is never used up. "
        "Melee is declared before the hero's own melee roll.",
    )
    effects: tuple[Effect, ...] = Field(min_length=1, max_length=6, description="What happens.")
    uses: int = Field(
        default=0, ge=0, le=20, description="How often it can be used; 0 is no limit."
    )
    per: Literal["scene", "adventure", "ever"] = Field(
        default="scene", description="When the uses come back. An object used up for ever is gone."
    )

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        targets = {effect.target for effect in self.effects}
        if {"one-foe", "one-hero"} <= targets:
            raise ValueError("it can be aimed at `one-foe` or at `one-hero`, but not at both")
        if self.trigger == "melee" and "one-hero" in targets:
            raise ValueError("in melee only the foe is picked, so use `self` for `one-hero`")
        for effect in self.effects:
            if effect.change in ("object", "ally", "summon"):
                raise ValueError(f"only a scene's twist can use the change `{effect.change}`")
            if self.trigger == "always" and (effect.change not in LASTING or targets != {"self"}):
                lasting = ", ".join(sorted(LASTING))
                raise ValueError(f"what is always on has the target `self` and changes {lasting}")
        return self


class Ability(Power):
    section: ClassVar[str] = "abilities"


class Spell(Power):
    """Every hero with Magic knows every spell."""

    section: ClassVar[str] = "spells"

    trigger: Literal["action"] = Field(default="action", description="Casting is an action.")
    cost: int = Field(ge=0, le=20, description="Magic points to cast it.")


class Object(Power):
    section: ClassVar[str] = "objects"

    rarity: Literal["common", "rare"] = Field(
        default="common", description="Common objects help once; rare ones last."
    )


class HeroClass(Definition):
    """Basic is level 1, advanced 2, and prestige 3 or 4. Each lists all that it has."""

    section: ClassVar[str] = "classes"

    text: Prose = Field(default="", description="Who such a hero is.")
    level: int = Field(default=1, ge=1, le=4, description="1 basic, 2 advanced, 3 hero, 4 legend.")
    follows: Annotated[str, Ref("classes")] | None = Field(
        default=None, description="The class that is promoted to this one."
    )
    fight: int = Field(default=0, ge=-5, le=20, description="The bonus in melee.")
    save: int = Field(default=0, ge=-5, le=20, description="The bonus on every other roll.")
    pool: int = Field(
        default=0, ge=0, le=20, description="Spare magic points, for a class with Magic."
    )
    abilities: tuple[Annotated[str, Ref("abilities")], ...] = Field(
        default=(),
        description="Only a class with Magic casts spells. List one twice to have it twice.",
    )

    def objection_to(self, other: Definition) -> str:
        if not isinstance(other, HeroClass) or self.level == other.level + 1:
            return ""
        cause = f"`{other.id}` is level {other.level}, and a promotion is one level up"
        return f"{cause}; change this one's `level`, or follow another class"


class Version(Model):
    """A named boss's card from this dungeon level up."""

    level: int = Field(ge=2, le=4, description="The first dungeon level that it is for.")
    fight: int = Field(ge=-5, le=20, description="Its Fight there.")
    hp: int = Field(ge=1, le=50, description="Its hit points there.")


class Monster(Definition):
    section: ClassVar[str] = "monsters"

    text: Prose = Field(default="", description="What it is like.")
    fight: int = Field(ge=-5, le=20, description="0 is a goblin, 3 an ogre and 6 a dragon.")
    hp: int = Field(
        default=1, ge=1, le=50, description="Hit points: how many wounds bring it down."
    )
    save: int = Field(
        default=0, ge=-5, le=20, description="Its bonus against spells and abilities."
    )
    tags: Tags = Field(default=(), description="The rules know `undead` and `boss`.")
    spell: Annotated[str, Ref("spells")] | None = Field(
        default=None, description="A spell that it casts once, as the fight starts."
    )
    pronoun: Pronoun = Field(default="it", description="How the story speaks of it.")
    named: bool = Field(
        default=False, description="It is one of a kind, and turns up only where a story puts it."
    )
    versions: tuple[Version, ...] = Field(
        default=(), max_length=3, description="A named boss's cards for deeper dungeons."
    )

    def at_level(self, level: int) -> Self:
        reached = [version for version in self.versions if version.level <= level]
        card = max(reached, key=lambda version: version.level, default=None)
        return self.but(fight=card.fight, hp=card.hp) if card else self

    @property
    def tier(self) -> str:
        tiers = ("Weak", "Normal", "Strong", "Very Strong", "Heroic", "Extreme", "Legendary")
        return tiers[min(max(self.fight, 0), len(tiers) - 1)]
