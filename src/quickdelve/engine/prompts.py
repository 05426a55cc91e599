"""The questions that a game can ask."""

from typing import Literal, NamedTuple, TypeAlias

from quickdelve.engine.rolls import Roll
from quickdelve.errors import IllegalError

Outcome: TypeAlias = Literal["won", "lost", "fled"]


class Option(NamedTuple):
    """One legal move. With no actor, it is the narrator's or the whole party's."""

    verb: str
    actor: str = ""
    using: str = ""
    target: str = ""

    @property
    def key(self) -> str:
        """The option as one word, for a form or a script."""
        return ":".join(self).rstrip(":")


class Choice(NamedTuple):
    """Pick one of these. Screens and tactics learn what is legal from nowhere else."""

    kind: str
    options: tuple[Option, ...]
    actor: str = ""

    def find(self, key: str) -> Option:
        for option in self.options:
            if option.key == key:
                return option
        raise IllegalError(f"`{key}` is not one of the choices now; pick one that is offered.")


class Stock(NamedTuple):
    """What is in this room? The answer is a whole scene, ready to play."""

    room: int
    boss: bool = False


class Ended(NamedTuple):
    outcome: Outcome


Prompt: TypeAlias = Choice | Roll | Stock | Ended
