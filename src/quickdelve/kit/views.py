"""What a screen shows, in plain words and numbers. The browser and the terminal both draw these."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final, Literal, get_args

from quickdelve.content.definitions import Pronoun
from quickdelve.dungeon.rooms import Dungeon
from quickdelve.engine import Option
from quickdelve.story.characters import Farewell
from quickdelve.story.narration import raised
from quickdelve.story.sagas import Progress

PRONOUNS: Final = tuple((pronoun, pronoun) for pronoun in get_args(Pronoun))
"""The options of a `Field` that asks for one."""


@dataclass(frozen=True)
class Badge:
    """A small labelled picture: an object, a condition, an ability, a scene's twist."""

    picture: str
    label: str
    meaning: str = ""
    spent: bool = False
    tally: tuple[int, int] | None = None
    """How many so far, and out of how many, if it counts something."""


@dataclass(frozen=True)
class Nature:
    """Who a hero is. The first three follow their name; `outcome` is what became of the want."""

    want: str = ""
    flaw: str = ""
    bond: str = ""
    outcome: str = ""
    marks: tuple[str, ...] = ()

    @property
    def badges(self) -> list[Badge]:
        settled = {"met": " (met)", "given-up": " (given up)"}.get(self.outcome, "")
        traits = (
            ("🌠", "Want" + settled, self.want),
            ("🎭", "Flaw", self.flaw),
            ("🪢", "Bond", self.bond),
        )
        return [
            *(Badge(picture, label, f"{raised(text)}.") for picture, label, text in traits if text),
            *(Badge("🩹", "Mark", f"{mark}.") for mark in self.marks),
        ]


@dataclass(frozen=True)
class Figure:
    """A hero, foe or ally. `status` is empty while they stand, or a word such as "down"."""

    id: str
    name: str
    role: str
    picture: str
    hearts: int
    most_hearts: int
    stats: tuple[tuple[str, str], ...] = ()
    badges: tuple[Badge, ...] = ()
    status: str = ""
    nature: Nature | None = None
    rested: "Figure | None" = None
    """The same hero with all that comes back between adventures, if the game tells them apart."""
    swayed: int = 0
    """How many of the lost hearts went to ideas, and not to blows."""
    hearts_to_come: int = 0
    """Those of a second phase that has yet to begin."""


@dataclass(frozen=True)
class Offer:
    """A choice and what it takes: "Brann fights the ogre", "2 or less", 1/3."""

    option: Option
    label: str
    takes: str = ""
    chance: float | None = None
    picture: str = ""
    room: int | None = None
    """The room that it leads to, so that a tap on the map takes it."""
    goal: int | None = None
    """The number to reach, if `takes` is just that."""
    dice: tuple[int, ...] = ()
    """The sides of the dice that go with it, where they help in choosing."""
    hearts: int = 0
    """What it takes from a monster if it works, where that is worth showing."""
    soft_spot: bool = False
    featured: bool = False
    """One of the few to show first, out of a long list."""


@dataclass(frozen=True)
class SceneView:
    title: str
    text: str
    picture: str = ""
    kind: str = ""
    twists: tuple[Badge, ...] = ()
    warnings: tuple[str, ...] = ()
    gm_notes: str = ""


@dataclass(frozen=True)
class RoomMark:
    """What the map shows in a room that was entered."""

    title: str
    picture: str
    cleared: bool


@dataclass(frozen=True)
class Board:
    """One position, whole. `offers` is empty unless the game is asking for a choice."""

    scene: SceneView | None
    party: tuple[Figure, ...]
    foes: tuple[Figure, ...]
    question: str
    offers: tuple[Offer, ...]
    dungeon: Dungeon
    marks: dict[int, RoomMark] = field(default_factory=dict)
    level: int = 0
    """The dungeon's, or 0 where there is none."""
    saga: Progress | None = None
    own_answer: str = ""
    """The id of a form by which the question may be answered in the narrator's own words."""
    farewells: tuple[Farewell, ...] = ()


@dataclass(frozen=True)
class RollWords:
    """A roll in words: "Brann fights the ogre", "2 or less", "3 + Fight 2 − the ogre's 3".

    `die_names` says what each die stands for, `results` words each outcome and `pictures` shows it.
    """

    label: str
    takes: str = ""
    why: str = ""
    chance: float | None = None
    die_names: tuple[str, ...] = ()
    results: dict[int | str, str] = field(default_factory=dict)
    successes: tuple[int | str, ...] = ()
    pictures: dict[int | str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Line:
    """Something for the journal.

    `prose` is the story. A `scene` opens a room, under its `title`. A `ruling` says why a rule
    applied and is folded away with the dice.
    """

    text: str
    kind: Literal["prose", "scene", "ruling", "oracle"] = "prose"
    title: str = ""
    picture: str = ""
    audience: str = ""
    late: bool = False
    """Whether it is told after the chapter's ending."""
    weight: int = 0
    """With any, it stands as a paragraph."""


@dataclass(frozen=True)
class Field:
    """One input of a form. `options` pairs values with labels, for a `select`.

    A `picture` is a select among pictures that also takes an upload. `starts` replaces the
    `default` for what is picked in the fields before it, as in `("hero-1/hp", "2")`.
    """

    name: str
    label: str
    kind: Literal["select", "picture", "number", "text", "prose"] = "select"
    options: tuple[tuple[str, str], ...] = ()
    default: str = ""
    least: int = 0
    most: int = 20
    optional: bool = False
    starts: tuple[tuple[str, str], ...] = ()
    now: tuple[tuple[str, str], ...] = ()
    """Each hero's picture, whose look a `picture` can change."""

    def __post_init__(self) -> None:
        # A select always answers, so one that may be left alone needs an option that says so.
        if self.kind == "select" and self.optional and "" not in dict(self.options):
            object.__setattr__(self, "options", (("", "Leave it be"), *self.options))

    def start(self, picked: Iterable[str]) -> str:
        return dict(self.starts).get("/".join(picked), self.default)


@dataclass(frozen=True)
class Form:
    """An override on offer. Either front end can draw and read it without knowing the game."""

    id: str
    title: str
    picture: str
    fields: tuple[Field, ...] = ()
    group: Literal["scene", "heroes", "foes", "between"] = "scene"
