"""A fight's positions, each numbered as it is met and worked out once by the real rules."""

from enum import IntEnum
from functools import lru_cache
from typing import Any, Final, NamedTuple

from quickdelve.engine import ROUND_BEGINS, Band, Choice, Ended, Event, Prompt, Roll
from quickdelve.engine.contest import Contest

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


class Ways(NamedTuple):
    """The ways on from a position. Positions that ask for the same dice share one."""

    kind: Kind
    answers: tuple[Any, ...] = ()
    chances: tuple[float, ...] = ()


_WON, _LOST, _STALEMATE = Ways(Kind.WON), Ways(Kind.LOST), Ways(Kind.STALEMATE)


class Positions:
    """The tactic makes every choice, so that each position waits for a roll or is an ending.

    With `choosing`, a choice is a position too, and each allowed option is a way on.
    """

    def __init__(self, contest: Contest[Any], choosing: bool = False) -> None:
        self.contest = contest
        self.states: list[Any] = []
        self.ways: list[Ways] = []
        self._choosing = choosing
        self._seen: dict[Any, list[int]] = {}

    def after(self, position: int, answer: Any) -> tuple[int, int]:
        """Where an answer leads, and how many rounds begin on the way."""
        state, events = self.contest.rules.step(self.states[position], answer)
        target, rounds = self.reach(state)
        return target, rounds + rounds_begun(events)

    def reach(self, state: Any) -> list[int]:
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
            rounds += rounds_begun(events)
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

    def _ways(self, prompt: Prompt) -> Ways:
        if type(prompt) is Roll:
            return ways_to_roll(prompt.dice, prompt.bands, prompt.keep, prompt.modifier)
        if type(prompt) is Choice:
            options = tuple(filter(self.contest.allowed, prompt.options)) or prompt.options
            return Ways(Kind.CHOICE, options, (1.0,) * len(options))
        return _WON if prompt == Ended("won") else _LOST

    def _add(self, state: Any, ways: Ways) -> int:
        self.states.append(state)
        self.ways.append(ways)
        return len(self.states) - 1


def rounds_begun(events: tuple[Event, ...]) -> int:
    rounds = 0
    for event in events:
        if event.kind == ROUND_BEGINS:
            rounds += 1
    return rounds


@lru_cache(maxsize=4096)
def ways_to_roll(dice: tuple[int, ...], bands: tuple[Band, ...], keep: int, modifier: int) -> Ways:
    outcomes, chances = zip(*Roll("", dice, bands, keep, modifier).odds(), strict=True)
    return Ways(Kind.ROLL, outcomes, tuple(map(float, chances)))
