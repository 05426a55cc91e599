"""What the lab needs from a game to say who did what, and to rank its classes and treasure."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Generic, Literal, NamedTuple, TypeAlias, TypeVar

from quickdelve.content.definitions import Definition
from quickdelve.content.library import Library
from quickdelve.engine import Event, Prompt
from quickdelve.kit.setup import Recruit

State = TypeVar("State")

Deed: TypeAlias = Literal["dealt", "taken", "help", "ideas", "rolls", "down", "secrets"]
"""Wounds dealt and taken, help given, ideas tried, rolls made, turns spent down, secrets found."""


class Step(NamedTuple, Generic[State]):
    """One prompt of an adventure, answered."""

    before: State
    prompt: Prompt
    events: tuple[Event, ...]
    after: State


class Change(NamedTuple):
    """A difference to one adventure: in the chance to win, rolls, toll and turns spent down."""

    win: float = 0
    rolls: float = 0
    toll: float = 0
    down: float = 0


class Playtest(Generic[State]):
    """A game keeps its own in `lab/playtest.py`, as PLAYTEST. This one does for a game without."""

    toll = "wounds"
    """What heroes lose when they are hit."""
    worth = Change(win=100)
    """What each kind of change counts for in a ranking."""
    worth_in = "points of the chance to win"
    worth_means = ""
    """How `worth` is made up, if its name does not say."""
    ranked: Mapping[str, str] = {"classes": "classes"}
    """The section that each of "classes", "talents" and "objects" means in this game."""
    usual_levels: Mapping[str, int] = {}
    """The dungeon level that each of those is ranked at unless one is chosen, if it is not 1."""
    ways_to_win: tuple[str, ...] = ()
    """Answers of `boss_beaten_by` that are listed even if they never come."""

    def deeds(self, step: Step[State]) -> Iterable[tuple[str, Deed, int]]:
        """What the step's events count for: whose deed, which, and how much. Rolls need none."""
        return ()

    def boss_beaten_by(self, steps: Sequence[Step[State]]) -> str:
        """A word for what decided an adventure that was won."""
        return "a fight"

    def recruit(
        self, class_id: str, level: int, library: Library, random: Random | None = None
    ) -> Recruit:
        """A hero of just this class for a dungeon of this level: ready-made, or any one."""
        return Recruit(class_id=class_id)

    def company(self, usual: Sequence[str], level: int, own: Library, random: Random) -> list[str]:
        """The classes of a typical party for this level, out of the game's `own` pack."""
        return [*usual]

    def suits(self, hero_class: Definition, level: int) -> bool:
        """Whether this is a class that goes into dungeons of this level."""
        return True

    def class_for(self, thing: Definition) -> str:
        """The class that it takes to have this talent or object, if any."""
        return ""

    def is_retired(self, thing: Definition) -> bool:
        """Whether players are no longer offered it."""
        return False

    def having(self, state: State, seat: int, thing: Definition, has: bool) -> State:
        """An adventure that is about to start, with the party having this thing, or lacking it."""
        return state
