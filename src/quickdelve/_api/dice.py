"""`roll` and `odds`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random

from quickdelve.dice.notation import parse
from quickdelve.dice.odds import odds_of


@dataclass(frozen=True, kw_only=True)
class Roll:
    """`dice` are the faces in the order of the expression, and `kept` says which of them count."""

    total: int
    dice: tuple[int, ...]
    kept: tuple[bool, ...]


@dataclass(frozen=True, kw_only=True)
class DiceOdds:
    """`distribution` has the chance of each total, lowest first."""

    mean: Fraction
    distribution: Mapping[int, Fraction] = field(hash=False)

    def at_least(self, target: int) -> Fraction:
        """The chance to meet or beat a target."""
        reaching = (chance for total, chance in self.distribution.items() if total >= target)
        return sum(reaching, Fraction())


def roll(expression: str, *, seed: int | None = None) -> Roll:
    """Roll dice. A seed gives the same faces as `quickdelve roll --seed`.

    >>> roll("4d6kh3", seed=1)
    Roll(total=10, dice=(2, 5, 1, 3), kept=(True, True, False, True))
    """
    total, dice = parse(expression).roll(Random(seed))
    return Roll(
        total=total, dice=tuple(die.face for die in dice), kept=tuple(die.kept for die in dice)
    )


def odds(expression: str) -> DiceOdds:
    """The exact odds of a roll.

    >>> odds("2d6").at_least(7)
    Fraction(7, 12)
    >>> odds("{d8,d6,d4}kh2").distribution[14]
    Fraction(1, 48)
    """
    found = odds_of(parse(expression))
    return DiceOdds(mean=found.mean, distribution=found.chances())
