"""A talent, a treasure or a trick of the room as a hero's action, with any roll that it needs."""

from quickdelve.engine import Option
from quickdelve.games.simple.rules.fight import pools, powers
from quickdelve.games.simple.rules.fight.attacking import after_attacking, attack_tasks
from quickdelve.games.simple.rules.fight.combatants import NOBODY
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.pools import FAILURE
from quickdelve.games.simple.rules.fight.state import Position, Task


def power_task(fight: Position, hero: int, option: Option) -> Task:
    """The roll that using this power needs, if it has a save."""
    ability = fight.cast.action(hero, option.using)
    picked, target = powers.picks(ability), fight.cast.places.get(option.target, NOBODY)
    foe = target if picked == "foe" else powers.toughest(fight)
    kind = "attack" if ability.terms.save in ("attack", "spell") else "power-check"
    return Task(kind, hero, foe, option.using, target if picked == "friend" else NOBODY)


def use(play: Play, hero: int, option: Option) -> None:
    ability, task = play.cast.action(hero, option.using), power_task(play, hero, option)
    play.spend(ability)
    if cost := ability.terms.cost:
        play.heroes[hero] = play.heroes[hero]._replace(wounds=play.heroes[hero].wounds - cost)
    if not ability.terms.save:
        powers.take_effect(play, hero, ability, task.foe, task.other)
    else:
        play.todo = attack_tasks(play, task) if task.kind == "attack" else (task,)


def power_rolled(play: Play, task: Task, outcome: int | str) -> None:
    ability = play.cast.action(task.hero, task.using)
    if task.kind == "attack":
        after_attacking(play, task.hero)
    else:
        play.use_up_boons(task.hero, pools.kinds_of("check", ability.terms.save or ""))
    if outcome == FAILURE:
        kind = "twist-fails" if ability.power in play.cast.twists else "power-fails"
        play.hero_does(kind, task.hero, using=task.using)
    else:
        powers.take_effect(play, task.hero, ability, task.foe, task.other)
