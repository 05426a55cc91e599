"""The small signs on a map, and the colors that they are drawn in."""

from collections.abc import Sequence
from html import escape
from typing import Final, NamedTuple

from quickdelve.art.lettering import lettering
from quickdelve.art.pen import Spot


class Palette(NamedTuple):
    dark: str
    floor: str
    ink: str
    accent: str
    stone: str
    wood: str
    gold: str


SCREEN: Final = Palette(
    dark="var(--map-dark,#241d1a)",
    floor="var(--map-floor,#f6ebd0)",
    ink="var(--map-ink,#2b2118)",
    accent="var(--accent,#b8402c)",
    stone="#a88c66",
    wood="#c98d4e",
    gold="#ffcf4a",
)
PAPER: Final = Palette("#fff", "#fff", "#000", "#000", "#fff", "#fff", "#fff")


def _at(spot: Spot, drawing: str, degrees: float = 0) -> str:
    turn = f" rotate({degrees:.0f})" if degrees else ""
    return f'<g transform="translate({spot[0]:.0f} {spot[1]:.0f}){turn}">{drawing}</g>'


def door(spot: Spot, degrees: float, colors: Palette) -> str:
    leaf = f'<path d="M-3-8h6V8h-6zM-3 0h6" fill="{colors.wood}" stroke-width="1.5"/>'
    return _at(spot, leaf, degrees)


def archway(spot: Spot, degrees: float, colors: Palette) -> str:
    gap = f'<path d="M-6-5.5H6v11H-6z" fill="{colors.floor}" stroke="none"/>'
    return _at(spot, gap, degrees)


def stairs(spot: Spot, colors: Palette) -> str:
    """Steps that narrow on their way down to `spot`."""
    return _at(
        spot,
        f'<path d="M-8 2-13-29H13L8 2" fill="{colors.floor}" stroke="none"/>'
        '<path d="M-8-1-13-29M8-1l5-28" stroke-width="3"/>'
        '<path d="M-12-25h24M-10-19.5h20M-8-14H8M-6-9H6M-4-4h8" stroke-width="1.3"/>',
    )


def token(spot: Spot, text: str, colors: Palette) -> str:
    """A room's number, or the S of a secret passage."""
    disc = f'<circle r="8.5" fill="{colors.floor}" stroke-width="1.5"/>'
    return _at(spot, disc + lettering(text, 0, 0, 9 if len(text) == 1 else 7.5, colors.ink))


def picture(center: Spot, address: str, faded: bool, size: int = 44) -> str:
    fade = ' opacity=".55"' if faded else ""
    return (
        f'<image x="{center[0] - size / 2:.0f}" y="{center[1] - size / 2:.0f}" '
        f'width="{size}" height="{size}" href="{escape(address)}"{fade}/>'
    )


def tick(spot: Spot, colors: Palette) -> str:
    return _at(
        spot,
        f'<path d="m-5 0 4 4 7-9" stroke="{colors.floor}" stroke-width="6"/>'
        '<path d="m-5 0 4 4 7-9" stroke-width="2.6"/>',
    )


def crown(spot: Spot, colors: Palette) -> str:
    points = f'<path d="M-10 7-13-7-5-1 0-10 5-1 13-7 10 7z" fill="{colors.gold}"/>'
    return _at(spot, f'<g stroke-width="1.6">{points}<path d="M-6 3H6"/></g>', 16)


def party(spot: Spot, colors: Palette) -> str:
    """A playing piece, standing on `spot`."""
    piece = "M-4-5a5.5 5.5 0 1 1 8 0q8 2 8 5-1 2-6 2l4 10H3L0 7l-3 5h-7l4-10q-5 0-6-2 0-3 8-5z"
    return _at(
        spot,
        f'<g data-party=""><path d="{piece}" stroke="{colors.floor}" stroke-width="5.5"/>'
        f'<path d="{piece}" fill="{colors.accent}" stroke-width="1.5"/></g>',
    )


def heroes(spot: Spot, addresses: Sequence[str]) -> str:
    """A round token for each hero, shoulder to shoulder."""
    step = min(29, 84 / max(1, len(addresses) - 1))
    tokens = []
    for place, address in enumerate(addresses):
        across = (place - (len(addresses) - 1) / 2) * step
        disc = '<circle r="17" fill="#f6e7bd" stroke-width="1.8"/>'
        tokens.append(_at((across, -abs(across) / 5), disc + picture((0, -1), address, False, 30)))
    return _at(spot, f'<g data-party="" pointer-events="none">{"".join(tokens)}</g>')
