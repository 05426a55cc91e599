"""Fit the forecast that sets each boss's weight, by playing random parties on the real rules.

python benchmarks/fit_difficulty.py GAME --runs runs.jsonl [--parties 300] [--seed 0] [--usual]

Each party plays a few dungeons of one theme, with a boss somewhat lighter or heavier than today's
forecast asks for. The results are added to the file of runs, and the forecast is fitted to all of
that file. Start a new file after changing the rules, the tactics, the scenes or a plan.

With --usual, 3 to 5 heroes play five rooms on brutal with no house rules. Those rules and that
length are the defaults, and brutal shows an error most plainly.
"""

import argparse
import gc
import json
from collections.abc import Callable
from pathlib import Path
from random import Random
from unittest.mock import patch

import numpy as np
from difficulty_parties import PARTIES
from random_parties import random_setup
from tuning_runs import adventures

from quickdelve.kit.tuning.forecast import HARSHNESS, Forecast, path_of, terms
from quickdelve.lab.spread import spread

ADVENTURES_A_PARTY = 30
JITTER = 0.5
FREAK = 2
"""Standard deviations."""
SPREADS = {"reach": (0.4, 0.7, 0.2), "even": (0.3, 0.4, 0.08), "steep": (0.1, 0.12, 0.01)}
"""Priors, which hold a coefficient near 0 unless the runs say otherwise: for a difficulty, for a
trait, and for what a trait adds when the dungeon is harsher."""


def run(piece: tuple[str, str, bool]) -> dict:
    """One party's adventures, with the traits and the weight that its bosses were given."""
    game, seed, usual = piece
    gc.freeze()
    random = Random(seed)
    setup, jitter = random_setup(game, random, usual), random.gauss(0, JITTER)
    forecast, found = Forecast.boss_weight, {"seed": seed, "setup": setup}

    def jittered(self: Forecast, traits: dict, difficulty: str, target: float) -> float:
        found.setdefault("traits", {name: float(value) for name, value in traits.items()})
        return found.setdefault("weight", forecast(self, traits, difficulty, target) + jitter)

    # Across so many parties, one rehearsal of each boss is enough.
    with (
        patch.object(Forecast, "boss_weight", jittered),
        patch(f"quickdelve.app.{game}.fitting._SEEDS", 1),
    ):
        played = list(adventures(game, setup, ADVENTURES_A_PARTY, seed))
    return found | {
        "played": len(played),
        "reached": sum(one.state.dungeon.boss is not None for one in played),
        "won": sum(one.outcome == "won" for one in played),
        "rolls": sum(one.rolls for one in played) / len(played),
    }


def fitted(
    curves: tuple[str, ...], logits: Callable, names: list[str], hits: list[int], tries: list[int]
) -> dict[str, dict[str, float]]:
    """The likeliest coefficients under the priors, by Fisher scoring.

    `logits` gives the log-odds of each run for some coefficients, and their gradient.
    """
    kinds = [0 if name in HARSHNESS else 2 if "harsher" in name else 1 for name in names]
    spreads = [[5, *(SPREADS[curve][kind] for kind in kinds[1:])] for curve in curves]
    prior, y, n = np.diag(np.ravel(spreads) ** -2.0), np.array(hits), np.array(tries)
    found = np.zeros(len(prior))
    for _ in range(200):
        logit, gradient = logits(*np.split(found, len(curves)))
        p = 1 / (1 + np.exp(-logit))
        # One party's adventures share their scenes, so they say less than so many loose ones.
        # A freak run, where one scene undid a party, counts for less still (Huber's weights).
        misses = (y - n * p) ** 2 / (n * p * (1 - p))
        scatter = max(1, np.mean(np.minimum(misses, (2 * FREAK) ** 2)))
        trust = np.minimum(1, FREAK / np.sqrt(misses + 1e-9)) / scatter
        curvature = (gradient.T * (trust * n * p * (1 - p))) @ gradient + prior
        slope = gradient.T @ (trust * (y - n * p)) - prior @ found
        found += 0.2 * np.linalg.solve(curvature, slope)
    print(
        f"{' and '.join(curves)}: the runs vary {scatter:.2f} times as much as their dice explain"
    )
    parts = zip(curves, np.split(found.round(3), len(curves)), strict=True)
    return {curve: dict(zip(names, part.tolist(), strict=True)) for curve, part in parts}


def fit(runs: list[dict]) -> Forecast:
    runs = [one for one in runs if one["reached"]]
    rows = [terms(one["traits"], one["setup"]["difficulty"]) for one in runs]
    names, x = list(rows[0]), np.array([list(row.values()) for row in rows], float)
    played, reached, won, weight, traits = (
        [one[key] for one in runs] for key in ("played", "reached", "won", "weight", "traits")
    )

    def beats(even: np.ndarray, steep: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        slope = np.exp(x @ steep)
        logit = slope * (x @ even - weight)
        return logit, np.hstack([x * slope[:, None], x * logit[:, None]])

    seen = {name: [round(one[name], 3) for one in traits] for name in traits[0]}
    return Forecast(
        **fitted(("reach",), lambda reach: (x @ reach, x), names, reached, played),
        **fitted(("even", "steep"), beats, names, won, reached),
        known={name: (min(values), max(values)) for name, values in seen.items()},
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(PARTIES))
    parser.add_argument("--runs", type=Path, required=True)
    parser.add_argument("--parties", type=int, default=300)
    parser.add_argument("--seed", default="0")
    parser.add_argument("--usual", action="store_true")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    pieces = [(asked.game, f"fit {asked.seed}/{n}", asked.usual) for n in range(asked.parties)]
    with asked.runs.open("a") as file:
        file.writelines(json.dumps(one) + "\n" for one in spread(run, pieces, asked.jobs))
    runs = [json.loads(line) for line in asked.runs.read_text().splitlines()]
    path_of(asked.game).write_text(json.dumps(fit(runs)._asdict(), indent=1) + "\n")
    print(f"Fitted to {len(runs)} parties and {sum(one['played'] for one in runs)} adventures.")


if __name__ == "__main__":
    main()
