"""A monster is Attack, Defense, Wounds and a Special line."""

from typing import ClassVar, Literal, TypeAlias

from pydantic import Field

from quickdelve.content.definitions import Definition, Model, Pronoun, Prose
from quickdelve.games.simple.schema.traits import Die

Special: TypeAlias = Literal[
    "hides-in-water",
    "wild-attack",
    "resists-blades",
    "weak-to-silver",
    "needs-magic",
    "rally",
    "sweep",
    "grab",
    "regenerate",
    "daze",
]
Family: TypeAlias = Literal["folk", "beast", "undead", "magical"]

MOST: int = 30
"""The highest Attack, Defense or Wounds."""


class SpecialNumbers(Model):
    """Each counts only if the monster has that special."""

    water_die: Die = Field(
        default="d4", description="Hides in water: added to the number to spot it."
    )
    wild_die: Die = Field(default="d4", description="Wild attack: added to its Attack.")
    blade_bonus: int = Field(
        default=2, ge=0, le=10, description="Resists blades: the extra Defense."
    )
    silver_penalty: int = Field(
        default=4, ge=0, le=10, description="Weak to silver: the Defense lost."
    )
    rally_die: Die = Field(default="d6", description="Rally: added to an ally's Attack.")
    sweep_heroes: int = Field(
        default=2, ge=2, le=6, description="Sweep: how many heroes it attacks."
    )
    grab_margin: int = Field(
        default=2, ge=1, le=10, description="Grab: a defense must fail by this much."
    )
    escape_difficulty: int = Field(
        default=9, ge=2, le=24, description="Grab: the number to get free."
    )
    squeeze_wounds: int = Field(
        default=1, ge=1, le=5, description="Grab: Wounds from each squeeze."
    )
    regeneration: int = Field(
        default=1, ge=1, le=5, description="Regenerate: Wounds regained a turn."
    )
    daze_die: Die = Field(default="d6", description="Daze: taken off the hero's next defense.")


class Monster(Definition):
    section: ClassVar[str] = "monsters"

    attack: int = Field(
        ge=1, le=MOST, description="A hero rolls this or more to dodge. 7 is usual."
    )
    defense: int = Field(ge=1, le=MOST, description="A hero rolls this or more to hit. 6 is usual.")
    wounds: int = Field(ge=1, le=MOST, description="How many hits it takes.")
    specials: tuple[Special, ...] = Field(
        default=(), description="Its tricks. The rules apply them."
    )
    numbers: SpecialNumbers = Field(
        default_factory=SpecialNumbers, description="Other dice and numbers for its specials."
    )
    text: Prose = Field(default="", description="One sentence on what it is like.")
    rank: Literal["minion", "champion", "boss"] = Field(
        default="minion", description="Rank and file, a leader, or the end of an adventure."
    )
    family: Family = Field(default="folk", description="Some talents work against one family.")
    proper: bool = Field(
        default=False, description="Whether its name is its own, and takes no “the”."
    )
    pronoun: Pronoun = Field(default="it", description="How the story speaks of it.")
