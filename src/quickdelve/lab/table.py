"""A fight's positions and the moves between them, each worked out once by the real rules.

Positions and moves are numbered as they are met, so that numpy can work on them by the thousand.
"""

from array import array
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import Any, Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from quickdelve.engine import ROUND_BEGINS, Band, Choice, Ended, Event, Roll
from quickdelve.engine.contest import Contest

Numbers: TypeAlias = NDArray[np.int64]
Chances: TypeAlias = NDArray[np.float64]

UNKNOWN: Final = -1
"""The target of a move that the rules have not been asked about yet."""

_LONG_WITHOUT_DICE: Final = 50


class Kind(IntEnum):
    """What a position waits for. From WON on, the fight is over."""

    ROLL = 0
    CHOICE = 1
    WON = 2
    LOST = 3
    STALEMATE = 4


class TooLargeError(Exception):
    """The exact answer would take more than its budget."""


class Arrays(NamedTuple):
    """A position has a `kind`, and the moves from `first[position]` up to the next one's first.

    A move has a `source`, a `chance`, a `target`, and the `rounds` that begin on the way there.
    """

    kind: Numbers
    first: Numbers
    source: Numbers
    chance: Chances
    target: Numbers
    rounds: Numbers


class Table:
    """The tactic makes every choice, so that each move is one roll.

    With `choosing`, a choice is a position too, and each allowed option is a move.
    """

    def __init__(self, contest: Contest[Any], choosing: bool = False) -> None:
        self.contest = contest
        self.followed = 0
        self._choosing = choosing
        self.forget()

    def forget(self) -> None:
        """Keep only the start. Every number given out so far loses its meaning."""
        self.states: list[Any] = []
        self.answers: list[Any] = []
        self._seen: dict[Any, tuple[int, int]] = {}
        self._can_end: set[int] = set()
        self._kind, self._first, self._source = array("q"), array("q", [0]), array("q")
        self._chance, self._target, self._rounds = array("d"), array("q"), array("q")
        self._arrays: Arrays | None = None
        self.start, rounds = self.place(self.contest.state)
        self.opening_rounds = rounds + _rounds_begun(self.contest.opening)

    @property
    def arrays(self) -> Arrays:
        if self._arrays is None:
            kept = self._kind, self._first, self._source, self._chance, self._target, self._rounds
            self._arrays = Arrays(*map(np.array, kept))
        return self._arrays

    def place(self, state: Any) -> tuple[int, int]:
        """The position that a state comes to, and how many rounds begin on the way."""
        contest, seen = self.contest, self._seen
        passed: list[tuple[Any, int]] = []
        rounds = 0
        while True:
            if contest.merge:
                state = contest.merge(state)
            if found := seen.get(state):
                break
            prompt = contest.rules.prompt(state)
            circling = len(passed) > _LONG_WITHOUT_DICE and state in dict(passed)
            if type(prompt) is not Choice or self._choosing or circling:
                found = seen[state] = self._add(state, None if circling else prompt), 0
                break
            before, before_rounds = state, rounds
            state, events = contest.rules.step(state, contest.tactic(state, prompt))
            passed.append((before, before_rounds))
            rounds += _rounds_begun(events)
        position, rounds = found[0], rounds + found[1]
        for state, before_rounds in passed:
            seen[state] = position, rounds - before_rounds
        return position, rounds

    def follow(self, moves: Iterable[int]) -> None:
        """Ask the rules where these moves lead."""
        step = self.contest.rules.step
        for move in moves:
            state, events = step(self.states[self._source[move]], self.answers[move])
            self._target[move], rounds = self.place(state)
            self._rounds[move] = rounds + _rounds_begun(events)
            self.followed += 1
            self._arrays = None

    def follow_all(self, budget: int) -> None:
        """Follow every move there is, unless that is more than `budget`."""
        while unknown := np.flatnonzero(self.arrays.target == UNKNOWN).tolist():
            if self.followed + len(unknown) > budget:
                raise TooLargeError
            self.follow(unknown)

    def probe(self, position: int, budget: int) -> bool:
        """Whether neither side can win from here. If so, it becomes a stalemate in the table.

        A search that passes `budget` positions gives up, and the fight is taken to go on.
        """
        came_from: dict[int, int] = {position: UNKNOWN}
        waiting = [position]
        while waiting:
            here = waiting.pop()
            kind = self._kind[here]
            if kind in (Kind.WON, Kind.LOST) or here in self._can_end or len(came_from) > budget:
                while here != UNKNOWN:
                    self._can_end.add(here)
                    here = came_from[here]
                return False
            if kind == Kind.STALEMATE:
                continue
            moves = range(self._first[here], self._first[here + 1])
            self.follow(move for move in moves if self._target[move] == UNKNOWN)
            beyond = {self._target[move]: here for move in moves}
            waiting += [there for there in beyond if there not in came_from]
            came_from.update({there: here for there in beyond if there not in came_from})
        self.mark_stalemates(came_from)
        return True

    def mark_stalemates(self, positions: Iterable[int]) -> None:
        for position in positions:
            if self._kind[position] != Kind.STALEMATE:
                self._kind[position] = Kind.STALEMATE
                self._arrays = None

    def _add(self, state: Any, prompt: Any) -> int:
        answers: tuple[Any, ...] = ()
        chances: tuple[float, ...] = ()
        if type(prompt) is Roll:
            kind = Kind.ROLL
            answers, chances = _outcomes(prompt.dice, prompt.bands, prompt.keep, prompt.modifier)
        elif type(prompt) is Choice:
            kind = Kind.CHOICE
            answers = tuple(filter(self.contest.allowed, prompt.options)) or prompt.options
            chances = (1.0,) * len(answers)
        elif type(prompt) is Ended:
            kind = Kind.WON if prompt.outcome == "won" else Kind.LOST
        else:
            kind = Kind.STALEMATE
        position, count = len(self.states), len(answers)
        self.states.append(state)
        self.answers += answers
        self._kind.append(kind)
        self._first.append(len(self.answers))
        self._source.extend((position,) * count)
        self._chance.extend(chances)
        self._target.extend((UNKNOWN,) * count)
        self._rounds.extend((0,) * count)
        self._arrays = None
        return position


def _rounds_begun(events: tuple[Event, ...]) -> int:
    rounds = 0
    for event in events:
        if event.kind == ROUND_BEGINS:
            rounds += 1
    return rounds


@lru_cache(maxsize=4096)
def _outcomes(
    dice: tuple[int, ...], bands: tuple[Band, ...], keep: int, modifier: int
) -> tuple[tuple[int | str, ...], tuple[float, ...]]:
    odds = Roll("", dice, bands, keep, modifier).odds()
    return tuple(outcome for outcome, _ in odds), tuple(float(chance) for _, chance in odds)
