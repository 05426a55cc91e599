"""A roll names physical dice and reads their faces. Play and odds share that one reading."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import Final, NamedTuple

from quickdelve.dice.pools import highest, ways_to_total
from quickdelve.errors import IllegalError

AGAIN: Final = "again"
"""The outcome of a face that stands for nothing. The game asks for the same roll again."""


class Band(NamedTuple):
    """Totals up to `most` have this outcome. A roll's last band also takes every higher total."""

    most: int
    outcome: int | str


class Reason(NamedTuple):
    """One term of a roll, so that a result can say why: ("Fight", 2)."""

    label: str
    amount: int = 0


class Thrown(NamedTuple):
    """The dice as they fell. Rules see only the outcome; the journal keeps the rest."""

    faces: tuple[int, ...]
    kept: tuple[int, ...]
    total: int
    outcome: int | str


class Roll(NamedTuple):
    """Roll `dice` (their numbers of sides), keep some, add `modifier` and look up the band.

    With no bands the outcome is the total. With `keep` at 0 every die counts.
    """

    purpose: str
    dice: tuple[int, ...]
    bands: tuple[Band, ...] = ()
    keep: int = 0
    modifier: int = 0
    actor: str = ""
    target: str = ""
    using: str = ""
    reasons: tuple[Reason, ...] = ()

    @property
    def counted(self) -> int:
        """How many of the dice count."""
        return min(self.keep or len(self.dice), len(self.dice))

    def read(self, faces: Sequence[int], kept: Sequence[int] | None = None) -> Thrown:
        """Read faces, whoever rolled them. `kept` picks dice by place, instead of the highest."""
        if len(faces) != len(self.dice):
            names = ", ".join(f"d{sides}" for sides in self.dice)
            raise IllegalError(f"This roll needs one face for each of {names}; got {len(faces)}.")
        for face, sides in zip(faces, self.dice, strict=True):
            if not 1 <= face <= sides:
                raise IllegalError(f"A d{sides} cannot show {face}; give a face from 1 to {sides}.")
        if kept is None:
            kept = highest(faces, self.counted)
        elif len(kept) != self.counted or len({*kept} & {*range(len(faces))}) != self.counted:
            raise IllegalError(f"Keep exactly {self.counted} of the {len(faces)} dice.")
        total = sum(faces[place] for place in kept) + self.modifier
        return Thrown(tuple(faces), tuple(sorted(kept)), total, _outcome(self.bands, total))

    def read_sum(self, counted: int) -> Thrown:
        """Read what the dice that count add up to, from a player who gives no faces."""
        if counted not in self.sums:
            least, most = self.sums[0], self.sums[-1]
            raise IllegalError(f"These dice cannot make {counted}; give {least} to {most}.")
        total = counted + self.modifier
        return Thrown((), (), total, _outcome(self.bands, total))

    @property
    def sums(self) -> range:
        """All that the dice that count can add up to, before the modifier."""
        return range(self.counted, sum(sorted(self.dice)[-self.counted :]) + 1)

    def throw(self, random: Random) -> tuple[int, ...]:
        return tuple(random.randint(1, sides) for sides in self.dice)

    def odds(self) -> tuple[tuple[int | str, Fraction], ...]:
        """Each outcome that can happen, with its exact chance, when the highest dice are kept."""
        return _odds(self.dice, self.counted, self.modifier, self.bands)

    def chance(self, *outcomes: int | str) -> Fraction:
        return sum((chance for outcome, chance in self.odds() if outcome in outcomes), Fraction())


def pick_one(purpose: str, count: int, actor: str = "") -> Roll:
    """An even pick among `count` things on a die that people own. The outcome is 0, 1, 2…"""
    sides = next((sides for sides in (6, 12, 20) if count <= sides), count)
    width = sides // count
    bands = [Band(width * (place + 1), place) for place in range(count)]
    if sides % count:
        bands.append(Band(sides, AGAIN))
    return Roll(purpose, (sides,), tuple(bands), actor=actor)


def _outcome(bands: tuple[Band, ...], total: int) -> int | str:
    for band in bands:
        if total <= band.most:
            return band.outcome
    return bands[-1].outcome if bands else total


@lru_cache(maxsize=65536)
def _odds(
    dice: tuple[int, ...], keep: int, modifier: int, bands: tuple[Band, ...]
) -> tuple[tuple[int | str, Fraction], ...]:
    ways: Counter[int | str] = Counter()
    for total, count in ways_to_total(tuple(sorted(dice)), keep).items():
        ways[_outcome(bands, total + modifier)] += count
    everything = ways.total()
    return tuple((outcome, Fraction(count, everything)) for outcome, count in ways.items())
