"""Whom a monster goes for: the GM's pick, a hero who taunts it, or as the house rule says."""

from quickdelve.engine import AGAIN
from quickdelve.games.simple.rules.fight.combatants import NOBODY
from quickdelve.games.simple.rules.fight.defending import monster_attacks
from quickdelve.games.simple.rules.fight.hiding import in_view
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.state import (
    Task,
)


def pick_target(play: Play, foe: int) -> None:
    aim, targets = play.foes[foe].aim, in_view(play)
    if aim != NOBODY:
        play.foes[foe] = play.foes[foe]._replace(aim=NOBODY)
        if play.heroes[aim].wounds:
            monster_attacks(play, foe, aim)
            return
    taunting = [h for h, now in enumerate(play.heroes) for b in now.boons if b.change == "taunt"]
    targeting = play.cast.rules.targeting
    if taunting:
        monster_attacks(play, foe, taunting[0])
    elif targeting == "spread":
        monster_attacks(play, foe, next((h for h in targets if h >= play.next_target), targets[0]))
    elif targeting == "first" or len(targets) == 1:
        monster_attacks(play, foe, targets[0])
    else:
        play.todo = (Task("target", foe=foe),)


def target_rolled(play: Play, task: Task, outcome: int | str) -> None:
    if outcome == AGAIN:
        play.todo = (task,)
    else:
        monster_attacks(play, task.foe, in_view(play)[int(outcome)])
