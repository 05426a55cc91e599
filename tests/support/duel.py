"""A toy game small enough to work out by hand, for testing a lab that knows no game."""

from typing import NamedTuple

from quickdelve.engine import ROUND_BEGINS, Band, Choice, Ended, Event, Option, Roll
from quickdelve.engine.contest import Contest

ROUND = (Event(ROUND_BEGINS),)


class Duel(NamedTuple):
    """The hero swings, then the foe does. Each hits on its number or less.

    A `lunge` hits on a 1 only, for two. On a 6 a `brittle` sword breaks and never hits again.
    """

    hero: int = 1
    foe: int = 1
    hero_hits: int = 3
    foe_hits: int = 3
    sides: int = 6
    brittle: bool = False
    turn: str = "choose"


class DuelRules:
    def prompt(self, duel):
        if duel.foe <= 0 or duel.hero <= 0:
            return Ended("won" if duel.foe <= 0 else "lost")
        if duel.turn == "choose":
            return Choice("action", (Option("wait"), Option("swing"), Option("lunge")))
        hits = {"swing": duel.hero_hits, "lunge": min(1, duel.hero_hits), "foe": duel.foe_hits}
        last = "break" if duel.brittle and duel.turn != "foe" else "miss"
        bands = Band(hits[duel.turn], "hit"), Band(5, "miss"), Band(6, last)
        return Roll(duel.turn, (duel.sides,), bands)

    def step(self, duel, answer):
        if duel.turn == "choose":
            return (duel, ROUND) if answer.verb == "wait" else (duel._replace(turn=answer.verb), ())
        if duel.turn == "foe":
            duel = duel._replace(hero=duel.hero - (answer == "hit"), turn="choose")
            return duel, ROUND if duel.hero else ()
        if answer == "break":
            return duel._replace(hero_hits=0, turn="foe"), ()
        wounds = (answer == "hit") * (2 if duel.turn == "lunge" else 1)
        return duel._replace(foe=duel.foe - wounds, turn="foe"), ()


def duel(always="swing", best=False, allowed=None, **numbers):
    return Contest(
        rules=DuelRules(),
        state=Duel(**numbers),
        opening=ROUND,
        tactic=lambda state, choice: Option(always),
        heroes=("Hero",),
        fallen=lambda state: (state.hero <= 0,),
        best=best,
        allowed=allowed,
    )
