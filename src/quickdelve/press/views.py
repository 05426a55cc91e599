"""What the app hands over for cards and adventures, in plain words and numbers."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Stat:
    label: str
    value: str


@dataclass(frozen=True)
class Rule:
    name: str
    text: str


@dataclass(frozen=True)
class Card:
    """A monster. A card with no `stats` carries on the text of the one before it."""

    name: str
    picture: str
    kind: str = ""
    stats: Sequence[Stat] = ()
    hearts: int = 0
    specials: Sequence[Rule] = ()
    text: str = ""


@dataclass(frozen=True)
class Group:
    """Monsters of one kind in a room. `scaling` says what changes for another party."""

    card: Card
    count: int
    scaling: str = ""


@dataclass(frozen=True)
class Outcome:
    """When it happens, what is read aloud, and what the rules do."""

    when: str
    text: str
    effect: str = ""


@dataclass(frozen=True)
class Way:
    """Something that the heroes can try in a room, or that the room does to them."""

    picture: str
    name: str
    rule: str
    outcomes: Sequence[Outcome] = ()


@dataclass(frozen=True)
class Room:
    """`number` is as the map shows it. `text` is read aloud, and `notes` are for the GM."""

    number: int
    name: str
    picture: str
    kind: str
    exits: str
    text: str
    notes: str = ""
    rule: str = ""
    groups: Sequence[Group] = ()
    ways: Sequence[Way] = ()
    outcomes: Sequence[Outcome] = ()
    beats: Sequence[Outcome] = ()
    """More to read aloud, if an earlier choice was made."""
    at_the_door: Sequence["Room"] = ()


@dataclass(frozen=True)
class Adventure:
    """`about` says whom it suits, and `map` is an SVG."""

    name: str
    picture: str
    about: str
    text: str
    notes: str
    map: str
    rooms: Sequence[Room]
    endings: Sequence[Outcome]
