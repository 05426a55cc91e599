"""A fight's positions and the moves between them, as arrays that numpy works on by the thousand."""

from collections.abc import Iterable
from itertools import chain
from typing import Any, Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from quickdelve.engine.contest import Contest
from quickdelve.lab.positions import Kind, Positions, TooLargeError, rounds_begun

Numbers: TypeAlias = NDArray[np.intp]
Chances: TypeAlias = NDArray[np.float64]

UNKNOWN: Final = -1
"""The target of a move that the rules have not been asked about yet."""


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
    """Each move is one roll, or with `choosing` one allowed option."""

    def __init__(self, contest: Contest[Any], choosing: bool = False) -> None:
        self.contest = contest
        self.followed = 0
        self._choosing = choosing
        self.forget()

    def forget(self) -> None:
        """Keep only the start. Every number given out so far loses its meaning."""
        self._positions = Positions(self.contest, self._choosing)
        self.states = self._positions.states
        self.answers: list[Any] = []
        self._can_end: set[int] = set()
        none = np.zeros(0, np.intp)
        self.arrays = Arrays(none, np.zeros(1, np.intp), none, np.zeros(0), none, none)
        self.start, rounds = self._positions.reach(self.contest.state)
        self.opening_rounds = rounds + rounds_begun(self.contest.opening)
        self._list_new()

    def place(self, states: Iterable[Any]) -> Numbers:
        """The position that each state comes to."""
        positions = np.array([self._positions.reach(state)[0] for state in states])
        self._list_new()
        return positions

    def follow(self, moves: Numbers) -> None:
        """Ask the rules where these moves lead."""
        if not len(moves):
            return
        answers = map(self.answers.__getitem__, moves.tolist())
        led = map(self._positions.after, self.arrays.source[moves].tolist(), answers)
        self.arrays.target[moves], self.arrays.rounds[moves] = zip(*led, strict=True)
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

    def _list_new(self) -> None:
        """Put the positions met since last time, and their moves, into the arrays."""
        if not (unlisted := self._positions.ways[len(self.arrays.kind) :]):
            return
        kinds, answers, chances = zip(*unlisted, strict=True)
        counts = np.fromiter(map(len, answers), np.intp)
        new = Arrays(
            kind=np.fromiter(kinds, np.intp),
            first=len(self.answers) + counts.cumsum(),
            source=np.arange(len(self.arrays.kind), len(self.states)).repeat(counts),
            chance=np.fromiter(chain.from_iterable(chances), np.float64),
            target=np.full(counts.sum(), UNKNOWN),
            rounds=np.zeros(counts.sum(), np.intp),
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
