"""How the chance to beat a boss falls as its toll rises."""

from collections.abc import Sequence
from math import exp, log
from typing import Final, NamedTuple

_DOUBT: Final = 1.6
"""How far out the log-odds that a toll implies may be, before any win or loss is counted."""
_THRIFT: Final = 1.6
"""The log-odds that a party gains for each natural log of the lives that it brings to the boss."""


class Balance(NamedTuple):
    """A fight with a toll of `even` is won half the time.

    `steep` is the log-odds lost for each natural log of the toll.
    """

    even: float
    steep: float

    def log_odds(self, toll: float) -> float:
        return self.steep * log(self.even / toll)

    def toll(self, log_odds: float) -> float:
        return self.even * exp(-log_odds / self.steep)

    def correction(self, played: Sequence[tuple[float, int, int]]) -> float:
        """The factor that these tolls are out by, given the wins in so many takes at each.

        At one toll, wizards lose nobody or everybody while clerics scrape through every time.
        """
        shift = 0.0
        for _ in range(8):
            surplus, certainty = -shift / _DOUBT**2, 1 / _DOUBT**2
            for toll, wins, takes in played:
                chance = 1 / (1 + exp(-max(-9, min(9, self.log_odds(toll) + shift))))
                surplus += wins - takes * chance
                certainty += takes * chance * (1 - chance)
            # Newton's method overshoots where nearly every take is expected to go one way.
            shift += max(-1, min(1, surplus / certainty))
        return exp(-shift / self.steep)

    def on_arrival(self, toll: float, share_left: float) -> float:
        """A boss gives a little to a battered party, which is still worse off than a fresh one."""
        return float(toll * share_left ** max(0, 1 - _THRIFT / self.steep))
