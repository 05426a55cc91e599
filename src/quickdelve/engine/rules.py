"""A game is pure functions over frozen, hashable state. A module can be one."""

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias, TypeVar

from quickdelve.engine.events import Edit, Event
from quickdelve.engine.prompts import Choice, Option, Prompt

State = TypeVar("State")

Stepped: TypeAlias = tuple[State, tuple[Event, ...]]
Tactic: TypeAlias = Callable[[State, Choice], Option]


class Rules(Protocol[State]):
    """Enough to play: a whole adventure, or one fight on its own."""

    def prompt(self, state: State, /) -> Prompt: ...

    def step(self, state: State, answer: Any, /) -> Stepped[State]:
        """Answer a Choice with an offered Option, a Roll with an outcome, a Stock with a scene.

        The answer is trusted, which keeps the lab fast: people's answers are checked on the way
        in, by `Choice.find` and `Roll.read`.
        """


class Game(Rules[State], Protocol):
    """Rules that the narrator can overrule."""

    def amend(self, state: State, edit: Edit, /) -> Stepped[State]:
        """Apply an override at any prompt, and drop pending work that no longer applies.

        Raises IllegalError for an edit that makes no sense here.
        """
