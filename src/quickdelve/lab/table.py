"""A fight's positions and the moves between them, each worked out once by the real rules.

Positions and moves are numbered as they are met, so that numpy can work on them by the thousand.
"""

from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from itertools import chain
from typing import Any, Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from quickdelve.engine import ROUND_BEGINS, Band, Choice, Ended, Event, Prompt, Roll
from quickdelve.engine.contest import Contest

Numbers: TypeAlias = NDArray[np.int64]
Chances: TypeAlias = NDArray[np.float64]

UNKNOWN: Final = -1
"""The target of a move that the rules have not been asked about yet."""

_MOST_CHOICES_IN_A_ROW: Final = 1000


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


class _Ways(NamedTuple):
    """The ways on from a position. Positions that ask for the same dice share one."""

    kind: Kind
    answers: tuple[Any, ...] = ()
    chances: tuple[float, ...] = ()


_WON, _LOST, _STALEMATE = _Ways(Kind.WON), _Ways(Kind.LOST), _Ways(Kind.STALEMATE)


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
        self._seen: dict[Any, list[int]] = {}
        self._unlisted: list[_Ways] = []
        self._can_end: set[int] = set()
        none = np.zeros(0, np.int64)
        self.arrays = Arrays(none, np.zeros(1, np.int64), none, np.zeros(0), none, none)
        self.start, rounds = self._reach(self.contest.state)
        self.opening_rounds = rounds + _rounds_begun(self.contest.opening)
        self._list_new()

    def place(self, states: Iterable[Any]) -> Numbers:
        """The position that each state comes to."""
        positions = np.array([self._reach(state)[0] for state in states])
        self._list_new()
        return positions

    def follow(self, moves: Numbers) -> None:
        """Ask the rules where these moves lead."""
        if not len(moves):
            return
        step, states, answers = self.contest.rules.step, self.states, self.answers
        targets, begun = [], []
        for move, source in zip(moves.tolist(), self.arrays.source[moves].tolist(), strict=True):
            state, events = step(states[source], answers[move])
            target, rounds = self._reach(state)
            targets.append(target)
            begun.append(rounds + _rounds_begun(events))
        self.arrays.target[moves], self.arrays.rounds[moves] = targets, begun
        self.followed += len(moves)
        self._list_new()

    def follow_all(self, budget: int) -> None:
        """Follow every move there is, unless that promises to be more than `budget`."""
        widest = self.followed
        while len(unknown := np.flatnonzero(self.arrays.target == UNKNOWN)):
            # A search that is still widening has at least a third of its way to go.
            least_in_all = (self.followed + len(unknown)) * (1.5 if len(unknown) > widest else 1)
            if least_in_all > budget:
                raise TooLargeError
            widest = max(widest, len(unknown))
            self.follow(unknown)

    def probe(self, position: int, budget: int) -> bool:
        """Whether neither side can win from here. If so, it becomes a stalemate in the table.

        A search that passes `budget` positions gives up, and the fight is taken to go on.
        """
        came_from: dict[int, int] = {position: UNKNOWN}
        waiting = [position]
        while waiting:
            here = waiting.pop()
            kind = self.arrays.kind[here]
            if here in self._can_end or kind in (Kind.WON, Kind.LOST) or len(came_from) > budget:
                while here != UNKNOWN:
                    self._can_end.add(here)
                    here = came_from[here]
                return False
            if kind == Kind.STALEMATE:
                continue
            moves = np.arange(*self.arrays.first[here : here + 2])
            self.follow(moves[self.arrays.target[moves] == UNKNOWN])
            for there in self.arrays.target[moves].tolist():
                if there not in came_from:
                    came_from[there] = here
                    waiting.append(there)
        self.arrays.kind[list(came_from)] = Kind.STALEMATE
        return True

    def _reach(self, state: Any) -> list[int]:
        """The position that a state comes to, and how many rounds begin on the way."""
        contest = self.contest
        if contest.merge:
            state = contest.merge(state)
        # Hashing a state is slow, so its entry is made in the same look-up, and filled in after.
        entry = self._seen.setdefault(state, [])
        if entry:
            return entry
        prompt = contest.rules.prompt(state)
        if type(prompt) is Choice and not self._choosing:
            entry += self._choose(state, prompt)
        else:
            entry += self._add(state, self._ways(prompt)), 0
        return entry

    def _choose(self, state: Any, choice: Choice) -> tuple[int, int]:
        """Play on by the tactic until the dice come out. If they never do, it is a stalemate."""
        contest, rounds = self.contest, 0
        for _ in range(_MOST_CHOICES_IN_A_ROW):
            state, events = contest.rules.step(state, contest.tactic(state, choice))
            rounds += _rounds_begun(events)
            if contest.merge:
                state = contest.merge(state)
            prompt = contest.rules.prompt(state)
            if type(prompt) is not Choice:
                entry = self._seen.setdefault(state, [])
                if not entry:
                    entry += self._add(state, self._ways(prompt)), 0
                return entry[0], rounds
            choice = prompt
        return self._add(state, _STALEMATE), 0

    def _ways(self, prompt: Prompt) -> _Ways:
        if type(prompt) is Roll:
            return _ways_to_roll(prompt.dice, prompt.bands, prompt.keep, prompt.modifier)
        if type(prompt) is Choice:
            options = tuple(filter(self.contest.allowed, prompt.options)) or prompt.options
            return _Ways(Kind.CHOICE, options, (1.0,) * len(options))
        return _WON if prompt == Ended("won") else _LOST

    def _add(self, state: Any, ways: _Ways) -> int:
        self.states.append(state)
        self._unlisted.append(ways)
        return len(self.states) - 1

    def _list_new(self) -> None:
        """Put the positions met since last time, and their moves, into the arrays."""
        if not self._unlisted:
            return
        kinds, answers, chances = zip(*self._unlisted, strict=True)
        self._unlisted.clear()
        counts = np.fromiter(map(len, answers), np.int64)
        new = Arrays(
            kind=np.fromiter(kinds, np.int64),
            first=len(self.answers) + counts.cumsum(),
            source=np.arange(len(self.arrays.kind), len(self.states)).repeat(counts),
            chance=np.fromiter(chain.from_iterable(chances), np.float64),
            target=np.full(counts.sum(), UNKNOWN),
            rounds=np.zeros(counts.sum(), np.int64),
        )
        self.answers += chain.from_iterable(answers)
        self.arrays = Arrays(*map(_extended, self.arrays, new))


def _extended(old: Any, new: Any) -> Any:
    """`old` and then `new`, as a view of an array with room to spare, so most growth is free."""
    whole, size = old if old.base is None else old.base, len(old) + len(new)
    if size > len(whole):
        whole = np.empty(2 * size, old.dtype)
        whole[: len(old)] = old
    whole[len(old) : size] = new
    return whole[:size]


def _rounds_begun(events: tuple[Event, ...]) -> int:
    rounds = 0
    for event in events:
        if event.kind == ROUND_BEGINS:
            rounds += 1
    return rounds


@lru_cache(maxsize=4096)
def _ways_to_roll(
    dice: tuple[int, ...], bands: tuple[Band, ...], keep: int, modifier: int
) -> _Ways:
    outcomes, chances = zip(*Roll("", dice, bands, keep, modifier).odds(), strict=True)
    return _Ways(Kind.ROLL, outcomes, tuple(map(float, chances)))
