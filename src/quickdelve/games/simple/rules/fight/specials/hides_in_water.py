"""Hides in water: a die is added to the Difficulty of spotting it there."""

from quickdelve.engine import Reason
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.state import (
    Position,
    Task,
    boons_on,
    granted,
    standing,
)


def swimmers(fight: Position) -> list[int]:
    foes = fight.cast.foes
    return [foe for foe in standing(fight.foes) if "hides-in-water" in foes[foe].monster.specials]


def murk(fight: Position, spotter: int) -> tuple[Task, ...]:
    """The roll for the water, unless the spotter sees through it."""
    if "hides-in-water" in granted(boons_on(fight, spotter), "ignore"):
        return ()
    return tuple(Task("hides-in-water", spotter, foe) for foe in swimmers(fight)[:1])


def water_rolled(play: Play, task: Task, outcome: int | str) -> None:
    play.foe_does("hides-in-water", task.foe, amount=int(outcome))
    play.todo = (Task("spot", task.hero, raised=(Reason("hides-in-water", int(outcome)),)),)
