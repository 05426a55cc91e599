"""Quickdelve plays, prints and playtests two rules-light dungeon crawls.

The names in `__all__` are the whole Python API. Every module and subpackage is private.

>>> import quickdelve
>>> quickdelve.odds("2d6").at_least(7)
Fraction(7, 12)
"""

from importlib import import_module

TYPE_CHECKING = False  # Not from `typing`: every command starts by importing this file.
if TYPE_CHECKING:
    from quickdelve._api.dice import DiceOdds, Roll, odds, roll
    from quickdelve._api.fights import FightOdds, Scenario, load_scenario, simulate, solve
    from quickdelve._api.playing import Playthrough, play
    from quickdelve._api.tactics import Figure, Option, Position
    from quickdelve.errors import QuickdelveError

__all__ = [
    "DiceOdds",
    "FightOdds",
    "Figure",
    "Option",
    "Playthrough",
    "Position",
    "QuickdelveError",
    "Roll",
    "Scenario",
    "load_scenario",
    "odds",
    "play",
    "roll",
    "simulate",
    "solve",
]

# The lightest first, so that rolling dice never loads the games.
_HOMES = ("errors", "_api.dice", "_api.tactics", "_api.fights", "_api.playing")


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:  # A type checker would take every misspelled name for one of these.

    def __getattr__(name: str) -> object:
        for home in _HOMES if name in __all__ else ():
            if found := getattr(import_module(f"quickdelve.{home}"), name, None):
                return globals().setdefault(name, found)
        raise AttributeError(f"module 'quickdelve' has no attribute {name!r}")
