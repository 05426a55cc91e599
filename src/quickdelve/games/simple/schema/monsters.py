"""A monster is Attack, Defense, Wounds and a Special line."""

from typing import ClassVar, Final, Literal, TypeAlias

from pydantic import Field

from quickdelve.content.definitions import Definition, Model, Name, Picture, Pronoun, Prose
from quickdelve.games.simple.schema.soft_spots import SoftSpot
from quickdelve.games.simple.schema.traits import TOP_LEVEL, Die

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
    "heavy-blow",
]
Family: TypeAlias = Literal["folk", "beast", "undead", "magical"]
Epithet: TypeAlias = Literal["wounded", "plain", "veteran", "mighty"]

MOST: int = 30
"""The highest Attack, Defense or Wounds."""
MOST_HEARTS_SHOWN: Final = 8
"""No bundled monster has more at a time, since a child should see them run out."""

_USUAL_SOFT_SPOTS: Final[dict[Family, SoftSpot]] = {
    "folk": "vain",
    "beast": "hungry",
    "undead": "lonely",
    "magical": "curious",
}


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
    heavy_wounds: int = Field(default=2, ge=2, le=5, description="Heavy blow: Wounds from a hit.")


class Phase(Model):
    """What a boss turns into when its first hearts are gone."""

    name: Name = Field(description="A word or two on its badge: “Hopping mad”.")
    text: Prose = Field(default="", description="Read aloud as it changes, after blows or ideas.")
    picture: Picture = Field(default="", description="Its new look, if it has one.")
    wounds: int | None = Field(
        default=None, ge=1, le=MOST, description="Its new hearts. With none, as many as before."
    )
    attack: int = Field(default=0, ge=-10, le=10, description="Added to its Attack.")
    defense: int = Field(default=0, ge=-10, le=10, description="Added to its Defense.")
    specials: tuple[Special, ...] = Field(default=(), description="Specials that it gains.")
    soft_spot: SoftSpot | None = Field(default=None, description="A new soft spot.")


class Version(Model):
    """A named monster's numbers in dungeons of this level or more."""

    level: int = Field(ge=1, le=TOP_LEVEL)
    attack: int = Field(ge=1, le=MOST)
    defense: int = Field(ge=1, le=MOST)
    wounds: int = Field(ge=1, le=MOST)
    specials: tuple[Special, ...] = Field(default=(), description="Specials that it gains.")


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
    soft_spot: SoftSpot | None = Field(
        default=None, description="The right idea takes more hearts. With none, its family's."
    )
    second_phase: Phase | None = Field(
        default=None, description="For a boss: what happens when its first hearts are gone."
    )
    level: int = Field(
        default=1, ge=1, le=TOP_LEVEL, description="The dungeon level that it suits."
    )
    versions: tuple[Version, ...] = Field(
        default=(), description="For a named monster: its numbers at higher levels."
    )

    @property
    def weakness(self) -> SoftSpot:
        """Its soft spot, whether or not its card names one."""
        return self.soft_spot or _USUAL_SOFT_SPOTS[self.family]

    def at_level(self, level: int) -> "Monster":
        """The version of its card that a dungeon of this level has."""
        reached = [version for version in self.versions if version.level <= level]
        if not reached:
            return self.but(versions=()) if self.versions else self
        version = max(reached, key=lambda version: version.level)
        specials = tuple(dict.fromkeys((*self.specials, *version.specials)))
        return self.but(**dict(version) | {"specials": specials}, versions=())
