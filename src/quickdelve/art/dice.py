"""Dice that a child can find by their picture: each size has its own shape and color."""

from functools import lru_cache
from typing import NamedTuple

from quickdelve.art.lettering import lettering

_INK = "#2b2118"


class _Solid(NamedTuple):
    """A die seen from above, in a square of 100. The number fits `box`, centered on `middle`."""

    outline: str
    front: str
    edges: str
    shadow: str
    colors: tuple[str, str, str]  # of the front, the sides and the shadow
    middle: tuple[int, int]
    box: tuple[int, int]


_SOLIDS = {
    4: _Solid(
        outline="M48 5 97 72 82 92 3 88Z",
        front="M48 5 82 92 3 88Z",
        edges="",
        shadow="M48 5 97 72 82 92Z",
        colors=("#8fdc8a", "#55b45e", "#3f9c4f"),
        middle=(45, 63),
        box=(34, 30),
    ),
    6: _Solid(
        outline="M6 22 22 6H90Q94 6 94 10V78L78 94H10Q6 94 6 90Z",
        front="M6 22H74Q78 22 78 26V94H10Q6 94 6 90Z",
        edges="M77 23 93 7",
        shadow="M77 23 93 7 94 78 78 94Z",
        colors=("#fffaf0", "#f0e3c8", "#d6c3a0"),
        middle=(42, 58),
        box=(50, 38),
    ),
    8: _Solid(
        outline="M50 3 91 27V73L50 97 9 73V27Z",
        front="M50 3 91 73H9Z",
        edges="",
        shadow="M9 73H91L50 97Z",
        colors=("#9bd5fb", "#58a9e6", "#3a85c6"),
        middle=(50, 50),
        box=(36, 30),
    ),
    10: _Solid(
        outline="M50 4 96 44V62L50 96 4 62V44Z",
        front="M50 4 80 62 50 78 20 62Z",
        edges="M4 62H20M80 62H96M50 78V96",
        shadow="M4 62H20L50 78 80 62H96L50 96Z",
        colors=("#ffd964", "#f5ae2e", "#d98a1c"),
        middle=(50, 51),
        box=(37, 27),
    ),
    12: _Solid(
        outline="M50 3 78 12 95 36V65L78 88 50 97 22 88 5 65V36L22 12Z",
        front="M50 17 82 40 70 77H30L18 40Z",
        edges="M50 3V17M95 36 82 40M78 88 70 77M22 88 30 77M5 36 18 40",
        shadow="M95 36V65L78 88 50 97 22 88 30 77H70L82 40Z",
        colors=("#dcc2fb", "#b18ae8", "#8f66cf"),
        middle=(50, 52),
        box=(42, 30),
    ),
    20: _Solid(
        outline="M50 2 93 26V74L50 98 7 74V26Z",
        front="M50 16 84 72H16Z",
        edges="M50 2V16L7 26 16 72 7 74M50 16 93 26 84 72 93 74M16 72 50 98 84 72",
        shadow="M7 74 16 72H84L93 26V74L50 98Z",
        colors=("#ffb3a3", "#f0705c", "#cf4c3e"),
        middle=(50, 55),
        box=(35, 25),
    ),
}
_ANY_OTHER = _Solid(
    outline="M50 4A46 46 0 1 0 50 96 46 46 0 1 0 50 4Z",
    front="M50 14A36 36 0 1 0 50 86 36 36 0 1 0 50 14Z",
    edges="M50 4V14M50 86V96M4 50H14M86 50H96M18 18l7 7M82 18l-7 7M18 82l7-7M82 82l-7-7",
    shadow="M96 50A46 46 0 0 1 18 82L50 50Z",
    colors=("#b5ece4", "#62c4ba", "#3fa39b"),
    middle=(50, 50),
    box=(54, 32),
)
# Places on a three by three grid, in reading order.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


@lru_cache(maxsize=512)
def die_svg(sides: int, face: int | None = None, *, ink: bool = False) -> str:
    """A die showing `face`, or else its size. With `ink` it is black line on white, for print."""
    solid = _SOLIDS.get(sides, _ANY_OTHER)
    front, side, shadow = ("#fff",) * 3 if ink else solid.colors
    line = "#000" if ink else _INK
    if sides == 6 and face in _PIPS:
        shown = _pips(solid, _PIPS[face], line)
    else:
        shown = _number(solid, str(sides if face is None else face), line)
    label = f"d{sides}" if face is None else f"d{sides} showing {face}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" role="img" '
        f'aria-label="{label}" stroke-linejoin="round" stroke-linecap="round">'
        f'<path d="{solid.outline}" fill="{side}"/><path d="{solid.shadow}" fill="{shadow}"/>'
        f'<path d="{solid.front}" fill="{front}"/><g fill="none" stroke="{line}">'
        f'<path d="{solid.front}{solid.edges}" stroke-width="1.8"/>'
        f'<path d="{solid.outline}" stroke-width="3.6"/></g>{shown}</svg>'
    )


def _pips(solid: _Solid, places: str, color: str) -> str:
    x, y = solid.middle
    cells = (divmod(int(place), 3) for place in places)
    radius = 10 if len(places) == 1 else 7
    return "".join(
        f'<circle cx="{x + 19 * (column - 1)}" cy="{y + 19 * (row - 1)}" r="{radius}" '
        f'fill="{color}"/>'
        for row, column in cells
    )


def _number(solid: _Solid, text: str, color: str) -> str:
    width, height = solid.box
    return lettering(text, *solid.middle, min(height, width * 1.28 / len(text)), color, 3.1)
