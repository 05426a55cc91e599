"""Whole dungeons rolled on the room table, for play on paper."""

from collections.abc import Iterator
from random import Random
from typing import Any

from quickdelve.art.maps import map_svg
from quickdelve.art.text_map import text_map
from quickdelve.dungeon import rooms
from quickdelve.dungeon.layout import STEP, lay_out
from quickdelve.dungeon.rooms import Dungeon


def roll_dungeons(most_rooms: int, seed: int | None, count: int = 1) -> Iterator[Dungeon]:
    random = Random(seed)
    for _ in range(count):
        yield _explore(rooms.begin(most_rooms), random)


def _explore(dungeon: Dungeon, random: Random) -> Dungeon:
    """Enter waiting rooms at random up to the boss. Those left over stay as they were drawn."""
    while True:
        while roll := rooms.prompt(dungeon):
            dungeon, _ = rooms.step(dungeon, roll.read(roll.throw(random)).outcome)
        if dungeon.boss is not None:
            return dungeon
        dungeon, _ = rooms.enter(dungeon, random.choice(dungeon.waiting))


def as_json(dungeon: Dungeon) -> dict[str, Any]:
    """`routes` gives each passage's course, in the units of the rooms' `x` and `y`."""
    layout = lay_out(dungeon)
    return {
        "rooms": [{"id": room, "x": at.x, "y": at.y} for room, at in enumerate(layout.rooms)],
        "passages": [[way.start, way.end] for way in dungeon.passages],
        "order": list(dungeon.entered),
        "routes": [[[x * STEP, y * STEP] for x, y in route] for route in layout.routes],
    }


def as_text(dungeon: Dungeon) -> str:
    all_seen = dungeon._replace(entered=tuple(range(dungeon.drawn)))
    order = ", ".join(str(room + 1) for room in dungeon.entered)
    return f"{text_map(all_seen, (), party=False)}\nRolled in the order {order}."


def as_svg(dungeon: Dungeon, seed: int | None) -> str:
    return map_svg(dungeon, {}, href=str, seed=seed or 0, paper=True)
