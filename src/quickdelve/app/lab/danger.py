"""How dangerous a fight is, quickly enough for the play screen."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Final

from quickdelve.app.lab.words import SECONDS_A_ROLL, percent
from quickdelve.engine.contest import Contest
from quickdelve.lab.glance import glance

WORDS: Final = ("easy", "fair", "risky", "deadly", "hopeless")


@dataclass(frozen=True)
class Danger:
    """`level` is the place of `word` in WORDS. `falls` is how many heroes are down at the end."""

    level: int
    win: float
    falls: float
    minutes: float
    exact: bool
    someone_falls: float

    @property
    def word(self) -> str:
        return WORDS[self.level]

    @property
    def chance(self) -> str:
        return self._claimed(self.win)

    @property
    def warning(self) -> str:
        """No battle is called easy: a likely win is told by what it may cost."""
        word = f"{self.word.capitalize()}: " * (self.level >= WORDS.index("risky"))
        return f"{word}{self._claimed(self.someone_falls)} that someone falls; {self.chance} to win"

    def _claimed(self, chance: float) -> str:
        """No more than a small sample can show."""
        if self.exact:
            return percent(chance)
        if 0.05 <= chance <= 0.95:
            return f"about {round(chance * 20) * 5}%"
        return "over 90%" if chance > 0.5 else "under 10%"


def danger(contest: Contest[Any]) -> Danger:
    """The same fight always gets the same answer, and gets it at once the second time."""
    return _danger(_Position(contest.state, contest.tactic, contest))


@dataclass(frozen=True)
class _Position:
    """A host builds a contest afresh each time, so only what decides its odds is compared."""

    state: Any
    tactic: Any
    contest: Contest[Any] = field(compare=False)


@lru_cache(maxsize=512)
def _danger(position: _Position) -> Danger:
    win, falls, rolls, exact, someone_falls = glance(position.contest)
    already = sum(position.contest.fallen(position.state))
    level = sum((win < 0.98 or falls - already > 0.25, win < 0.85, win < 0.5))
    if exact and win == 0:
        level = WORDS.index("hopeless")
    return Danger(level, win, falls, rolls * SECONDS_A_ROLL / 60, exact, someone_falls)
