"""Best play: at every choice, the option with the highest chance to win."""

from dataclasses import replace
from typing import Any, Final

import numpy as np

from quickdelve.engine.contest import Contest
from quickdelve.lab.odds import MOST_ROLLS
from quickdelve.lab.positions import Kind, TooLargeError
from quickdelve.lab.table import Numbers, Table

_SETTLED: Final = 1e-13


def on_best_play(contest: Contest[Any], budget: int) -> Contest[Any]:
    """The same fight with the best tactic there is. Raises TooLargeError past `budget` moves."""
    table = Table(contest, choosing=True)
    table.follow_all(budget)
    best = _best_moves(table).tolist()
    choices = np.flatnonzero(table.arrays.kind == Kind.CHOICE).tolist()
    options = {table.states[at]: table.answers[best[at]] for at in choices}
    return replace(contest, tactic=lambda state, _: options[state], best=False)


def _best_moves(table: Table) -> Numbers:
    """Raise each position's chance to win from nothing, until no chance rises any more.

    A choice changes only for a gain. Otherwise waiting for ever could tie with winning.
    """
    moves = table.arrays
    going = np.flatnonzero(moves.kind < Kind.WON)
    starts, is_choice = moves.first[going], moves.kind[going] == Kind.CHOICE
    wins = (moves.kind == Kind.WON).astype(float)
    best = moves.first[:-1].copy()
    if not len(going):
        return best
    for _ in range(MOST_ROLLS):
        worth = wins[moves.target] * moves.chance
        risen = wins.copy()
        risen[going] = np.where(
            is_choice, np.maximum.reduceat(worth, starts), np.add.reduceat(worth, starts)
        )
        gained = risen > wins + _SETTLED
        if not gained.any():
            return best
        # Backwards, so that the first of equal options is written last and stays.
        better = np.flatnonzero(gained[moves.source] & (worth == risen[moves.source]))[::-1]
        best[moves.source[better]] = better
        wins = np.where(gained, risen, wins)
    raise TooLargeError
