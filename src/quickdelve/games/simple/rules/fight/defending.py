"""Defending: when a monster attacks, the hero rolls Might or Agility + armor against its Attack."""

from quickdelve.engine import Reason
from quickdelve.games.simple.rules.fight import powers
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.pools import GRABBED, SUCCESS
from quickdelve.games.simple.rules.fight.specials import daze, grab, heavy_blow
from quickdelve.games.simple.rules.fight.specials.sweep import swept
from quickdelve.games.simple.rules.fight.state import Task, slip_of


def monster_attacks(play: Play, foe: int, target: int) -> None:
    """The monster's own dice come first, once for the turn. Then each hero defends."""
    specials = play.cast.foes[foe].monster.specials
    tasks = [Task("wild-attack", foe=foe)] if "wild-attack" in specials else []
    if play.foes[foe].rallied:
        tasks.append(Task("rally", foe=foe))
    play.todo = (*tasks, *defenses(play, foe, target))


def defenses(play: Play, foe: int, target: int, raised: tuple[Reason, ...] = ()) -> list[Task]:
    if play.cast.rules.targeting == "spread":
        play.next_target = (target + 1) % len(play.heroes)
    tasks = []
    for hero in swept(play, foe, target):
        if slip_of(play, hero):
            tasks.append(Task("slip", hero, foe))
        if play.cast.rules.monster_rolls == "opposed":
            tasks.append(Task("opposed-attack", hero, foe))
        if play.heroes[hero].dazed:
            tasks.append(Task("daze", hero, foe))
        tasks.append(Task("defend", hero, foe, raised=raised))
    return tasks


def defended(play: Play, task: Task, outcome: int | str) -> None:
    """A failed defense costs 1 Wound. The event has the number that gets past any ward."""
    hero, foe = task.hero, task.foe
    dazing = daze.dazes(play, foe, hero)
    play.use_up_boons(hero, ("defend",))
    if task.daze:
        play.heroes[hero] = play.heroes[hero]._replace(dazed=0)
    if outcome == SUCCESS:
        play.hero_does("dodged", hero, foe)
        powers.set_off(play, "dodges", hero, foe)
        return
    wounds = heavy_blow.wounds_from(play.cast.foes[foe].monster)
    now = play.heroes[hero]
    play.foe_does("strikes", foe, hero, max(0, min(now.wounds, wounds - now.ward)))
    wounded = play.wound_hero(hero, wounds)
    if not play.heroes[hero].wounds:
        return
    if outcome == GRABBED:
        grab.take_hold(play, foe, hero)
    if wounded and dazing:
        daze.daze(play, foe, hero)
    powers.set_off(play, "is-hit", hero, foe)
