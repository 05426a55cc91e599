"""Grab: a defense that fails badly leaves the hero held, and squeezed until they escape."""

from quickdelve.games.simple.rules.fight import pools
from quickdelve.games.simple.rules.fight.combatants import NOBODY
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.pools import FAILURE
from quickdelve.games.simple.rules.fight.state import Task, held_by


def take_hold(play: Play, foe: int, hero: int) -> None:
    play.heroes[hero] = play.heroes[hero]._replace(held_by=foe, hidden=False)
    play.foe_does("grabbed", foe, hero, play.cast.foes[foe].monster.numbers.escape_difficulty)


def squeeze(play: Play, foe: int) -> bool:
    if (hero := held_by(play, foe)) == NOBODY:
        return False
    wounds = play.cast.foes[foe].monster.numbers.squeeze_wounds
    play.foe_does("squeezed", foe, hero, wounds)
    play.wound_hero(hero, wounds)
    return True


def escaped(play: Play, task: Task, outcome: int | str) -> None:
    play.use_up_boons(task.hero, pools.kinds_of("escape"))
    if task.hero != task.other:
        play.between_friends("tugs", task.hero, task.other)
    if outcome == FAILURE:
        play.hero_does("still-held", task.other, task.foe)
    else:
        play.free(task.other, "escaped")
