"""Versions of one room from mild to savage, and how to find the one with a given toll."""

from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from math import log
from random import Random
from typing import Final, Generic, NamedTuple, Self, TypeVar

from quickdelve.kit.tuning.balance import Balance

Version = TypeVar("Version")

_WORTH_A_RUNG: Final = 1.04
_NEAR: Final = 0.4
"""A rehearsal counts half as much when its rung's toll is this far off, in natural logs."""
_LONGEST_STEP: Final = 2.5


class Measured(NamedTuple):
    """The mean toll of some takes, and how many of them were won."""

    toll: float
    wins: int = 0


class Ladder(NamedTuple, Generic[Version]):
    """`tolls` rise from each version to the next."""

    tolls: tuple[float, ...]
    versions: tuple[Version, ...]

    def gauged(
        self,
        wanted: float,
        measure: Callable[[Version, int], Measured],
        takes: Sequence[int],
        balance: Balance | None = None,
    ) -> Self:
        """With its tolls corrected by rehearsals near the wanted one, so many takes at a time.

        A rule of thumb knows the order of the rungs. Only the rules know what a twist, a talent or
        a house rule makes of them. With a `balance`, the takes that were won count too.
        """
        tried: list[tuple[float, Measured, int]] = []
        scale = 1.0
        for times in takes:
            rung = self._nearest(wanted / scale)
            tried.append((self.tolls[rung], measure(self.versions[rung], times), times))
            # A lucky take or two must not send the search to the far end of the ladder.
            least = scale / _LONGEST_STEP
            scale = max(least, _scale(tried, self.tolls[rung]))
            if balance:
                played = [(toll * scale, found.wins, count) for toll, found, count in tried]
                scale = max(least, scale * balance.correction(played))
        return self._replace(tolls=tuple(toll * scale for toll in self.tolls))

    def pick(self, wanted: float, random: Random) -> Version:
        """One of the two rungs around the wanted toll, so that on average it is met."""
        above = bisect(self.tolls, wanted)
        if above in (0, len(self.tolls)):
            return self.versions[max(0, above - 1)]
        low, high = self.tolls[above - 1 : above + 1]
        return self.versions[above - (random.random() > (wanted - low) / (high - low))]

    def toll_of(self, version: Version) -> float:
        return self.tolls[self.versions.index(version)]

    def _nearest(self, toll: float) -> int:
        return min(range(len(self.tolls)), key=lambda rung: abs(log(self.tolls[rung] / toll)))


def ladder_of(
    written: Version,
    milder: Iterable[Version],
    fiercer: Iterable[Version],
    guess: Callable[[Version], float],
) -> Ladder[Version]:
    """Both series lead away from the written version. A step that changes little is no rung."""
    rungs = [(guess(written), written)]
    for version in milder:
        if (toll := guess(version)) * _WORTH_A_RUNG < rungs[0][0]:
            rungs.insert(0, (toll, version))
    for version in fiercer:
        if (toll := guess(version)) > rungs[-1][0] * _WORTH_A_RUNG:
            rungs.append((toll, version))
    return Ladder(*zip(*rungs, strict=True))


def _scale(tried: Sequence[tuple[float, Measured, int]], around: float) -> float:
    """Measured tolls for each guessed one."""
    found = weights = 0.0
    for guessed, measured, times in tried:
        weight = times / (1 + (log(guessed / around) / _NEAR) ** 2)
        found += weight * measured.toll / guessed
        weights += weight
    return found / weights
