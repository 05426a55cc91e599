"""Figures as people say them."""

from collections.abc import Sequence
from typing import Final

from quickdelve.errors import MalformedError
from quickdelve.lab.means import Mean

SECONDS_A_ROLL: Final = 20.0
MOST_SECONDS: Final = 600


def check_seconds(seconds: float) -> None:
    if not 0 < seconds <= MOST_SECONDS:
        raise MalformedError(
            f"A roll cannot take {seconds:g} seconds; give more than 0 and at most {MOST_SECONDS}."
        )


def percent(chance: float) -> str:
    """Never 0% or 100% for something that can happen, or can fail.

    >>> [percent(chance) for chance in (0, 0.0002, 0.021, 0.688, 0.9984, 0.99999, 1)]
    ['0%', 'under 0.1%', '2.1%', '69%', '99.8%', 'over 99.9%', '100%']
    """
    if chance in (0, 1):
        return f"{chance:.0%}"
    if not 0.001 <= chance <= 0.999:
        return "under 0.1%" if chance < 0.5 else "over 99.9%"
    return f"{chance:.0%}" if 0.1 <= chance <= 0.95 else f"{chance:.1%}"


def rough(number: float) -> str:
    """
    >>> [rough(number) for number in (1.881, 11.64, 131.6, 12345.6)]
    ['1.9', '11.6', '132', '12,346']
    """
    return f"{number:.1f}" if number < 100 else f"{number:,.0f}"


def signed(change: Mean, scale: float = 1) -> str:
    """A change with its margin, to as many places as that margin needs.

    >>> signed(Mean(0.0412, 0.019), 100), signed(Mean(-0.123, 0.081)), signed(Mean(-0.001, 0.04))
    ('+4.1 ± 1.9', '-0.12 ± 0.08', '0.00 ± 0.04')
    """
    value, error = change.value * scale, change.error * scale
    places = 1 if error >= 0.95 else 2 if error >= 0.0095 else 3
    sign = "+" if round(value, places) else ""
    return f"{round(value, places) or 0:{sign}.{places}f} ± {error:.{places}f}"


def time_left(seconds: float | None) -> str:
    """
    >>> [time_left(seconds) for seconds in (None, 4, 27, 70, 500)]
    ['', 'Nearly done', 'About 30 seconds to go', 'About a minute to go', 'About 8 minutes to go']
    """
    if seconds is None:
        return ""
    if seconds < 55:
        return f"About {round(seconds, -1):.0f} seconds to go" if seconds > 5 else "Nearly done"
    return f"About {f'{seconds / 60:.0f} minutes' if seconds >= 90 else 'a minute'} to go"


def paragraphs(*each: Sequence[str]) -> str:
    return "\n\n".join("\n".join(lines) for lines in each if lines)
