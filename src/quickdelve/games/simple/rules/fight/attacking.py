"""Attacking: Might or Agility + Weapon, against the monster's Defense."""

from quickdelve.games.simple.rules.fight import hiding, pools, powers
from quickdelve.games.simple.rules.fight.monster_hearts import wear_down
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.pools import FAILURE, STRONG
from quickdelve.games.simple.rules.fight.specials.blades_silver_magic import (
    can_harm,
    defense_changes,
)
from quickdelve.games.simple.rules.fight.state import Position, Task, boons_on


def attack_tasks(fight: Position, attack: Task) -> tuple[Task, ...]:
    if fight.cast.rules.monster_rolls == "opposed":
        return (Task("opposed-defense", attack.hero, attack.foe), attack)
    return (attack,)


def attacked(play: Play, task: Task, outcome: int | str) -> None:
    """A hit takes 1 Wound. Hit or miss, attacking ends hiding."""
    hero, foe = task.hero, task.foe
    weapon, strong = pools.best_weapon(play, hero, foe), outcome == STRONG
    harms = can_harm(play, hero, foe, pools.tags_of(weapon))
    boons, monster = boons_on(play, hero, foe, strong), play.cast.foes[foe].monster
    more = [boon for boon in boons if boon.change == "damage"]
    for special, amount in defense_changes(monster, weapon, boons).items():
        play.foe_does(special, foe, hero, abs(amount))
    after_attacking(play, hero)
    if outcome == FAILURE or not harms:
        play.hero_does("miss" if outcome == FAILURE else "no-harm", hero, foe, weapon.name)
        return
    play.hero_does("hit", hero, foe, weapon.name)
    wounds = 1
    for boon in more:
        if wounds < play.foes[foe].wounds:
            play.hero_does("more-damage", hero, foe, boon.source, boon.amount)
        wounds += boon.amount
    felled = wear_down(play, foe, wounds)
    powers.set_off(play, "hits", hero, foe, strong)
    if felled:
        powers.set_off(play, "fells", hero, foe)


def after_attacking(play: Play, hero: int) -> None:
    play.use_up_boons(hero, ("attack",))
    hiding.come_out(play, hero)
