"""Many fights at once, in lock-step: every fight makes its first roll, then its second…

Fights that stand in the same position in the same round travel as one crowd, and a multinomial
draw splits a crowd just as a roll for each of its fights would.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import Final, NamedTuple

import numpy as np

from quickdelve.lab.odds import (
    MOST_ROLLS,
    Odds,
    Progress,
    margin,
    mean_and_margin,
    shares,
    who_falls,
)
from quickdelve.lab.positions import Kind
from quickdelve.lab.table import UNKNOWN, Numbers, Table

MOST_POSITIONS: Final = 150_000
"""Past this the table starts afresh, which bounds memory and changes no result."""

_FIRST_BATCH: Final = 32
_MOST_CROWDS: Final = 20_000
_CROWDS_A_MOVE: Final = 100
"""numpy moves this many crowds in about the time that the rules take over one move."""

_LONG_FIGHT: Final = 128
_PROBED_POSITIONS: Final = 20_000


class _Crowds(NamedTuple):
    position: Numbers
    rounds: Numbers
    fights: Numbers

    def only(self, kept: np.ndarray) -> "_Crowds":
        return _Crowds(self.position[kept], self.rounds[kept], self.fights[kept])


@dataclass
class _Tally:
    kinds: Counter[int] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    rolls: Counter[int] = field(default_factory=Counter)
    fallen: Counter[tuple[bool, ...]] = field(default_factory=Counter)

    def count(self, table: Table, crowds: _Crowds, rolls: int) -> None:
        kinds = table.arrays.kind[crowds.position].tolist()
        for kind, position, rounds, fights in zip(kinds, *map(_plain, crowds), strict=True):
            self.kinds[kind] += fights
            self.rounds[rounds] += fights
            self.rolls[rolls] += fights
            self.fallen[table.contest.fallen(table.states[position])] += fights

    def add(self, other: "_Tally") -> None:
        self.kinds += other.kinds
        self.rounds += other.rounds
        self.rolls += other.rolls
        self.fallen += other.fallen

    def odds(self, heroes: int) -> Odds:
        trials = self.kinds.total()
        rounds, rounds_error = mean_and_margin(self.rounds)
        rolls, rolls_error = mean_and_margin(self.rolls)
        endings = ((fallen, fights / trials) for fallen, fights in sorted(self.fallen.items()))
        falls, by_fallen = who_falls(endings, heroes)
        unfinished = self.kinds[Kind.ROLL] / trials
        return Odds(
            method="estimate",
            error=min(1.0, margin(self.kinds[Kind.WON], trials) + unfinished),
            win=self.kinds[Kind.WON] / trials,
            lose=self.kinds[Kind.LOST] / trials,
            stalemate=self.kinds[Kind.STALEMATE] / trials,
            unfinished=unfinished,
            rounds=rounds,
            rolls=rolls,
            by_rounds=shares(self.rounds),
            by_rolls=shares(self.rolls),
            falls=falls,
            by_fallen=by_fallen,
            rounds_error=rounds_error,
            rolls_error=rolls_error,
            trials=trials,
        )


def simulated_odds(
    table: Table,
    trials: int,
    seed: int,
    progress: Progress | None = None,
    budget: int | None = None,
) -> Odds:
    """Play `trials` fights, or fewer once they have cost about `budget` moves."""
    walk, tally = _Walk(table, MOST_ROLLS if budget is None else min(MOST_ROLLS, budget)), _Tally()
    done, size = 0, _FIRST_BATCH
    while done < trials and (budget is None or not done or walk.cost < budget):
        size = min(size, trials - done)
        tally.add(walk.batch(size, (seed % 2**64, done)))
        done += size
        size = max(size, min(size * 8, size * _MOST_CROWDS // walk.most_crowds))
        if budget is not None:
            size = min(size, max(_FIRST_BATCH, done * (budget - walk.cost) // max(1, walk.cost)))
        if progress:
            progress(done, trials)
    return tally.odds(len(table.contest.heroes))


class _Walk:
    """Looking for stalemates costs moves, so a walk turns wary only once it has met one."""

    def __init__(self, table: Table, most_rolls: int) -> None:
        self.table = table
        self.most_rolls = most_rolls
        self.cost = 0
        self.most_crowds = 1
        self._wary = False

    def batch(self, size: int, seed: tuple[int, int]) -> _Tally:
        random, tally = np.random.default_rng(seed), _Tally()
        start = np.array([self.table.start])
        opening = 0 if self._stalemates(start)[0] else self.table.opening_rounds
        crowds = _Crowds(start, np.array([opening]), np.array([size]))
        self.most_crowds = 1
        for rolls in range(self.most_rolls + 1):
            over = (self.table.arrays.kind[crowds.position] != Kind.ROLL) | (
                rolls == self.most_rolls
            )
            tally.count(self.table, crowds.only(over), rolls)
            crowds = crowds.only(~over)
            if not len(crowds.position):
                break
            if not self._wary and (rolls + 1) % _LONG_FIGHT == 0 and self._probe(crowds.position):
                # The same dice again, this time seeing each stalemate as it begins.
                self._wary = True
                return self.batch(size, seed)
            crowds = self._roll(self._within_memory(crowds), random)
            self.most_crowds = max(self.most_crowds, len(crowds.position))
        return tally

    def _roll(self, crowds: _Crowds, random: np.random.Generator) -> _Crowds:
        known = self.table.arrays
        first, end = known.first[crowds.position], known.first[crowds.position + 1]
        # Rows are padded in front, since the last column takes whatever rounding leaves over.
        grid = end[:, None] - np.arange((end - first).max(), 0, -1)
        chances = np.where(grid >= first[:, None], known.chance[np.maximum(grid, 0)], 0)
        split = random.multinomial(crowds.fights, chances)
        crowd, column = np.nonzero(split)
        moves = grid[crowd, column]

        unknown = np.unique(moves[known.target[moves] == UNKNOWN])
        self.table.follow(unknown)
        self.cost += len(unknown) + 1 + len(moves) // _CROWDS_A_MOVE
        position = self.table.arrays.target[moves]
        begun = np.where(self._stalemates(position), 0, self.table.arrays.rounds[moves])
        return _gathered(_Crowds(position, crowds.rounds[crowd] + begun, split[crowd, column]))

    def _stalemates(self, positions: Numbers) -> np.ndarray:
        if self._wary:
            self._probe(positions)
        return np.asarray(self.table.arrays.kind[positions] == Kind.STALEMATE)

    def _probe(self, positions: Numbers) -> bool:
        before = self.table.followed
        found = [self.table.probe(at, _PROBED_POSITIONS) for at in dict.fromkeys(_plain(positions))]
        self.cost += self.table.followed - before
        return any(found)

    def _within_memory(self, crowds: _Crowds) -> _Crowds:
        if len(self.table.states) <= MOST_POSITIONS:
            return crowds
        states = [self.table.states[at] for at in _plain(crowds.position)]
        self.table.forget()
        return crowds._replace(position=self.table.place(states))


def _gathered(crowds: _Crowds) -> _Crowds:
    """Crowds that met become one. They keep their order, so the numbering never sways the dice."""
    meeting = crowds.position.astype(np.int64) * (int(crowds.rounds.max()) + 1) + crowds.rounds
    _, firsts, joins = np.unique(meeting, return_index=True, return_inverse=True)
    fights = np.bincount(joins, crowds.fights).astype(np.intp)
    order = np.argsort(firsts)
    return crowds.only(firsts[order])._replace(fights=fights[order])


def _plain(numbers: Numbers) -> list[int]:
    return numbers.tolist()  # type: ignore[no-any-return]
