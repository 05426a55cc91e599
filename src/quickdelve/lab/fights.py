"""The ways to ask about a fight: `solve` it or `simulate` it. Both need numpy."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, Final

from quickdelve.engine.contest import Contest
from quickdelve.lab.best import on_best_play
from quickdelve.lab.exact import exact_odds
from quickdelve.lab.odds import BUDGET, Odds, Progress
from quickdelve.lab.positions import TooLargeError
from quickdelve.lab.simulation import simulated_odds
from quickdelve.lab.table import Table

MOST_ESTIMATE_TRIALS: Final = 1_000_000


@contextmanager
def _without_collecting() -> Iterator[None]:
    """A table is a heap of tuples with no cycles, and Python would keep searching it for some."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_without_collecting()
def solve(
    contest: Contest[Any], budget: int = BUDGET, seed: int = 0, progress: Progress | None = None
) -> Odds:
    """The exact odds. Past the budget, an estimate on the contest's own tactic, labelled as one."""
    table = Table(contest)
    with suppress(TooLargeError):
        if not contest.best:
            return exact_odds(table, budget)
        return replace(exact_odds(Table(on_best_play(contest, budget)), budget), best=True)
    return simulated_odds(table, MOST_ESTIMATE_TRIALS, seed, progress, budget // 3)


@_without_collecting()
def simulate(
    contest: Contest[Any],
    trials: int,
    seed: int = 0,
    progress: Progress | None = None,
    budget: int = BUDGET,
) -> Odds:
    """An estimate from just so many fights. `budget` bounds only the search for best play."""
    best = False
    if contest.best:
        with suppress(TooLargeError):
            contest, best = on_best_play(contest, budget), True
    return replace(simulated_odds(Table(contest), trials, seed, progress), best=best)
