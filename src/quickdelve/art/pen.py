"""The geometry of a hand-drawn map: room shapes, unsteady lines, floor squares and hatching."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import cos, dist, pi, sin, tau
from random import Random
from typing import TypeAlias

from quickdelve.dungeon.layout import REACH

Spot: TypeAlias = tuple[float, float]
Line: TypeAlias = tuple[Spot, ...]
Patch: TypeAlias = tuple[int, int]

SHAPES = ("hall", "round", "octagon", "cave", "cross", "apse", "gallery")

_SQUARE = 12
_PATCH = 8


def outline(shape: str, center: Spot, random: Random) -> Line:
    """A room's wall, as a line that ends where it began."""
    corners = [(center[0] + x, center[1] + y) for x, y in _corners(shape, random)]
    wall = unsteady((*corners, corners[0]), random)
    return (*wall[:-1], wall[0])


def _corners(shape: str, random: Random) -> Sequence[Spot]:
    far = REACH - 1
    match shape:
        case "round":
            return [_polar(far, tau * turn / 26) for turn in range(26)]
        case "cave":
            return [_polar(random.uniform(far - 5, far), tau * turn / 17) for turn in range(17)]
        case "octagon":
            return _four_ways([(far, 17), (17, far)])
        case "cross":
            return _four_ways([(far, 23), (23, 23), (23, far)])
        case "apse":
            dome = [_polar(far - 2, pi + pi * turn / 12) for turn in range(13)]
            return [*dome, (far - 2, far - 2), (2 - far, far - 2)]
        case "gallery":
            return [(far, 27), (-far, 27), (-far, -27), (far, -27)]
    return _four_ways([(30, 30)])


def _polar(radius: float, angle: float) -> Spot:
    return radius * cos(angle), radius * sin(angle)


def _four_ways(quarter: list[Spot]) -> list[Spot]:
    corners = []
    for _ in range(4):
        corners += quarter
        quarter = [(-y, x) for x, y in quarter]
    return corners


def unsteady(line: Line, random: Random) -> Line:
    return tuple(
        (x + random.uniform(-0.7, 0.7), y + random.uniform(-0.7, 0.7)) for x, y in paced(line, 13)
    )


def paced(line: Line, pace: float) -> Iterator[Spot]:
    """The line's corners, and spots about `pace` apart between them."""
    for start, end in pairwise(line):
        steps = max(1, round(dist(start, end) / pace))
        for step in range(steps):
            yield between(start, end, step / steps)
    yield line[-1]


def between(start: Spot, end: Spot, share: float) -> Spot:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def crossings(wall: Line, start: Spot, end: Spot) -> list[Spot]:
    """Where the straight line through two spots meets a wall, in the order it gets there."""

    def side(spot: Spot) -> float:
        return (end[0] - start[0]) * (spot[1] - start[1]) - (end[1] - start[1]) * (
            spot[0] - start[0]
        )

    found = [
        between(a, b, side(a) / (side(a) - side(b)))
        for a, b in pairwise(wall)
        if (side(a) < 0) != (side(b) < 0)
    ]
    return sorted(found, key=lambda at: at[0] * (end[0] - start[0]) + at[1] * (end[1] - start[1]))


def trace(line: Line) -> str:
    """The line as SVG path data."""
    steps = " ".join(f"{b[0] - a[0]:.1f} {b[1] - a[1]:.1f}" for a, b in pairwise(line))
    return f"M{line[0][0]:.1f} {line[0][1]:.1f}l{steps}".replace(" -", "-")


def floor_squares(wall: Line, center: Spot) -> str:
    x, y = center
    offsets = [_SQUARE * (place + 0.5) for place in range(-2, 2)]
    rules = [crossings(wall, (x + offset, y), (x + offset, y + 1)) for offset in offsets]
    rules += [crossings(wall, (x, y + offset), (x + 1, y + offset)) for offset in offsets]
    return "".join(f"M{a[0]:.0f} {a[1]:.0f} {b[0]:.0f} {b[1]:.0f}" for a, *_, b in rules)


def patches_along(line: Line, depth: float) -> frozenset[Patch]:
    """The patches of rock near a line. All walls share one grid, so hatching never piles up."""
    around = range(-2, 3)
    return frozenset(
        patch
        for x, y in paced(line, 6)
        for patch in (
            (round(x / _PATCH) + i, round(y / _PATCH) + j) for i in around for j in around
        )
        if dist((x, y), (patch[0] * _PATCH, patch[1] * _PATCH)) < depth
    )


def outside(patches: Iterable[Patch], wall: Line, center: Spot) -> frozenset[Patch]:
    """Without the patches that a room's floor would hide."""

    def shows(patch: Patch) -> bool:
        spot = (patch[0] * _PATCH + 0.1, patch[1] * _PATCH)
        return dist(center, spot) > dist(center, crossings(wall, center, spot)[-1]) - 2

    return frozenset(filter(shows, patches))


def hatching(patches: Iterable[Patch]) -> str:
    return "".join(map(_strokes, sorted(patches)))


@lru_cache(maxsize=8192)
def _strokes(patch: Patch) -> str:
    """Three strokes side by side, at odds with those of the next patch. In half units."""
    column, row = patch
    random = Random(column * 1009 + row)
    angle = (column + row) % 2 * pi / 2 + row * 0.5 + random.uniform(-0.4, 0.4)
    x, y = (round(part) for part in _polar(random.uniform(14, 18), angle))
    gap_x, gap_y = (round(part) for part in _polar(5.4, angle + pi / 2))
    start = f"M{2 * _PATCH * column - x // 2 - gap_x} {2 * _PATCH * row - y // 2 - gap_y}"
    over = f"m{gap_x} {gap_y}"
    return f"{start}l{x} {y}{over}l{-x} {-y}{over}l{x} {y}".replace(" -", "-")
