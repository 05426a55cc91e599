"""What can be seen without rolling: a target out of reach, a fight that cannot be won."""

from functools import lru_cache
from math import inf

from quickdelve.engine import Roll
from quickdelve.games.simple.rules.fight import ideas, pools, powers
from quickdelve.games.simple.rules.fight.combatants import NOBODY, Ability
from quickdelve.games.simple.rules.fight.opposed_rolls import opposed_pool
from quickdelve.games.simple.rules.fight.pools import FAILURE, HIDDEN_DIE
from quickdelve.games.simple.rules.fight.rounds import roll_for
from quickdelve.games.simple.rules.fight.specials.blades_silver_magic import can_harm
from quickdelve.games.simple.rules.fight.state import (
    Fight,
    Task,
    boons_on,
    has_uses,
    slip_of,
    standing,
    twins,
)
from quickdelve.games.simple.schema.soft_spots import IDEA_SKILLS


@lru_cache(maxsize=4096)
def shortfall(roll: Roll, *more_dice: int) -> int:
    """How far the best that the dice can show falls short of the number to reach."""
    best = sum(sorted((*roll.dice, *more_dice))[-2:]) + roll.modifier
    return max(0, *(band.most + 1 - best for band in roll.bands if band.outcome == FAILURE))


def is_hopeless(fight: Fight) -> bool:
    """Whether some monster would stay standing even if every roll went the heroes' way."""
    alike = twins(fight)
    return any(not _can_be_beaten(fight, foe) for foe in standing(fight.foes) if foe not in alike)


def warnings(fight: Fight) -> tuple[str, ...]:
    found = [line for foe in standing(fight.foes) for line in _about_monster(fight, foe)]
    for hero in standing(fight.heroes):
        if not any(_can_hit(fight, hero, foe) for foe in standing(fight.foes)):
            instead = ", but can Help a friend" if len(fight.heroes) > 1 else ""
            instead = ", but ideas work" if fight.cast.rules.ideas == "on" else instead
            found.append(f"{fight.cast.heroes[hero].name} cannot hurt any monster here{instead}.")
    if is_hopeless(fight):
        found.insert(0, "The heroes cannot win this fight. Running away needs no roll.")
    return tuple(dict.fromkeys(found)) if standing(fight.foes) else ()


def _about_monster(fight: Fight, foe: int) -> list[str]:
    monster = fight.cast.foes[foe].monster
    name = monster.name if monster.proper else f"the {monster.name.lower()}"
    found = []
    if "regenerate" in monster.specials and not _can_be_beaten(fight, foe):
        found.append(f"The heroes cannot wound {name} faster than regeneration mends it.")
    for hero in standing(fight.heroes):
        who, weapon = fight.cast.heroes[hero].name, pools.best_weapon(fight, hero, foe)
        if not can_harm(fight, hero, foe, pools.tags_of(weapon)):
            found.append(f"Only magic harms {name}, and {who} has no magic weapon.")
        elif not _can_hit(fight, hero, foe):
            cure = "; Help or hiding adds a d6" if _can_hit(fight, hero, foe, HIDDEN_DIE) else ""
            found.append(f"{who}'s dice cannot reach the Defense of {name}{cure}.")
        if "grab" in monster.specials and not _can_escape(fight, hero, foe):
            found.append(f"{who}'s dice cannot break the grab of {name}; a friend or Help can.")
    return found


def _can_hit(fight: Fight, hero: int, foe: int, *more_dice: int, enchanted: bool = False) -> bool:
    if not enchanted and not pools.weapon_harms(fight, hero, foe):
        return False
    short = shortfall(roll_for(fight, Task("attack", hero, foe)), *more_dice)
    if short and fight.cast.rules.monster_rolls == "opposed":
        defense = fight.cast.foes[foe].monster.defense
        lowest = 2 + opposed_pool("", "", defense).modifier
        return short <= defense - lowest
    return not short


def _can_escape(fight: Fight, hero: int, foe: int) -> bool:
    if fight.heroes[hero].held_by not in (NOBODY, foe) or slip_of(fight, hero):
        return True
    heroes = list(fight.heroes)
    heroes[hero] = heroes[hero]._replace(held_by=foe)
    return not shortfall(pools.escape(fight._replace(heroes=tuple(heroes)), hero, hero))


def _can_be_won_over(fight: Fight, foe: int) -> bool:
    """Whether someone can reach an idea's Difficulty, even once the monster has heard them all."""
    if fight.cast.rules.ideas == "off":
        return False
    foes = list(fight.foes)
    foes[foe] = foes[foe]._replace(heard=tuple(IDEA_SKILLS))
    later = fight._replace(foes=tuple(foes))
    tries = (Task(idea, hero, foe) for hero in standing(fight.heroes) for idea in IDEA_SKILLS)
    return any(not shortfall(ideas.roll_for(later, one)) for one in tries)


def _can_be_beaten(fight: Fight, foe: int) -> bool:
    monster, wounds = fight.cast.foes[foe].monster, fight.foes[foe].wounds
    regained = monster.numbers.regeneration if "regenerate" in monster.specials else 0
    heroes = standing(fight.heroes)
    if not regained and any(_can_hit(fight, hero, foe) for hero in heroes):
        return True
    if _can_be_won_over(fight, foe):
        return True
    ready = [
        (hero, ability)
        for hero in heroes
        for trigger, abilities in fight.cast.abilities[hero].items()
        for ability in abilities
        if "fight-starts" not in trigger and has_uses(fight, ability)
    ]
    effects = [effect for _, ability in ready for effect in ability.effects]
    enchanted = any(effect.change == "tag" and "magic" in effect.tags for effect in effects)
    dice = (HIDDEN_DIE, *fight.cast.help_dice) if len(fight.heroes) > 1 else (HIDDEN_DIE,)
    each_round = 0
    for hero in heroes:
        if _can_hit(fight, hero, foe, *dice, enchanted=enchanted):
            boons = boons_on(fight, hero, foe, strong=True)
            each_round += 1 + sum(boon.amount for boon in boons if boon.change == "damage")
            if each_round > regained:
                return True
    burst = sum(_burst(fight, hero, foe, ability, each_round) for hero, ability in ready)
    return each_round + burst >= wounds


def _burst(fight: Fight, hero: int, foe: int, ability: Ability, each_round: int) -> float:
    """The most Wounds that the rest of an ability's uses could add."""
    gain = 0
    for effect in ability.effects:
        if effect.change == "wound" and powers.harms(fight, hero, foe, ability, effect):
            gain += effect.amount
        elif effect.change in ("stun", "act-again"):
            gain += each_round
    if ability.uses:
        return gain * (ability.uses - fight.spent.count(ability.key))
    if ability.terms.cost:
        return gain * ((fight.heroes[hero].wounds - 1) // ability.terms.cost)
    return inf if gain else 0
