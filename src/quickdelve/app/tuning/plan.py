"""How a dungeon's danger is shared out between its rooms."""

from math import exp
from typing import Final, NamedTuple

from quickdelve.app.tuning.forecast import Traits, forecast_of

_MERCY: Final = 0.4
"""At 0 a boss takes no notice of how the party arrives. At 1 it would undo luck and thrift."""


class Plan(NamedTuple):
    """`wins` is how often an adventure is to be won.

    The rooms before the boss cost `wear` of the party's lives between them, but none costs less
    than `least` lives. A party with fewer lives than `reserve` is helped.
    """

    wins: float
    wear: float
    least: float
    reserve: float

    def room_toll(self, lives: float, rooms: float) -> float:
        """For each of so many rooms before the boss."""
        return max(self.least, lives * self.wear / rooms)

    def boss_toll(self, game: str, traits: Traits, difficulty: str, lives: float) -> float:
        return lives * exp(forecast_of(game).boss_weight(traits, difficulty, self.wins))


def on_arrival(toll: float, lives_left: float, lives: float) -> float:
    """A boss gives a little to a battered party, which is still worse off than a fresh one."""
    return float(toll * (max(1, lives_left) / lives) ** _MERCY)
