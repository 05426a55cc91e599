"""One fight, set up for the lab."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from quickdelve.engine.events import Event
from quickdelve.engine.prompts import Option
from quickdelve.engine.rules import Rules, State, Tactic


@dataclass(frozen=True)
class Contest(Generic[State]):
    """`rules` play the fight alone, from `state`; `opening` is what happened as it was set up.

    With `best`, the lab looks for the best play among the options that `allowed` passes, and uses
    `tactic` only if that is too large. `fallen` says which of `heroes` are down in a state.
    `merge` maps a state to the one that stands for all those which must play out alike.
    `warnings` are what can be seen without rolling, such as a target that no dice can reach.
    """

    rules: Rules[State]
    state: State
    opening: tuple[Event, ...]
    tactic: Tactic[State]
    heroes: tuple[str, ...]
    fallen: Callable[[State], tuple[bool, ...]]
    best: bool = False
    allowed: Callable[[Option], bool] | None = None
    merge: Callable[[State], State] | None = None
    warnings: tuple[str, ...] = ()
