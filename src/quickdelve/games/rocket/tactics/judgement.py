"""Which option is best in a fight with nothing after it.

Rules of thumb miss too much of who should shoot, heal and roll, and solving a fight takes seconds.
So a small neural network, fitted to best play by benchmarks/fit_tactics.py, scores their facts.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Final

import numpy as np

from quickdelve.engine import Option
from quickdelve.games.rocket.rules.encounter import Encounter
from quickdelve.games.rocket.tactics.facts import Facts

WEIGHTS: Final = Path(__file__).with_suffix(".json")


def best_of(scene: Encounter, options: Sequence[Option]) -> Option:
    if len(options) == 1:
        return options[0]
    facts = Facts(scene)
    rows = np.array([facts.of_an_option(option) for option in options], float)
    # Rounded, so that the first of equal options is taken on every machine.
    found = scores(_weights(), np.array(facts.of_the_fight(), float), rows).round(6)
    return options[int(found.argmax())]


def scores(weights: dict[str, Any], fight: Any, options: Any) -> Any:
    """A score for each row of `options`. It uses only operators, which the fit can trace."""
    first = fight @ weights["fight"] + options @ weights["option"] + weights["first bias"]
    second = (first * (first > 0)) @ weights["second"] + weights["second bias"]
    return (second * (second > 0)) @ weights["score"]


@cache
def _weights() -> dict[str, Any]:
    return {name: np.array(part) for name, part in json.loads(WEIGHTS.read_text("utf-8")).items()}
