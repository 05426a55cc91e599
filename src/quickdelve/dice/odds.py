"""The exact distribution of an expression, in whole-number weights."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from quickdelve.dice.expressions import (
    MOST_EXPLOSIONS,
    OPERATIONS,
    Arithmetic,
    Dice,
    Expression,
    Part,
)
from quickdelve.dice.pools import ways_to_total
from quickdelve.errors import IllegalError

MOST_TOTALS = 20_000
MOST_STEPS = 3_000_000
MOST_SIDES_TO_KEEP_FROM = 100


class Odds(NamedTuple):
    """In how many ways each total comes up, lowest total first."""

    ways: Mapping[int, int]

    @property
    def mean(self) -> Fraction:
        weighted = sum(total * ways for total, ways in self.ways.items())
        return Fraction(weighted, sum(self.ways.values()))

    def chances(self) -> dict[int, Fraction]:
        every = sum(self.ways.values())
        return {total: Fraction(ways, every) for total, ways in self.ways.items()}

    def at_least(self, target: int) -> Fraction:
        reaching = sum(ways for total, ways in self.ways.items() if total >= target)
        return Fraction(reaching, sum(self.ways.values()))


def odds_of(expression: Expression) -> Odds:
    """
    >>> from quickdelve.dice.notation import parse
    >>> odds_of(parse("2d6")).at_least(7)
    Fraction(7, 12)
    """
    size = _size(expression.whole)
    if size.totals > MOST_TOTALS or size.steps > MOST_STEPS:
        raise IllegalError(
            f"`{expression.text}` has too many outcomes to work out exactly. "
            "Use fewer or smaller dice."
        )
    return Odds(dict(sorted(_ways(expression.whole).items())))


def _ways(part: Part) -> Mapping[int, int]:
    if isinstance(part, int):
        return {part: 1}
    if isinstance(part, Arithmetic):
        operation, left = OPERATIONS[part.sign], _ways(part.left)
        joined: Counter[int] = Counter()
        for second, more in _ways(part.right).items():
            for first, ways in left.items():
                joined[operation(first, second)] += ways * more
        return joined
    if part.twist:
        return _ways_with_a_twist(part)
    if part.keep < len(part.sides):
        return ways_to_total(part.sides, part.keep, part.lowest)
    counts = [1]
    for sides in part.sides:
        # Adding a die sums a window of `sides` totals, which is a difference of running sums.
        running = [0] * sides + list(accumulate(counts + [0] * (sides - 1)))
        counts = [high - low for low, high in zip(running, running[sides:], strict=False)]
    return dict(enumerate(counts, start=len(part.sides)))


def _ways_with_a_twist(dice: Dice) -> Mapping[int, int]:
    import icepool  # Slow to import, and plain dice do not need it.

    die, count = icepool.d(dice.sides[0]), len(dice.sides)
    if dice.twist == "fudge":
        die -= 2
    elif dice.twist == "explode":
        die = die.explode(depth=MOST_EXPLOSIONS)
    else:
        die = die.reroll([dice.again], depth=1 if dice.twist == "once" else "inf")
    if dice.keep == count:
        return dict((count @ die).items())
    return dict((die.lowest if dice.lowest else die.highest)(count, dice.keep).items())


class _Size(NamedTuple):
    """Judged before any work is done, so that a refusal is immediate."""

    steps: int
    totals: int
    low: int
    high: int


def _size(part: Part) -> _Size:
    if isinstance(part, int):
        return _Size(0, 1, part, part)
    if isinstance(part, Arithmetic):
        left, right = _size(part.left), _size(part.right)
        ends = [OPERATIONS[part.sign](one, other) for one in left[2:] for other in right[2:]]
        pairs = left.totals * right.totals
        totals = min(pairs, max(ends) - min(ends) + 1)
        return _Size(left.steps + right.steps + pairs, totals, min(ends), max(ends))
    count, largest = len(part.sides), max(part.sides)
    reach = MOST_EXPLOSIONS + 1 if part.twist == "explode" else 1
    high = sum(sorted(part.sides)[-part.keep :]) * reach
    totals = high - part.keep + 1
    steps = totals * (count // 2) * (largest * reach if part.twist else 1)
    if part.keep < count:
        steps += totals * largest * count**2 if largest <= MOST_SIDES_TO_KEEP_FROM else MOST_STEPS
    return _Size(steps, totals, part.keep, high)
