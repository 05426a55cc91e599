"""Daze: a hero whom it wounds takes a die off their next defense."""

from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.state import Position, Task, boons_on, granted
from quickdelve.games.simple.schema.traits import sides


def dazes(fight: Position, foe: int, hero: int) -> bool:
    if "daze" not in fight.cast.foes[foe].monster.specials:
        return False
    return "daze" not in granted(boons_on(fight, hero, foe), "ignore")


def daze(play: Play, foe: int, hero: int) -> None:
    die = sides(play.cast.foes[foe].monster.numbers.daze_die)
    play.heroes[hero] = play.heroes[hero]._replace(dazed=die)
    play.foe_does("dazed", foe, hero, die)


def daze_rolled(play: Play, task: Task, outcome: int | str) -> None:
    play.todo = (play.todo[0]._replace(daze=int(outcome)), *play.todo[1:])
