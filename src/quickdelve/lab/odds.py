"""What the lab says of a fight, and how sure it is."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from math import sqrt
from typing import Final, Literal, TypeAlias

Progress: TypeAlias = Callable[[int, int], None]
"""Told how much is done, and out of how much."""

BUDGET: Final = 150_000
"""Moves that the rules may be asked about. Counting moves, not seconds, keeps answers the same
on every machine."""

MOST_ROLLS: Final = 5000
"""The lab stops watching a fight here, after more than a day at the table."""

Z_95: Final = 1.959964


@dataclass(frozen=True)
class Odds:
    """`rounds` and `rolls` are means, and `by_rounds[n]` is the chance of lasting just n rounds.

    `error` bounds `win`. It includes `unfinished`, the share of fights not followed to their end.
    `falls` is each hero's chance to be down at the end, and `by_fallen[n]` the chance that n are.
    `best` is true only if best play was asked for and found.
    """

    method: Literal["exact", "estimate"]
    error: float
    win: float
    lose: float
    stalemate: float
    unfinished: float
    rounds: float
    rolls: float
    by_rounds: tuple[float, ...]
    by_rolls: tuple[float, ...]
    falls: tuple[float, ...]
    by_fallen: tuple[float, ...]
    rounds_error: float = 0.0
    rolls_error: float = 0.0
    trials: int = 0
    best: bool = False


def margin(successes: float, trials: int) -> float:
    """How far the true share may lie from the one seen, with 95% confidence.

    This is Wilson's interval, which stays honest when nearly every fight is won.

    >>> round(margin(500, 1000), 3), round(margin(1000, 1000), 4)
    (0.031, 0.0038)
    """
    seen, pull = successes / trials, Z_95**2 / trials
    centre = (seen + pull / 2) / (1 + pull)
    half = sqrt(pull * seen * (1 - seen) + pull**2 / 4) / (1 + pull)
    return abs(centre - seen) + half


def mean_and_margin(counts: Mapping[int, int]) -> tuple[float, float]:
    """The mean of values seen so many times each, and its 95% half-width."""
    trials = sum(counts.values())
    mean = sum(value * count for value, count in counts.items()) / trials
    squares = sum((value - mean) ** 2 * count for value, count in sorted(counts.items()))
    return mean, Z_95 * sqrt(squares / max(1, trials - 1) / trials)


def shares(counts: Mapping[int, int]) -> tuple[float, ...]:
    """The share of each value from 0 up."""
    trials = sum(counts.values())
    return tuple(counts.get(value, 0) / trials for value in range(max(counts) + 1))


def who_falls(
    endings: Iterable[tuple[tuple[bool, ...], float]], heroes: int
) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """`falls` and `by_fallen`, from who is down at each ending and that ending's chance."""
    falls, by_fallen = [0.0] * heroes, [0.0] * (heroes + 1)
    for fallen, chance in endings:
        by_fallen[sum(fallen)] += chance
        for place, down in enumerate(fallen):
            falls[place] += chance * down
    return tuple(falls), tuple(by_fallen)


def percentile(chances: Iterable[float], share: float) -> int:
    """The least value that this share of a distribution does not pass.

    >>> percentile([0, 0.5, 0.3, 0.2], 0.75)
    2
    """
    value, so_far = 0, 0.0
    for value, chance in enumerate(chances):
        so_far += chance
        if so_far >= share - 1e-12:
            return value
    return value
