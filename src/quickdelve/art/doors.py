"""Each room's door has a color and a sign of its own, for a child to pick it by: `door:3`."""

from typing import Final

_COLORS: Final = ("#dd5240", "#4f8fd6", "#4f9c69", "#8a66c9", "#f0923a", "#f08bb4")
_SIGNS: Final = {
    "star": "M0-12l3.6 7.6 8.4 1-6.2 5.8 1.7 8.3L0 6.6l-7.5 4.1 1.7-8.3L-12-3.4l8.4-1z",
    "moon": "M4-11a11 11 0 1 0 7 16A10 10 0 0 1 4-11z",
    "heart": "M0 11C-20-2-8-16 0-5 8-16 20-2 0 11z",
    "lightning": "M5-13-8 2h7l-4 11L9-3H2z",
    "fish": "M-12 0Q-3-12 6-2l6-5V7L6 2Q-3 12-12 0zM-6-1h.1",
    "tree": "M0-13l7 10H3l8 10H2v6h-4V7h-9l8-10h-4z",
}


def door_picture(room: int) -> str:
    return f"door:{room}"


def door_sign(room: int) -> str:
    return list(_SIGNS)[room % len(_SIGNS)]


def door_svg(room: int) -> str:
    # When the signs come round again, they do so in other colors.
    color = _COLORS[(room + room // len(_SIGNS)) % len(_COLORS)]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 72 72" stroke="#2b2118" '
        'stroke-width="2" stroke-linecap="round" stroke-linejoin="round">'
        '<path fill="#b9ab94" d="M12 66V29a24 24 0 0 1 48 0v37z"/>'
        f'<path fill="{color}" d="M17 66V29a19 19 0 0 1 38 0v37z"/>'
        '<path stroke-width="1" opacity=".35" d="M27 13v53M36 10v56M45 13v53"/>'
        '<circle cx="49" cy="53" r="2.5" fill="#ffcf4a" stroke-width="1.4"/>'
        '<path fill="#fffaf0" stroke-width="1.5" transform="translate(36 34) scale(1.15)" '
        f'd="{_SIGNS[door_sign(room)]}"/></svg>'
    )
