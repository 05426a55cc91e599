"""A handful of dice, of which the highest few may count."""

from collections.abc import Mapping, Sequence
from functools import lru_cache


def highest(faces: Sequence[int], keep: int) -> tuple[int, ...]:
    """The places of the highest faces, in the order the dice were named.

    >>> highest([2, 6, 4], keep=2)
    (1, 2)
    """
    best_first = sorted(range(len(faces)), key=lambda place: -faces[place])
    return tuple(sorted(best_first[:keep]))


@lru_cache(maxsize=4096)
def ways_to_total(dice: tuple[int, ...], keep: int, lowest: bool = False) -> Mapping[int, int]:
    """In how many ways the highest (or `lowest`) `keep` of these dice make each total."""
    if len(dice) == 1:
        return dict.fromkeys(range(1, dice[0] + 1), 1)
    import icepool  # Slow to import, and a lone die does not need it.

    pool = icepool.Pool([icepool.d(sides) for sides in dice])
    return dict((pool.lowest(keep) if lowest else pool.highest(keep)).sum().items())
