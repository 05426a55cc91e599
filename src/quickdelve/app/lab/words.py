"""Figures as people say them."""

from typing import Final

SECONDS_A_ROLL: Final = 20.0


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
