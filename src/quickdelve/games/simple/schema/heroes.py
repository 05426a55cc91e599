"""What heroes are made of: classes, races, talents and treasure."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from quickdelve.content.definitions import Definition, Model, Name, Picture, Pronoun, Prose, Ref
from quickdelve.games.simple.schema.effects import Effect
from quickdelve.games.simple.schema.traits import TOP_LEVEL, Armor, Die, SkillId, WeaponTag


class Power(Definition):
    """Anything that gives a hero effects."""

    text: Prose = Field(default="", description="One short sentence that a child can follow.")
    effects: tuple[Effect, ...] = Field(default=(), description="What the rules do for it.")


class Weapon(Model):
    name: Name = Field(default="weapon", description="As it stands in a sentence: “sword”.")
    picture: Picture = "⚔️"
    tags: tuple[WeaponTag, ...] = Field(default=(), description="Some monsters care about these.")
    kind: Literal["melee", "ranged", "spell"] = Field(
        default="melee", description="A spell rolls Intellect and Arcana, and counts as magic."
    )


class Race(Power):
    section: ClassVar[str] = "races"


class School(Definition):
    """A school of magic. Learning its starting talent opens the others."""

    section: ClassVar[str] = "schools"

    text: Prose = Field(default="", description="What its magic is like.")


class Talent(Power):
    section: ClassVar[str] = "talents"

    effects: tuple[Effect, ...] = Field(min_length=1, description="What the rules do for it.")
    class_id: Annotated[str, Ref("classes")] = Field(
        alias="class", description="The class that learns it."
    )
    starting: bool = Field(
        default=False, description="Whether a new hero may pick it as their one thing."
    )
    level: int = Field(
        default=1, ge=1, le=TOP_LEVEL, description="The first level that can learn it."
    )
    school: Annotated[str, Ref("schools")] | None = Field(
        default=None, description="The school of magic that it belongs to."
    )
    retired: bool = Field(default=False, description="No longer offered. Whoever has it keeps it.")


class ReadyMade(Model):
    """The hero that a class gives when nothing is picked."""

    name: Name | None = Field(default=None, description="Their name.")
    pronoun: Pronoun = "they"
    race: Annotated[str, Ref("races")] | None = None
    power: Annotated[str, Ref("talents")] | None = Field(
        default=None, description="A starting talent."
    )


class HeroClass(Power):
    section: ClassVar[str] = "classes"

    might: Die = Field(default="d6", description="The usual stats are d8, d6, d6 and d4.")
    agility: Die = "d6"
    intellect: Die = "d6"
    willpower: Die = "d6"
    skills: tuple[SkillId, ...] = Field(default=(), description="Three skills that start trained.")
    armor: Armor = Field(
        default="none", description="None is a d4, light d6, scale d8 and plate d10."
    )
    shield: bool = Field(default=False, description="A shield adds 1 to every defense.")
    weapon: Weapon = Field(default_factory=Weapon, description="What they attack with.")
    ready_made: ReadyMade = Field(default_factory=ReadyMade, description="The ready-made hero.")


class Treasure(Power):
    section: ClassVar[str] = "objects"

    weapon: Weapon | None = Field(
        default=None, description="A hero uses their best weapon for each foe."
    )
    armor: Armor | None = Field(
        default=None, description="Worn if it is better than the hero's own."
    )
    shield: bool = Field(default=False, description="A shield adds 1 to every defense.")
    single_use: bool = Field(default=False, description="Whether it is gone once it has been used.")
    level: int = Field(
        default=1,
        ge=0,
        le=TOP_LEVEL,
        description="The first level that finds it by chance. 0 is never.",
    )
    retired: bool = Field(
        default=False, description="No longer found by chance. A scene can still give it."
    )
    present: bool = Field(
        default=False, description="It is never found: every hero is given one at its level."
    )


class Pet(Power):
    """It helps the whole party by itself, as a twist does, and is never hurt."""

    section: ClassVar[str] = "pets"

    effects: tuple[Effect, ...] = Field(min_length=1, description="How it helps.")
    names: tuple[Name, ...] = Field(default=(), description="Names for the children to pick from.")
