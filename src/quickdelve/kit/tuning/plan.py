"""How a dungeon's danger is shared out between its rooms."""

from typing import NamedTuple

from quickdelve.kit.tuning.forecast import Traits, forecast_of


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

    def boss_odds(self, game: str, traits: Traits, difficulty: str) -> float:
        """The log-odds that the party should have when its boss is rehearsed."""
        return -forecast_of(game).boss_weight(traits, difficulty, self.wins)
