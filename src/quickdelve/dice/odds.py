"""The exact distribution of an expression, in whole-number weights."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from quickdelve.dice.notation import Expression, Term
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
    if _too_large(expression):
        raise IllegalError(
            f"`{expression.text}` has too many outcomes to work out exactly. "
            "Use fewer or smaller dice."
        )
    ways: Mapping[int, int] = {expression.modifier: 1}
    for term in expression.terms:
        joined: Counter[int] = Counter()
        for added, more in _ways_of(term).items():
            for total, before in ways.items():
                joined[total + added * term.times] += before * more
        ways = joined
    return Odds(dict(sorted(ways.items())))


def _ways_of(term: Term) -> Mapping[int, int]:
    if term.keep < len(term.dice):
        return ways_to_total(term.dice, term.keep, term.lowest)
    ways = [1]
    for sides in term.dice:
        # Adding a die sums a window of `sides` totals, which is a difference of running sums.
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [high - low for low, high in zip(running, running[sides:], strict=False)]
    return dict(enumerate(ways, start=len(term.dice)))


def _too_large(expression: Expression) -> bool:
    """Judged before any work is done, so that a refusal is immediate."""
    steps, totals, span = 0, 1, 1
    for term in expression.terms:
        own = sum(sorted(term.dice)[-term.keep :]) - term.keep + 1
        steps += own * (len(term.dice) // 2 + totals)
        if term.keep < len(term.dice):
            if max(term.dice) > MOST_SIDES_TO_KEEP_FROM:
                return True
            steps += own * max(term.dice) * len(term.dice) ** 2
        span += (own - 1) * abs(term.times)
        totals = min(totals * own, span)
    return totals > MOST_TOTALS or steps > MOST_STEPS
