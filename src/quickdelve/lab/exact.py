"""Exact odds on a fixed tactic: pour the whole chance in at the start, and see where it runs."""

from collections import defaultdict
from typing import Final, NamedTuple

import numpy as np

from quickdelve.lab.odds import MOST_ROLLS, Odds, who_falls
from quickdelve.lab.positions import Kind, TooLargeError
from quickdelve.lab.table import UNKNOWN, Chances, Numbers, Table

MOST_ERROR: Final = 1e-6
"""An answer is called exact only if the chance that was not followed is below this."""

_MOST_DROPPED: Final = 5e-9
"""Far below MOST_ERROR, so that the means of long fights are as good as the chance to win."""

_SHARES_OF_ALLOWANCE: Final = 16
_NEGLIGIBLE: Final = 1e-12
_QUIET_ROLLS: Final = 200
_MOST_EQUATIONS: Final = 2500
_SUMS_PER_MOVE: Final = 4000
"""numpy passes this many chances along in about the time that the rules take over one move."""


class _Chain(NamedTuple):
    """The known moves of the fights that go on, and how many passes over them the budget allows."""

    start: Chances
    going: np.ndarray
    source: Numbers
    chance: Chances
    target: Numbers
    rounds: Numbers
    passes: int

    def pushed(self, standing: Chances) -> Chances:
        """Where the chance stands one roll later."""
        flow = standing[self.source] * self.chance
        return np.bincount(self.target, flow, len(standing)).astype(float, copy=False)

    def beginning(self, rounds: int) -> "_Chain":
        """Only the moves on which just so many rounds begin."""
        kept = self.rounds == rounds
        return self._replace(
            source=self.source[kept], chance=self.chance[kept], target=self.target[kept]
        )


def exact_odds(table: Table, budget: int) -> Odds:
    """Raises TooLargeError rather than follow more than `budget` moves."""
    _explore(table, budget)
    _find_stalemates(table)
    chain = _chain_of(table, budget)
    by_rolls, visits = _by_rolls(chain)
    endings = np.where(chain.going, 0, chain.start + chain.pushed(visits))
    unfinished = abs(1 - float(endings.sum()))
    if not unfinished <= MOST_ERROR:
        raise TooLargeError

    contest, kind = table.contest, table.arrays.kind
    opening = 0 if kind[table.start] == Kind.STALEMATE else table.opening_rounds
    falls, by_fallen = who_falls(
        ((contest.fallen(table.states[at]), float(endings[at])) for at in np.flatnonzero(endings)),
        len(contest.heroes),
    )
    return Odds(
        method="exact",
        error=unfinished,
        win=min(1.0, float(endings[kind == Kind.WON].sum())),
        lose=min(1.0, float(endings[kind == Kind.LOST].sum())),
        stalemate=min(1.0, float(endings[kind == Kind.STALEMATE].sum())),
        unfinished=unfinished,
        rounds=opening + float((visits[chain.source] * chain.chance * chain.rounds).sum()),
        rolls=float(visits.sum()),
        by_rounds=(0.0,) * opening + _by_rounds(chain),
        by_rolls=by_rolls,
        falls=falls,
        by_fallen=by_fallen,
    )


def _explore(table: Table, budget: int) -> None:
    """Follow the moves that fights take, roll by roll, dropping only the very rarest."""
    standing: np.ndarray = np.zeros(len(table.states))
    standing[table.start] = 1
    quiet, allowance = 0, _MOST_DROPPED
    while quiet < _QUIET_ROLLS:
        moves = table.arrays
        flow = standing[moves.source] * moves.chance
        taken = np.flatnonzero(flow)
        if flow.sum() < _NEGLIGIBLE or moves.target.min() != UNKNOWN:
            return
        unknown = taken[moves.target[taken] == UNKNOWN]
        rarest_first = unknown[np.argsort(flow[unknown], kind="stable")]
        dropped = flow[rarest_first].cumsum() < allowance / _SHARES_OF_ALLOWANCE
        allowance -= flow[rarest_first[dropped]].sum()
        wanted = np.sort(rarest_first[~dropped])
        if table.followed + len(wanted) > budget:
            raise TooLargeError
        table.follow(wanted)
        quiet = 0 if len(wanted) else quiet + 1
        taken = taken[table.arrays.target[taken] != UNKNOWN]
        standing = np.bincount(table.arrays.target[taken], flow[taken], len(table.states))
    # The fight goes round and round. Only the whole table can show whether it must.
    table.follow_all(budget)


def _find_stalemates(table: Table) -> None:
    moves = table.arrays
    can_end = (moves.kind == Kind.WON) | (moves.kind == Kind.LOST)
    can_end[moves.source[moves.target == UNKNOWN]] = True
    source, target = moves.source, moves.target
    while (leads_there := can_end[target] & ~can_end[source]).any():
        can_end[source[leads_there]] = True
        undecided = ~can_end[source]
        source, target = source[undecided], target[undecided]
    moves.kind[~can_end] = Kind.STALEMATE


def _chain_of(table: Table, budget: int) -> _Chain:
    moves = table.arrays
    going = moves.kind == Kind.ROLL
    kept = going[moves.source] & (moves.target != UNKNOWN)
    target = moves.target[kept]
    # A round that begins in a stalemate comes after the fight is counted as over.
    rounds = np.where(moves.kind[target] == Kind.STALEMATE, 0, moves.rounds[kept])
    start = np.zeros(len(going))
    start[table.start] = 1
    passes = min(MOST_ROLLS, budget * _SUMS_PER_MOVE // (len(target) + _SUMS_PER_MOVE))
    return _Chain(start, going, moves.source[kept], moves.chance[kept], target, rounds, passes)


def _by_rolls(chain: _Chain) -> tuple[tuple[float, ...], Chances]:
    """The chance of ending after each number of rolls, and the mean visits to each position."""
    standing, visits = chain.start, np.zeros(len(chain.start))
    over = ~chain.going
    by_rolls = []
    for _ in range(chain.passes):
        by_rolls.append(float(standing[over].sum()))
        standing = standing * chain.going
        if standing.sum() < _NEGLIGIBLE:
            return tuple(by_rolls), visits
        visits += standing
        standing = chain.pushed(standing)
    return tuple(by_rolls), visits + _visits_to_come(chain, standing)


def _visits_to_come(chain: _Chain, standing: Chances) -> Chances:
    """The rest of a fight too long to watch, from its equations: visits = standing + pushed."""
    visits = np.zeros(len(standing))
    count = int(chain.going.sum())
    if count > _MOST_EQUATIONS:
        return visits
    row = np.cumsum(chain.going) - 1
    inner = chain.going[chain.target]
    equations = np.eye(count)
    places = row[chain.target[inner]], row[chain.source[inner]]
    np.subtract.at(equations, places, chain.chance[inner])
    try:
        visits[chain.going] = np.linalg.solve(equations, standing[chain.going])
    except np.linalg.LinAlgError:
        raise TooLargeError from None
    return visits


def _by_rounds(chain: _Chain) -> tuple[float, ...]:
    """The chance of ending after each number of rounds, not counting the opening's."""
    within = chain.beginning(0)
    onward = {rounds: chain.beginning(rounds) for rounds in set(chain.rounds.tolist()) - {0}}
    arriving: defaultdict[int, Chances] = defaultdict(lambda: np.zeros(len(chain.start)))
    arriving[0] += chain.start
    by_rounds: list[float] = []
    passes = 2 * chain.passes
    while passes > 0 and sum(waiting.sum() for waiting in arriving.values()) >= _NEGLIGIBLE:
        now = len(by_rounds)
        standing = arriving[now]
        visits = arriving.pop(now).copy()
        while passes > 0 and standing.sum() >= _NEGLIGIBLE / 1000:
            standing = within.pushed(standing)
            visits += standing
            passes -= 1
        by_rounds.append(float(visits[~chain.going].sum()))
        for rounds, moves in onward.items():
            arriving[now + rounds] += moves.pushed(visits)
        passes -= 1
    return tuple(by_rounds)
