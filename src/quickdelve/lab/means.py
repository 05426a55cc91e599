"""Means with their margins, kept as running sums so that memory does not grow with the trials."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from math import sqrt
from typing import Any, NamedTuple

from quickdelve.lab.odds import Z_95


class Mean(NamedTuple):
    """`error` is the 95% half-width."""

    value: float
    error: float

    @property
    def is_clear(self) -> bool:
        """Whether it is too far from zero to be put down to luck."""
        return abs(self.value) > self.error


@dataclass
class Sums:
    """Any number of measures, of which each trial gives some. One that is left out is 0."""

    trials: int = 0
    _sums: Counter[Any] = field(default_factory=Counter)
    _squares: Counter[Any] = field(default_factory=Counter)

    def add(self, trial: Mapping[Any, float]) -> None:
        self.trials += 1
        self._sums.update(trial)
        self._squares.update({name: value * value for name, value in trial.items()})

    @classmethod
    def of(cls, parts: Iterable["Sums"]) -> "Sums":
        whole = cls()
        for part in parts:
            whole.trials += part.trials
            whole._sums.update(part._sums)
            whole._squares.update(part._squares)
        return whole

    def names(self) -> list[Any]:
        return [*self._sums]

    def total(self, name: Hashable) -> float:
        return self._sums[name]

    def mean(self, name: Hashable, step: float = 1) -> Mean:
        """A change of one `step` that is too rare to have been seen is within the margin too.

        >>> sums = Sums()
        >>> for hearts in [0] * 100:
        ...     sums.add({"hearts": hearts})
        >>> round(sums.mean("hearts").error, 3)
        0.038
        """
        value = self._sums[name] / self.trials
        spread = max(0, self._squares[name] - self.trials * value**2) / max(1, self.trials - 1)
        return Mean(value, max(Z_95 * sqrt(spread / self.trials), step * Z_95**2 / self.trials))
