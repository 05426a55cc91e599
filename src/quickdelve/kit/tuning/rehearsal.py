"""Play a fight a few times by its real rules, before the party walks in."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import Final, Generic, NamedTuple

from quickdelve.engine import Choice, Roll
from quickdelve.engine.rules import Rules, State, Tactic

_MOST_STEPS: Final = 400
"""Some fights never end."""


class Take(NamedTuple, Generic[State]):
    """How one playing ended, and how many choices it took."""

    state: State
    choices: int


def rehearse(
    rules: Rules[State], start: State, tactic: Tactic[State], times: int, random: Random
) -> Iterator[Take[State]]:
    """Each take has fair dice, but luck is dealt out evenly among them.

    If one take's third attack is lucky, another's is not. This is Latin hypercube sampling: the
    mean of a few takes is as steady as that of many more with loose dice.
    """
    dealt: dict[tuple[str, int], list[int]] = {}
    for take in range(times):
        state, choices = start, 0
        rolled: Counter[str] = Counter()
        for _ in range(_MOST_STEPS):
            prompt = rules.prompt(state)
            if isinstance(prompt, Roll):
                rolled[prompt.purpose] += 1
                turn = (prompt.purpose, rolled[prompt.purpose])
                if turn not in dealt:
                    dealt[turn] = random.sample(range(times), times)
                luck = (dealt[turn][take] + random.random()) / times
                state, _ = rules.step(state, _outcome(prompt, luck))
            elif isinstance(prompt, Choice):
                choices += 1
                state, _ = rules.step(state, tactic(state, prompt))
            else:
                break
        yield Take(state, choices)


def _outcome(roll: Roll, luck: float) -> int | str:
    """What the roll gives for luck between 0, the lowest faces, and 1."""
    return next(outcome for outcome, share in _shares(roll) if luck <= share)


@lru_cache(maxsize=4096)
def _shares(roll: Roll) -> tuple[tuple[int | str, float], ...]:
    outcomes, chances = zip(*roll.odds(), strict=True)
    return tuple(zip(outcomes, map(float, accumulate(chances)), strict=True))
