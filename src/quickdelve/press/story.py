"""A campaign as a keepsake. The book and every export are made from this."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from quickdelve.art.maps import Mark, map_svg
from quickdelve.art.pictures import picture_file
from quickdelve.dungeon.rooms import Dungeon
from quickdelve.story.characters import Farewell

RESULTS: Final = {
    "won": "Victory",
    "costly": "Victory, at a price",
    "fled": "Retreat",
    "lost": "Defeat",
    "": "To be continued",
}
_SHELVES = {"city": "The city", "place": "Places", "person": "People", "thread": "Threads"}


@dataclass(frozen=True)
class Dice:
    """`kept` are places among the faces."""

    sides: Sequence[int]
    faces: Sequence[int]
    kept: Sequence[int]
    total: int
    takes: str
    why: str
    success: bool | None

    @property
    def notation(self) -> str:
        """Each die with its face, and the total where it is more than that one face."""
        if not self.faces:
            return " ".join(f"d{die}" for die in self.sides) + f", total {self.total}"
        each = " ".join(f"d{die}={face}" for die, face in zip(self.sides, self.faces, strict=True))
        return each if list(self.faces) == [self.total] else f"{each}, total {self.total}"


@dataclass(frozen=True)
class Line:
    """`prose`, a `note` in Markdown, an `oracle` or a `roll` with its `title`, or a `ruling`."""

    kind: str
    title: str
    text: str
    dice: Dice | None = None
    folded: bool = False


@dataclass(frozen=True)
class Passage:
    """One room's part of a chapter: as it reads, and in `log` line by line with the dice.

    What comes before the first room has no `title`.
    """

    title: str
    picture: str
    room: int
    text: str
    paragraphs: Sequence[Line]
    log: Sequence[Line]
    foes: Sequence[str] = ()

    @property
    def workings(self) -> list[Line]:
        """The dice, and the blows that the paragraphs leave out."""
        return [line for line in self.log if line.kind in ("roll", "ruling") or line.folded]


@dataclass(frozen=True)
class Hero:
    name: str
    role: str
    picture: str
    stats: Sequence[tuple[str, str]]
    powers: Sequence[str]
    status: str
    epitaph: str = ""
    about: str = ""


@dataclass(frozen=True)
class Chapter:
    """`result` is a key of `RESULTS`, and `seed` shapes the rooms as they were in play."""

    number: int
    title: str
    premise: str
    passages: Sequence[Passage]
    result: str
    ending: str
    party: Sequence[Hero]
    dungeon: Dungeon
    marks: Mapping[int, Mark]
    seed: int
    postscript: Sequence[Line] = ()
    """Notes that were added after the ending."""
    afterword: Sequence[str] = ()
    """What the story tells after the ending. At a saga's end it is the `epilogue`."""
    epilogue: bool = False
    part: tuple[str, str] | None = None
    """The title and argument of a saga that begins here."""
    farewells: Sequence[Farewell] = ()

    @property
    def outcome(self) -> str:
        return RESULTS[self.result]

    def map(self, uploads: Path) -> str:
        return paper_map(self.dungeon, self.marks, self.seed, uploads)


@dataclass(frozen=True)
class Lore:
    kind: str
    name: str
    text: str
    picture: str
    settled: bool


@dataclass(frozen=True)
class Story:
    name: str
    game: str
    credit: str
    cover: str
    heroes: Sequence[Hero]
    chapters: Sequence[Chapter]
    world: Sequence[Lore]
    fallen: Sequence[Hero]

    @property
    def shelves(self) -> list[tuple[str, list[Lore]]]:
        """The world, under a heading for each kind of thing in it."""
        shelves = {
            heading: [lore for lore in self.world if lore.kind == kind]
            for kind, heading in _SHELVES.items()
        }
        return [(heading, found) for heading, found in shelves.items() if found]


def paper_map(dungeon: Dungeon, marks: Mapping[int, Mark], seed: int, uploads: Path) -> str:
    """An SVG that holds its own pictures."""
    return map_svg(
        dungeon,
        marks,
        href=lambda picture: data_uri(*picture_file(picture, uploads)),
        seed=seed,
        paper=True,
    )


def data_uri(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"
