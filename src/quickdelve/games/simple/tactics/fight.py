"""Ways to answer a fight's choices. The suggested one weighs each option in monsters' Wounds."""

from math import sqrt

from quickdelve.engine import Choice, Option
from quickdelve.games.simple.rules.fight import ideas, pools, powers, using_a_power
from quickdelve.games.simple.rules.fight.combatants import NOBODY, Ability, boon_of
from quickdelve.games.simple.rules.fight.rounds import roll_for
from quickdelve.games.simple.rules.fight.state import Fight, Task, boons_on, standing, twins
from quickdelve.games.simple.schema.effects import Effect
from quickdelve.games.simple.schema.heroes import Treasure

# What things are worth, beside one Wound taken from a monster.
_HEROS_WOUND = 0.9
_MISSED_TURN = 0.45
_EXTRA_DIE = 0.2
_ONE_POINT = 0.1
_EXTRA_ACTION = 1.2
_COSTS_NO_TURN = 20
_SPOILT_ENDING = 0.35


def in_order(fight: Fight, choice: Choice) -> Option:
    """Attack the first standing monster, even in vain; a held hero tries to escape instead."""
    if choice.kind == "defense":
        return choice.options[0]
    now = fight.heroes[fight.to_act[0]]
    if not now.wounds:
        return Option("wait", choice.actor)
    if now.held_by != NOBODY:
        return Option("escape", choice.actor, "", choice.actor)
    return choice.options[0]


def suggested(fight: Fight, choice: Choice, last_fight: bool = True) -> Option:
    """Potions are kept for the last fight, unless things are going badly."""
    if choice.kind == "defense":
        defend, slip = choice.options[:2]
        due = next(task for task in fight.todo if task.kind == "defend")
        risk = 1 - pools.chance_of(roll_for(fight, due))
        return slip if risk > 0.2 or fight.heroes[due.hero].wounds == 1 else defend
    hero = fight.to_act[0]
    desperate = 2 * sum(now.wounds for now in fight.heroes) <= sum(fight.cast.most_wounds)
    thrifty = not last_fight and not desperate
    alike = {fight.cast.foes[foe].id for foe in twins(fight)}
    options = (o for o in choice.options if o.target not in alike and o.verb != "take-turn")
    return max(options, key=lambda option: _worth(fight, hero, option, thrifty))


def _worth(fight: Fight, hero: int, option: Option, thrifty: bool) -> float:
    target = fight.cast.places.get(option.target, NOBODY)
    match option.verb:
        case "attack":
            return _attack_worth(fight, hero, target)
        case "talk" | "trick" | "befriend":
            return _idea_worth(fight, Task(option.verb, hero, target))
        case "escape":
            return pools.chance_of(pools.escape(fight, hero, target)) * _freedom(fight, target)
        case "slip":
            return _freedom(fight, hero)
        case "help":
            # Whoever still has their turn to come uses it soonest.
            arm = max(fight.cast.heroes[target].stats[:3]) / 1000
            return _EXTRA_DIE / 2 + arm + 0.01 * (target in fight.to_act)
        case "hide":
            return _hiding_worth(fight, hero)
        case "use":
            ability = fight.cast.action(hero, option.using)
            used_up = isinstance(ability.power, Treasure) and ability.power.single_use
            return 0.01 if thrifty and used_up else _power_worth(fight, hero, option, ability)
    return 0 if option.verb == "wait" else -1


def _wounding(fight: Fight, foe: int, wounds: float) -> float:
    """Finishing a monster is worth more than denting one, and most of all one that holds a hero."""
    left = fight.foes[foe].wounds
    specials = fight.cast.foes[foe].monster.specials
    holds = "grab" in specials and any(now.held_by == foe for now in fight.heroes)
    return min(wounds, left) * (1 + (0.5 + holds + 0.1 * len(specials)) / left)


def _hurting(fight: Fight, foe: int, wounds: float) -> float:
    """It spoils the story to fell a leader who is more than half won over."""
    now, monster = fight.foes[foe], fight.cast.foes[foe].monster
    spoils = wounds >= now.wounds and 2 * now.swayed > monster.wounds and monster.rank != "minion"
    return _wounding(fight, foe, wounds) * (_SPOILT_ENDING if spoils else 1)


def _attack_worth(fight: Fight, hero: int, foe: int) -> float:
    if not pools.weapon_harms(fight, hero, foe):
        return -0.5
    more = sum(boon.amount for boon in boons_on(fight, hero, foe) if boon.change == "damage")
    chance = pools.chance_of(roll_for(fight, Task("attack", hero, foe)))
    return chance * _hurting(fight, foe, 1 + more)


def _idea_worth(fight: Fight, task: Task) -> float:
    soft = ideas.touches_soft_spot(task.kind, fight.cast.foes[task.foe].monster)
    hearts = ideas.hearts_taken(fight, task.hero, soft)
    return ideas.chance_of(fight, task) * _wounding(fight, task.foe, hearts)


def _freedom(fight: Fight, held: int) -> float:
    holder = fight.heroes[held].held_by
    return _HEROS_WOUND * min(2.5, fight.foes[holder].wounds / len(standing(fight.heroes)) + 1)


def _hiding_worth(fight: Fight, hero: int) -> float:
    boons = fight.cast.standing_boons[hero]
    more = sum(boon.amount for boon in boons if boon.change == "damage" and boon.when == "hidden")
    if more and max(now.wounds for now in fight.foes) > more:
        return 0.5 * more
    return _EXTRA_DIE / 4


def _power_worth(fight: Fight, hero: int, option: Option, ability: Ability) -> float:
    task = using_a_power.power_task(fight, hero, option)
    chance = pools.chance_of(roll_for(fight, task)) if ability.terms.save else 1
    heroes, foes = standing(fight.heroes), standing(fight.foes)
    rounds = min(4, sum(now.wounds for now in fight.foes) / (0.7 * len(heroes)))
    worth = 0.0
    free = [one for one in ability.effects if (one.change, one.target) == ("act-again", "self")]
    for effect in (one for one in ability.effects if one not in free):
        if effect.target in ("foe", "foes"):
            aimed = foes if effect.target == "foes" else [task.foe]
            worth += sum(_harm_worth(fight, hero, foe, ability, effect, rounds) for foe in aimed)
        else:
            one = task.other if effect.target == "friend" and task.other != NOBODY else hero
            helped = heroes if effect.target == "party" else [one]
            worth += sum(_help_worth(fight, friend, ability, effect, rounds) for friend in helped)
    if free:
        # The hero's best move is still to come, so any good at all puts this one first.
        sure = worth > 0 and not (ability.terms.save or ability.terms.cost)
        worth += _COSTS_NO_TURN if sure else _EXTRA_ACTION
    scarcity = 1 + 2 / fight.heroes[hero].wounds
    return chance * worth - ability.terms.cost * _HEROS_WOUND * scarcity


def _harm_worth(
    fight: Fight, hero: int, foe: int, ability: Ability, effect: Effect, rounds: float
) -> float:
    now = fight.foes[foe]
    if effect.change == "wound":
        harms = powers.harms(fight, hero, foe, ability, effect)
        return _hurting(fight, foe, effect.amount) if harms else 0
    if effect.change == "sway":
        return _wounding(fight, foe, effect.amount)
    if effect.change == "stun":
        return 0 if now.stunned else _MISSED_TURN * min(2, 0.5 + now.wounds / 3)
    if boon_of(ability.power, effect) in now.boons:
        return 0
    if effect.change == "foe-defense":
        return -effect.amount * _ONE_POINT * (now.wounds if effect.duration == "fight" else 1)
    return -effect.amount * _ONE_POINT * (rounds if effect.duration == "fight" else 1)


def _help_worth(fight: Fight, hero: int, ability: Ability, effect: Effect, rounds: float) -> float:
    now = fight.heroes[hero]
    if boon_of(ability.power, effect) in now.boons:
        return 0
    match effect.change:
        case "act-again":
            return _EXTRA_ACTION if now.wounds else 0
        case "ward":
            gain = max(0, effect.amount - now.ward)
            return _HEROS_WOUND * min(gain, rounds / 2) / sqrt(now.wounds)
        case "free":
            return 0 if now.held_by == NOBODY else _freedom(fight, hero)
        case "hide":
            return 0 if now.hidden else _hiding_worth(fight, hero)
        case "taunt":
            return 0.01
        case "tag":
            foes = standing(fight.foes)
            return (
                (fight.cast.rules.ideas == "off")
                * 2
                * any(_attack_worth(fight, hero, foe) < 0 for foe in foes)
            )
    lasts = max(0, rounds - 0.5) if effect.duration == "fight" else 0.4
    return lasts * (_EXTRA_DIE if effect.change == "die" else effect.amount * _ONE_POINT)
