"""A handful of dice, of which the highest few may count."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

_HANDFUL = 12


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
    if keep == 2 and not lowest and len(dice) <= _HANDFUL and max(dice) <= 20:
        return _ways_for_the_best_two(dice)
    import icepool  # Slow to import, and the games' own rolls do not need it.

    pool = icepool.Pool([icepool.d(sides) for sides in dice])
    return dict((pool.lowest(keep) if lowest else pool.highest(keep)).sum().items())


def _ways_for_the_best_two(dice: tuple[int, ...]) -> Mapping[int, int]:
    """Lowest total first, as icepool has them."""
    pairs = Counter({(0, 0): 1})
    for sides in dice:
        before, pairs = pairs, Counter()
        for (best, second), ways in before.items():
            for face in range(1, sides + 1):
                pairs[(face, best) if face > best else (best, max(second, face))] += ways
    totals: Counter[int] = Counter()
    for pair, ways in pairs.items():
        totals[sum(pair)] += ways
    return dict(sorted(totals.items()))
