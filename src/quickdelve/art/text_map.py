"""The dungeon for a terminal, in plain ASCII so that any encoding can show it."""

from collections.abc import Container
from itertools import pairwise
from textwrap import fill

from quickdelve.dungeon.layout import Point, lay_out
from quickdelve.dungeon.rooms import Dungeon

# Characters from one node to the next. Two rows leave room for a slash on a diagonal.
_ACROSS, _DOWN = 6, 2
_KEY = {"@": "party", "B": "boss", "x": "cleared", "?": "waiting"}


def text_map(dungeon: Dungeon, cleared: Container[int], *, party: bool = True) -> str:
    """Rooms by number, with a key beneath. Passages that bend are also spelled out there."""
    layout = lay_out(dungeon)
    page: dict[Point, str] = {(0, -1): "v"}
    notes = []
    for way, route in zip(dungeon.passages, layout.routes, strict=True):
        _dig(page, route, way.kind == "secret")
        if way.kind != "door" or len(route) > 3:
            notes.append(f"{way.kind} {way.start + 1}-{way.end + 1}")
    shown = ""
    for room, place in enumerate(layout.rooms):
        signs = "@" * (party and room == dungeon.here) + "B" * (room == dungeon.boss)
        signs += "x" * (room in cleared) + "?" * (room not in dungeon.entered)
        shown += signs
        label = f"[{f'{room + 1} {signs}'.strip():^3}]"
        left = place.node[0] * _ACROSS - len(label) // 2
        page |= {(left + at, place.node[1] * _DOWN): sign for at, sign in enumerate(label)}
    key = ["v way in", *(f"{sign} {word}" for sign, word in _KEY.items() if sign in shown)]
    return "\n".join(
        [*_rows(page), "", "  ".join(key), fill(", ".join(notes), break_on_hyphens=False)]
    ).rstrip()


def _dig(page: dict[Point, str], route: tuple[Point, ...], secret: bool) -> None:
    for (x, y), (next_x, next_y) in pairwise(route):
        east, south = next_x - x, next_y - y
        if south:
            sign = "|" if not east else "\\" if east == south else "/"
            spots = [(x * _ACROSS + east * _ACROSS // 2, y * _DOWN + south)]
        else:
            sign = "-"
            spots = [(x * _ACROSS + east * at, y * _DOWN) for at in range(1, _ACROSS)]
        if secret:
            sign = ":" if south else "."
        page |= dict.fromkeys(spots, sign)
        joint = (x * _ACROSS, y * _DOWN)
        arrived = page.get(joint, sign)
        page[joint] = sign if arrived == sign else "+"
        page.setdefault((next_x * _ACROSS, next_y * _DOWN), sign)


def _rows(page: dict[Point, str]) -> list[str]:
    xs, ys = zip(*page, strict=True)
    return [
        "".join(page.get((x, y), " ") for x in range(min(xs), max(xs) + 1)).rstrip()
        for y in range(min(ys), max(ys) + 1)
    ]
