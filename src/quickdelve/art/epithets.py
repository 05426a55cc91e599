"""A monster's epithet, which is part of its picture's name: `🐺~mighty`."""

from typing import Final

_PLASTER = '<rect x="-11" y="-4" width="22" height="8" rx="4" fill="#fffaf0"/>'
# What goes behind the monster, and what in front. Each differs in shape, for black and white.
_SIGNS: Final = {
    "wounded": (
        "",
        f'<g transform="translate(51 19) rotate(40)">{_PLASTER}<g transform="rotate(90)">{_PLASTER}'
        '</g><path d="M-1.5-1.5h0M1.5-1.5h0M-1.5 1.5h0M1.5 1.5h0" stroke="#dd5240"/></g>',
    ),
    "veteran": (
        "",
        '<g transform="translate(22 55)"><path fill="#4f8fd6" d="M-7-15H7L3-5h-6z"/>'
        '<circle r="8.5" fill="#ffcf4a"/><path fill="#fffaf0" stroke-width="1" '
        'd="M0-6 1.8-2 6-1.8 2.8 1l1 4.3L0 3l-3.8 2.3 1-4.3L-6-1.8-1.8-2z"/></g>',
    ),
    "mighty": (
        '<path fill="#ffb13d" stroke="#dd5240" d="M36 1l7 9 11-4 1 11 12 2-5 11 9 7-10 6 5 11-12 1'
        '-1 12-11-5-6 9-7-9-11 4-1-11-12-2 5-11-9-6 10-7-5-11 12-1 1-12 11 5z"/>',
        '<g transform="translate(20 53)"><circle r="10" fill="#dd5240"/>'
        '<path fill="#ffe45c" stroke-width="1.2" d="M3-8-5 1.5h4L-3 8l8-10H1z"/></g>',
    ),
}
EPITHETS: Final = tuple(_SIGNS)


def with_epithet(picture: str, epithet: str) -> str:
    """It replaces any that the picture had, and "" takes that away."""
    bare, _, last = picture.rpartition("~")
    picture = bare if last in _SIGNS else picture
    return f"{picture or 'drawn:unknown'}~{epithet}" if epithet else picture


def marked(drawing: str, epithet: str) -> str:
    """`drawing` is an SVG element that fills a square of 72."""
    behind, before = (
        f'<g stroke="#2b2118" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">'
        f"{sign}</g>"
        for sign in _SIGNS[epithet]
    )
    frame = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 72 72">'
    return f"{frame}{behind}{drawing}{before}</svg>"
