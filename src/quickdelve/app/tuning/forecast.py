"""How heavy the boss must be for the whole adventure to be won as often as was asked.

Two logistic curves, fitted to played adventures by benchmarks/fit_difficulty.py, give the chance
to reach the boss and the chance to beat it. A boss's *weight* is the natural log of its toll for
each life that the party set out with.
"""

import json
from collections.abc import Mapping
from functools import cache
from math import exp, log
from pathlib import Path
from typing import Final, NamedTuple, TypeAlias

Traits: TypeAlias = Mapping[str, float]
"""A few numbers that describe a party, its house rules and its dungeon."""

HARSHNESS: Final = {"gentle": -1, "fair": 0, "brutal": 1}
WEIGHT: Final = "weight"

_SUREST: Final = 0.985
_WEIGHTS: Final = (-2.5, 2.0)


class Forecast(NamedTuple):
    """Coefficients by the names that `terms` gives. `known` is the range fitted for each trait."""

    reach: Mapping[str, float]
    beat: Mapping[str, float]
    known: Mapping[str, tuple[float, float]]

    def boss_weight(self, traits: Traits, difficulty: str, target: float) -> float:
        # A curve says nothing of parties beyond those that it was fitted to.
        traits = {name: _within(value, *self.known[name]) for name, value in traits.items()}
        reached = 1 / (1 + exp(-_sum(self.reach, terms(traits, difficulty))))
        needed = min(_SUREST, target / reached)
        at_0, at_1 = (_sum(self.beat, terms(traits, difficulty, weight)) for weight in (0, 1))
        return _within((log(needed / (1 - needed)) - at_0) / (at_1 - at_0), *_WEIGHTS)


def terms(traits: Traits, difficulty: str, weight: float | None = None) -> dict[str, float]:
    """Each trait may count for more or less as the dungeon gets harsher."""
    harshness = HARSHNESS[difficulty]
    found = {name: float(name == difficulty) for name in HARSHNESS} | dict(traits)
    found |= {f"{name}, if harsher": value * harshness for name, value in traits.items()}
    if weight is not None:
        found |= {WEIGHT: weight, f"{WEIGHT}, if harsher": weight * harshness}
    return found


def path_of(game: str) -> Path:
    return Path(__file__).parent / f"{game}.json"


@cache
def forecast_of(game: str) -> Forecast:
    return Forecast(**json.loads(path_of(game).read_text("utf-8")))


def _sum(coefficients: Mapping[str, float], values: Mapping[str, float]) -> float:
    return sum(coefficients[name] * value for name, value in values.items())


def _within(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))
