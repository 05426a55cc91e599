"""The room table: how a dungeon grows as it is entered. Rooms are numbered as they are drawn."""

from collections.abc import Container
from typing import Annotated, Final, Literal, NamedTuple

from annotated_types import Le

from quickdelve.engine import AGAIN, Band, Event, Roll, Stepped, pick_one
from quickdelve.errors import IllegalError

ENTRANCE: Final = 0
FEWEST_ROOMS: Final = 3
MOST_ROOMS: Final = 12

BOSS: Final = "boss"
DEAD_END: Final = "dead-end"
LOOP: Final = "loop"

# A number is that many new rooms.
_ALL_DRAWN = (Band(3, BOSS), Band(5, DEAD_END), Band(6, LOOP))
_OTHERS_WAITING = (Band(2, 1), Band(4, 2), Band(5, DEAD_END), Band(6, LOOP))
_NONE_WAITING = (Band(2, 1), Band(5, 2), Band(6, 3))


class Passage(NamedTuple):
    """A `door` draws the room that it ends in. A loop or a secret ends in one already drawn."""

    start: int
    end: int
    kind: Literal["door", "loop", "secret"] = "door"


class Dungeon(NamedTuple):
    most_rooms: int
    boss_last: bool = False
    drawn: Annotated[int, Le(100)] = 1  # Checked as a save is read: each is looped over.
    passages: tuple[Passage, ...] = ()
    entered: tuple[int, ...] = (ENTRANCE,)
    here: int = ENTRANCE
    boss: int | None = None
    rolling: Literal["", "table", "loop"] = "table"
    written: bool = False

    @property
    def waiting(self) -> tuple[int, ...]:
        """Rooms that are drawn but not yet entered."""
        return tuple(room for room in range(self.drawn) if room not in self.entered)

    def neighbors(self, room: int) -> tuple[int, ...]:
        ends = ((way.start, way.end) for way in self.passages)
        return tuple(end if start == room else start for start, end in ends if room in (start, end))

    def within_reach(self, cleared: Container[int]) -> tuple[int, ...]:
        """Rooms not yet cleared that can be walked to. Such a room blocks its other exits."""
        found = [ENTRANCE]
        for room in found:
            if room in cleared:
                found += [beyond for beyond in self.neighbors(room) if beyond not in found]
        return tuple(sorted(room for room in found if room not in cleared))


def begin(most_rooms: int, boss_last: bool = False) -> Dungeon:
    """The party stands in the entrance, about to roll on the table."""
    return Dungeon(checked_size(most_rooms), boss_last)


def checked_size(rooms: int) -> int:
    if not FEWEST_ROOMS <= rooms <= MOST_ROOMS:
        raise IllegalError(f"A dungeon has {FEWEST_ROOMS} to {MOST_ROOMS} rooms, not {rooms}.")
    return rooms


def corridor(rooms: int) -> Dungeon:
    """Rooms in a row with the boss in the last, for a written adventure or a lone scene."""
    doors = tuple(Passage(room, room + 1) for room in range(rooms - 1))
    return Dungeon(rooms, drawn=rooms, passages=doors, boss=rooms - 1, rolling="", written=True)


def enter(dungeon: Dungeon, room: int) -> Stepped[Dungeon]:
    """Walk into a room. Only the first visit rolls on the table."""
    if room in dungeon.entered:
        return dungeon._replace(here=room), ()
    dungeon = dungeon._replace(here=room, entered=(*dungeon.entered, room))
    if dungeon.written:
        return dungeon, ()
    if dungeon.drawn == dungeon.most_rooms and not dungeon.waiting:
        return _apply(dungeon, BOSS)
    return dungeon._replace(rolling="table"), ()


def prompt(dungeon: Dungeon) -> Roll | None:
    """The roll that is due before this room's scene, if any."""
    if not dungeon.rolling:
        return None
    if dungeon.rolling == "loop":
        return pick_one("loop", len(dungeon.waiting))
    if dungeon.drawn == dungeon.most_rooms:
        return Roll("room-table", (6,), _ALL_DRAWN)
    return Roll("room-table", (6,), _OTHERS_WAITING if dungeon.waiting else _NONE_WAITING)


def step(dungeon: Dungeon, outcome: int | str) -> Stepped[Dungeon]:
    if outcome == AGAIN:
        return dungeon, ()
    if dungeon.rolling == "loop":
        return _loop(dungeon, dungeon.waiting[int(outcome)])
    return _apply(dungeon, outcome)


def secret_destination(dungeon: Dungeon) -> int | None:
    """A waiting room that no passage from here reaches yet."""
    beside = dungeon.neighbors(dungeon.here)
    return next((room for room in reversed(dungeon.waiting) if room not in beside), None)


def open_secret(dungeon: Dungeon, room: int) -> Dungeon:
    return dungeon._replace(passages=(*dungeon.passages, Passage(dungeon.here, room, "secret")))


def _apply(dungeon: Dungeon, result: int | str) -> Stepped[Dungeon]:
    dungeon = dungeon._replace(rolling="")
    if isinstance(result, int):
        drawn = min(dungeon.most_rooms, dungeon.drawn + result)
        doors = tuple(Passage(dungeon.here, room) for room in range(dungeon.drawn, drawn))
        dungeon = dungeon._replace(drawn=drawn, passages=dungeon.passages + doors)
        return dungeon, (Event("rooms-drawn", amount=len(doors)),)
    if result == LOOP:
        if len(dungeon.waiting) == 1:
            return _loop(dungeon, dungeon.waiting[0])
        return dungeon._replace(rolling="loop"), ()
    too_soon = dungeon.boss_last and dungeon.waiting
    if result == BOSS and dungeon.boss is None and not too_soon:
        return dungeon._replace(boss=dungeon.here), (Event("boss-room"),)
    return dungeon, (Event(DEAD_END),)


def _loop(dungeon: Dungeon, room: int) -> Stepped[Dungeon]:
    passages = (*dungeon.passages, Passage(dungeon.here, room, "loop"))
    return dungeon._replace(passages=passages, rolling=""), (Event(LOOP, amount=room),)
