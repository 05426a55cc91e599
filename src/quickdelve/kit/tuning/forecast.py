"""How heavy the boss must be for the whole adventure to be won as often as was asked.

A boss's *weight* is the log-odds that it beats the party that it is rehearsed against.
Rehearsals cannot know all that the way there takes and gives. So two logistic curves, fitted to
played adventures by benchmarks/fit_difficulty.py, give the chance to reach the boss and the chance
then to beat one of any weight.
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

_SUREST: Final = 0.985
_WEIGHTS: Final = (-5.0, 3.0)


class Forecast(NamedTuple):
    """Coefficients, by the names that `terms` gives.

    `reach` gives the log-odds of reaching the boss, `even` the weight of a boss that is beaten half
    the time, and `steep` the log of how fast the log-odds fall with weight. `known` is the range
    of each trait in the adventures that were played.
    """

    reach: Mapping[str, float]
    even: Mapping[str, float]
    steep: Mapping[str, float]
    known: Mapping[str, tuple[float, float]]

    def boss_weight(self, traits: Traits, difficulty: str, target: float) -> float:
        # A curve says nothing of parties beyond those that it was fitted to.
        traits = {name: _within(value, *self.known[name]) for name, value in traits.items()}
        values = terms(traits, difficulty)
        reach, even, steep = (
            sum(curve[name] * value for name, value in values.items())
            for curve in (self.reach, self.even, self.steep)
        )
        needed = min(_SUREST, target * (1 + exp(-reach)))
        return _within(even - log(needed / (1 - needed)) / exp(steep), *_WEIGHTS)


def terms(traits: Traits, difficulty: str) -> dict[str, float]:
    """Each trait may count for more or less as the dungeon gets harsher."""
    harshness = HARSHNESS[difficulty]
    harsher = {f"{name}, if harsher": value * harshness for name, value in traits.items()}
    return {"base": 1, **{name: name == difficulty for name in HARSHNESS}, **traits, **harsher}


def path_of(game: str) -> Path:
    return Path(__file__).parent / f"{game}.json"


@cache
def forecast_of(game: str) -> Forecast:
    return Forecast(**json.loads(path_of(game).read_text("utf-8")))


def _within(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))
