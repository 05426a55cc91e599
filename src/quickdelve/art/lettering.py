"""Numbers as pen strokes, so that dice and maps look the same with any fonts or none."""

# Each sign is 10 wide and 16 high.
_STROKES = {
    "0": "M5 0C-1 0-1 16 5 16S11 0 5 0",
    "1": "M2 3 6 0V16",
    "2": "M.8 3.5C2-1.5 9.5-1 9 4.5 8.7 8 3 12 .8 16H9.5",
    "3": "M1 2C4-1.5 9 0 8.6 3.8Q8.2 7 4.5 7.4C12 8 10 20 .6 14.3",
    "4": "M7.3 16V0L0 11.5H10",
    "5": "M8.5 0H2.2L1.3 7C11.5 2.5 12.5 20.5 .8 14.8",
    "6": "M7.5 0C0 1.5-1.5 16 5 16 11 16 11 6.5 5.2 6.5Q2.5 6.5 1 9.5",
    "7": "M.5 0H9.5Q5 8 3.7 16",
    "8": "M5 7.3C0 6 0 0 5 0S10 6 5 7.3C-1 9-1 16 5 16S11 9 5 7.3",
    "9": "M2.5 16C10 14.5 11.5 0 5 0-1 0-1 9.5 4.8 9.5Q7.5 9.5 9 6.5",
    "-": "M2 8H8",
    "?": "M1 3.5C1.5-1.5 9.5-1 9 3.8 8.8 7 5 7 5 11M5 15.7V16",
    "S": "M9 1.5C3-2.5-3 4.5 5 7.8S7 18.5 .7 14.3",
}
_ADVANCE = 13


def lettering(text: str, x: float, y: float, height: float, color: str, weight: float = 2.8) -> str:
    """Digits, `?` or `S`, centered on a point. `weight` is the pen's width in sixteenths."""
    left = (3 - _ADVANCE * len(text)) / 2
    strokes = "".join(
        f'<path transform="translate({left + _ADVANCE * place:g} -8)" d="{_STROKES[sign]}"/>'
        for place, sign in enumerate(text)
    )
    return (
        f'<g transform="translate({x:g} {y:g}) scale({height / 16:.2f})" fill="none" '
        f'stroke="{color}" stroke-width="{weight:g}">{strokes}</g>'
    )
