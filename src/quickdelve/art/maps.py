"""The dungeon as a map drawn by hand. It defines no ids, so any number can share a page."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from html import escape
from math import atan2, degrees
from random import Random
from typing import NamedTuple, Protocol

from quickdelve.art import map_signs as signs
from quickdelve.art import pen
from quickdelve.art.doors import door_picture
from quickdelve.art.lettering import lettering
from quickdelve.art.map_signs import PAPER, SCREEN, Palette
from quickdelve.art.pen import Line, Patch, Spot
from quickdelve.dungeon.layout import STAIRS, STEP, Layout, Point, Room, lay_out
from quickdelve.dungeon.rooms import ENTRANCE, Dungeon, Passage

_MARGIN = 60
# A small dungeon sits in the dark, instead of swelling to fill the frame.
_LEAST_WIDTH = 290


class Mark(Protocol):
    """What the map shows in a room."""

    @property
    def title(self) -> str: ...
    @property
    def picture(self) -> str: ...
    @property
    def cleared(self) -> bool: ...


class _Chamber(NamedTuple):
    center: Spot
    wall: Line
    path: str
    squares: str
    rock: frozenset[Patch]


class _Tunnel(NamedTuple):
    """`ends` are where it meets each room's wall, with its bearing there in degrees."""

    path: str
    ends: tuple[tuple[Spot, float], ...]
    middle: Spot
    rock: frozenset[Patch]


def map_svg(
    dungeon: Dungeon,
    marks: Mapping[int, Mark],
    *,
    href: Callable[[str], str],
    seed: int = 0,
    party: bool = True,
    paper: bool = False,
    tokens: Sequence[str] = (),
) -> str:
    """`href` turns a picture into an address, and `seed` picks the rooms' shapes.

    With `paper` every room is shown, in black on white, and the party is left to a real pawn.
    With `tokens`, those pictures are the party, and a dark room in reach shows its door.
    """
    layout = lay_out(dungeon)
    colors = PAPER if paper else SCREEN
    lit = frozenset(range(dungeon.drawn) if paper else dungeon.entered)
    here = dungeon.here if party and not paper else None
    beneath, doors = _stonework(layout, dungeon.passages, lit, seed, colors)
    rooms = []
    for room, place in enumerate(layout.rooms):
        chamber = _chamber(place, room, seed)
        drawing = _room(chamber, room in lit, room == here, colors)
        drawing += doors[room]
        if room in lit and room in marks:
            drawing = _furnished(drawing, chamber.center, marks[room], href, colors)
        elif tokens and room not in lit and lit.intersection(dungeon.neighbors(room)):
            drawing += signs.picture(chamber.center, href(door_picture(room)), False, size=60)
        pawn = room == here and not tokens
        drawing += _labels(chamber.center, room, room == dungeon.boss, pawn, colors)
        rooms.append(f'<g data-room="{room}">{drawing}</g>')
    if tokens and here is not None:
        place = layout.rooms[here]
        rooms.append(signs.heroes((place.x, place.y + 26), [href(token) for token in tokens]))
    left, top, width, height = _frame(layout, 0 if paper else _LEAST_WIDTH)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" '
        f'role="img" aria-label="{_text(_describe(dungeon, marks, lit, here))}" fill="none" '
        f'stroke="{colors.ink}" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="M{left} {top}h{width}v{height}h-{width}z" fill="{colors.dark}" stroke="none"/>'
        f"{beneath}{''.join(rooms)}</svg>"
    )


def _text(words: str) -> str:
    """Escaped, and without the control characters that XML cannot hold."""
    return escape("".join(sign if sign.isprintable() else " " for sign in words))


def _describe(
    dungeon: Dungeon, marks: Mapping[int, Mark], lit: frozenset[int], here: int | None
) -> str:
    sentences = [f"Map of {dungeon.drawn} room{'s' * (dungeon.drawn > 1)}."]
    for room in range(dungeon.drawn):
        mark = marks.get(room) if room in lit else None
        beside = " and ".join(str(other + 1) for other in sorted(set(dungeon.neighbors(room))))
        facts = {
            mark.title if mark else "": True,
            "the entrance": room == ENTRANCE,
            "the boss room": room == dungeon.boss,
            "not yet entered": room not in lit,
            "cleared": mark and mark.cleared,
            "the party is here": room == here,
            f"leads to {beside}": beside,
        }
        told = ", ".join(fact for fact, holds in facts.items() if fact and holds)
        sentences.append(f"Room {room + 1}: {told}.")
    return " ".join(sentences)


def _frame(layout: Layout, least_width: int) -> tuple[int, int, int, int]:
    spots = [(room.x, room.y, _MARGIN) for room in layout.rooms]
    nodes = [STAIRS, *(node for route in layout.routes for node in route)]
    spots += [(x * STEP, y * STEP, 26) for x, y in nodes]
    left, top = (min(spot[axis] - spot[2] for spot in spots) for axis in (0, 1))
    right, bottom = (max(spot[axis] + spot[2] for spot in spots) for axis in (0, 1))
    spare = max(0, least_width - (right - left))
    return left - spare // 2, top, right - left + spare, bottom - top


@lru_cache(maxsize=1024)
def _chamber(place: Room, room: int, seed: int) -> _Chamber:
    shapes = Random(seed).sample(pen.SHAPES, len(pen.SHAPES))
    center = (place.x, place.y)
    wall = pen.outline(shapes[room % len(shapes)], center, Random(f"{seed} {room}"))
    rock = pen.outside(pen.patches_along(wall, 11), wall, center)
    return _Chamber(center, wall, pen.trace(wall) + "z", pen.floor_squares(wall, center), rock)


@lru_cache(maxsize=1024)
def _tunnel(route: tuple[Point, ...], first: Line, last: Line) -> _Tunnel:
    line = tuple((x * STEP, y * STEP) for x, y in route)
    ends = tuple(
        (pen.crossings(wall, a, b)[-1], degrees(atan2(b[1] - a[1], b[0] - a[0])))
        for wall, a, b in ((first, line[0], line[1]), (last, line[-1], line[-2]))
    )
    inside = [pen.between(ends[end][0], line[end], 0.2) for end in (0, -1)]
    dug = pen.unsteady((inside[0], *line[1:-1], inside[1]), Random(repr(route)))
    return _Tunnel(pen.trace(dug), ends, line[len(line) // 2], pen.patches_along(dug, 14))


@lru_cache(maxsize=64)
def _stonework(
    layout: Layout, passages: tuple[Passage, ...], lit: frozenset[int], seed: int, colors: Palette
) -> tuple[str, tuple[str, ...]]:
    """What lies beneath the rooms (rock and passages), and the doorways in each room's wall."""
    chambers = [_chamber(place, room, seed) for room, place in enumerate(layout.rooms)]
    hewn: list[_Chamber | _Tunnel] = [chambers[room] for room in sorted(lit)]
    beneath, secrets, doors = [], [], [""] * len(chambers)
    for way, route in zip(passages, layout.routes, strict=True):
        tunnel = _tunnel(route, chambers[way.start].wall, chambers[way.end].wall)
        if way.kind == "secret":
            secrets.append(_secret(tunnel, colors))
        elif way.start in lit:
            hewn.append(tunnel)
            beneath.append(_passage(tunnel, colors))
            doors[way.start] += signs.archway(*tunnel.ends[0], colors)
            doors[way.end] += signs.door(*tunnel.ends[1], colors)
        else:
            beneath.append(_stroke(tunnel.path, colors.floor, 11, 'opacity=".14"'))
    threshold = pen.crossings(chambers[ENTRANCE].wall, (0, 0), STAIRS)[-1]
    doors[ENTRANCE] += signs.stairs(threshold, colors)
    return _rock(hewn, colors) + "".join(beneath + secrets), tuple(doors)


def _stroke(path: str, color: str, width: float, more: str = "") -> str:
    return f'<path d="{path}" stroke="{color}" stroke-width="{width}" {more}/>'


def _rock(hewn: list[_Chamber | _Tunnel], colors: Palette) -> str:
    """Hatching around all that is dug, and on a screen the torchlight that shows it."""
    strokes = pen.hatching(frozenset().union(*(part.rock for part in hewn)))
    hatching = _stroke(
        strokes, colors.ink, 1.2 if colors is PAPER else 1.7, 'transform="scale(.5)"'
    )
    if colors is PAPER:
        return hatching
    walls = "".join(part.path for part in hewn)
    glow = _stroke(walls, colors.wood, 50, 'opacity=".12"')
    # Dots as wide as the stroke give the rock a lumpy edge.
    stone = _stroke(walls, colors.stone, 31, 'stroke-dasharray="0 13 0 19 0 9"')
    return glow + stone + hatching


def _passage(tunnel: _Tunnel, colors: Palette) -> str:
    return _stroke(tunnel.path, colors.ink, 17) + _stroke(tunnel.path, colors.floor, 11)


def _secret(tunnel: _Tunnel, colors: Palette) -> str:
    dashes = _stroke(tunnel.path, colors.ink, 2.2, 'stroke-dasharray="4 5"')
    return _stroke(tunnel.path, colors.floor, 7) + dashes + signs.token(tunnel.middle, "S", colors)


def _room(chamber: _Chamber, lit: bool, here: bool, colors: Palette) -> str:
    if not lit:
        return (
            f'<path d="{chamber.path}" fill="{colors.dark}" stroke="none"/>'
            f'<path d="{chamber.path}" fill="{colors.floor}" fill-opacity=".13" '
            f'stroke="{colors.floor}" stroke-opacity=".55" stroke-width="1.6" '
            f'stroke-dasharray="5 5"/>'
            f'<g opacity=".7">{lettering("?", *chamber.center, 22, colors.floor, 2.4)}</g>'
        )
    ring = _stroke(chamber.path, colors.accent, 10) if here else ""
    return (
        f'{ring}<path d="{chamber.path}" fill="{colors.floor}" stroke-width="3.4"/>'
        f'<path d="{chamber.squares}" stroke-width=".7" stroke-dasharray="7 2 2 1" opacity=".3"/>'
    )


def _furnished(
    room: str, center: Spot, mark: Mark, href: Callable[[str], str], colors: Palette
) -> str:
    drawing = f"<title>{_text(mark.title)}</title>{room}"
    if mark.picture:
        drawing += signs.picture(center, href(mark.picture), faded=mark.cleared)
    if mark.cleared:
        drawing += signs.tick((center[0] - 15, center[1] + 17), colors)
    return drawing


@lru_cache(maxsize=1024)
def _labels(center: Spot, room: int, boss: bool, here: bool, colors: Palette) -> str:
    x, y = center
    drawing = signs.token((x - 21, y - 23), str(room + 1), colors)
    if boss:
        drawing += signs.crown((x + 20, y - 28), colors)
    if here:
        drawing += signs.party((x + 22, y + 20), colors)
    return drawing
