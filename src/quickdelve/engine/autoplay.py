"""Play with nobody at the table."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from quickdelve.engine.events import Event
from quickdelve.engine.prompts import Choice, Ended, Prompt, Stock
from quickdelve.engine.rolls import Roll
from quickdelve.engine.rules import Rules, State, Tactic


def autoplay(
    rules: Rules[State],
    state: State,
    tactic: Tactic[State],
    random: Random,
    stock: Callable[[State, Stock], Any] | None = None,
) -> Iterator[tuple[Prompt, State, tuple[Event, ...]]]:
    """Yield each prompt answered, the state after it and its events, until the game ends.

    Some fights never end, so the caller decides when to stop looking.
    """
    while not isinstance(prompt := rules.prompt(state), Ended):
        if isinstance(prompt, Roll):
            answer: Any = prompt.read(prompt.throw(random)).outcome
        elif isinstance(prompt, Choice):
            answer = tactic(state, prompt)
        elif stock:
            answer = stock(state, prompt)
        else:
            raise ValueError("The game asked what is in a room, and `stock` was not given.")
        state, events = rules.step(state, answer)
        yield prompt, state, events
