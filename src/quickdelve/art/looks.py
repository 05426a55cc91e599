"""A hero's look, which is part of their picture's name: `drawn:warrior~tan-red-blue-braids`.

A drawing of a person names its own colors in `data-skin`, `data-hair` and `data-clothes`, each with
its shades after it. `data-face` says how far down its face is, if it has room for a style.
"""

import re
from collections.abc import Sequence
from colorsys import hls_to_rgb, rgb_to_hls
from random import Random
from typing import Final, NamedTuple

SKINS: Final = {
    "pale": "#fbd9bd",
    "peach": "#eebc8c",
    "tan": "#d39a66",
    "bronze": "#b07748",
    "brown": "#8d5a38",
    "deep": "#74482e",
}
HAIRS: Final = {
    "black": "#332a2a",
    "chestnut": "#6b4226",
    "red": "#d2692e",
    "gold": "#f2d272",
    "silver": "#e3e3ec",
    "violet": "#9b6fd0",
}
CLOTHES: Final = {
    "red": "#dd5240",
    "orange": "#f0923a",
    "green": "#4f9c69",
    "teal": "#36b3b0",
    "blue": "#4f8fd6",
    "purple": "#8a66c9",
    "pink": "#f08bb4",
}

_TUFT = '<path fill="{hair}" stroke-width="1.3" d="M21 28h7q-1 5-5.5 8Q20 33 21 28z"/>'
_BRAID = (
    '<g fill="{hair}" stroke-width="1.4"><path d="M22 53l-4 7h7z"/>'
    '<ellipse cx="21.5" cy="49" rx="3" ry="4"/><ellipse cx="21" cy="43" rx="3.3" ry="4"/>'
    '<ellipse cx="21" cy="36.5" rx="3.5" ry="4.5"/>'
    '<rect x="18.5" y="52" width="6" height="2.6" rx="1" fill="#ffcf4a"/></g>'
)
_CURLS = (
    '<g fill="{hair}" stroke-width="1.4"><circle cx="21" cy="43" r="4"/>'
    '<circle cx="17.5" cy="37.5" r="4.5"/><circle cx="20.5" cy="32" r="4.2"/></g>'
)
_LENS = '<path fill="none" stroke-width="1.4" d="M25.5 34a4.5 4.5 0 1 0 0-.1H22M34.5 34H36"/>'
_BEARD = (
    '<path fill="{hair}" stroke-width="1.5" d="M22 36q3 5 8 3.5 6-2 12 0 5 1.5 8-3.5'
    'c1 12-6 19-14 21-8-2-15-9-14-21z"/>'
    '<path fill="#fffaf0" stroke-width="1.3" d="M32 42.5h8q-1 3.5-4 3.5t-4-3.5z"/>'
)


def _both_sides(shape: str) -> str:
    return f'{shape}<g transform="matrix(-1 0 0 1 72 0)">{shape}</g>'


STYLES: Final = {
    "plain": "",
    "braids": _both_sides(_BRAID),
    "curls": _both_sides(_CURLS),
    "glasses": _both_sides(_LENS),
    "beard": _BEARD,
}
PARTS: Final = (SKINS, HAIRS, CLOTHES, dict.fromkeys(STYLES, ""))
"""The choices for each part of a look, with their colors."""
# Nobody is given a beard or violet hair that they did not ask for.
_PROPOSED = (tuple(SKINS), tuple(HAIRS)[:-1], tuple(CLOTHES), tuple(STYLES)[:-1])
_LOOK = re.compile("~" + "-".join(f"({'|'.join(part)})" for part in PARTS) + r"(?=~|$)")


class Look(NamedTuple):
    skin: str
    hair: str
    clothes: str
    style: str


def look_of(picture: str) -> Look | None:
    return Look(*found.groups()) if (found := _LOOK.search(picture)) else None


def with_look(picture: str, look: Look | None) -> str:
    """Only our own drawings can be dressed. With None, it is the picture as it was drawn."""
    bare = _LOOK.sub("", picture)
    return f"{bare}~{'-'.join(look)}" if look and bare.startswith("drawn:") else bare


def with_fresh_look(picture: str, others: Sequence[str], random: Random) -> str:
    """Each part of it is one that `others` have least of."""
    taken = [look for other in others if (look := look_of(other))]
    parts = (
        min(random.sample(choices, len(choices)), key=[look[part] for look in taken].count)
        for part, choices in enumerate(_PROPOSED)
    )
    return with_look(picture, Look(*parts))


def dressed(svg: str, look: Look) -> str:
    """A drawing that is not of a person stays as it is."""
    own = dict(re.findall(r'data-(\w+)="([^"]*)"', svg.partition(">")[0]))
    if "skin" not in own:
        return svg
    hair = HAIRS[look.hair]
    wanted = {"skin": SKINS[look.skin], "hair": hair, "clothes": CLOTHES[look.clothes]}
    swaps: dict[str, str] = {}
    for part, color in wanted.items():
        shades = own.get(part, "").split()
        swaps |= {shade: _shaded(color, shades[0], shade) for shade in shades}
    svg = re.sub(r"#[0-9a-f]{6}", lambda found: swaps.get(found[0], found[0]), svg)
    if "face" not in own:
        return svg
    extras = ("" if "hair" in own else _both_sides(_TUFT)) + STYLES[look.style]
    face = f'<g transform="translate(0 {own["face"]})">{extras.format(hair=hair)}</g>'
    return svg.replace("</svg>", f"{face}</svg>")


def _shaded(color: str, main: str, shade: str) -> str:
    """`color`, as much lighter or darker as `shade` is than `main`."""
    (hue, light, strength), (_, before, _), (_, after, _) = (
        rgb_to_hls(*(part / 255 for part in bytes.fromhex(one[1:]))) for one in (color, main, shade)
    )
    parts = hls_to_rgb(hue, min(0.95, max(0.1, light + after - before)), strength)
    return "#" + bytes(round(part * 255) for part in parts).hex()
