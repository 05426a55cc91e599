"""What the app suggests. Following it always brings an adventure to an end."""

from quickdelve.engine import Choice, Option
from quickdelve.games.simple.rules import outlook
from quickdelve.games.simple.rules.adventure import skill_checks
from quickdelve.games.simple.rules.adventure.results import result_of_try
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.rules.adventure.steps import GO_HOME, RUN_AWAY
from quickdelve.games.simple.rules.fight import pools
from quickdelve.games.simple.rules.fight.state import standing
from quickdelve.games.simple.rules.hero import Hero
from quickdelve.games.simple.schema.heroes import Treasure
from quickdelve.games.simple.schema.traits import ARMOR_DICE
from quickdelve.games.simple.tactics import fight as fight_tactics

_WORTH_A_TRY = 0.6
_TRIED_ALREADY = 0.75


def suggested(state: Adventure, choice: Choice) -> Option:
    options = choice.options
    match choice.kind:
        case "action" | "defense" if state.fight:
            if choice.kind == "action" and outlook.is_hopeless(state.fight):
                return RUN_AWAY
            return fight_tactics.suggested(state.fight, choice, state.in_finale)
        case "encounter" | "challenge":
            return _approach(state, choice)
        case "way-on":
            unseen = (o for o in options if o.verb == "go" and not state.visit_to(int(o.target)))
            return next(unseen, GO_HOME)
        case "treasure":
            return max(options, key=lambda taker: need(state.hero(taker.actor), state.loot[0]))
        case "idea":
            hero = state.hero(choice.actor)
            return max(options[:-1], key=lambda way: _knack(hero, way.using))
        case "difficulty":
            # A trick costs a monster its turn, so on normal one hero could keep a boss idle.
            word = "hard" if _faces_a_leader(state) else "normal"
            return next(option for option in options if option.using == word)
    return max(options, key=lambda option: _lesson_worth(state, option))


def _faces_a_leader(state: Adventure) -> bool:
    fight = state.fight
    foes = [fight.cast.foes[foe] for foe in standing(fight.foes)] if fight else []
    return any(foe.monster.rank != "minion" for foe in foes)


def chance_of_try(state: Adventure, option: Option) -> float:
    attempt = skill_checks.attempt_at(state, option.actor, int(option.using))
    return pools.chance_of(skill_checks.roll_for(state, attempt)) if attempt.skill else 1


def _approach(state: Adventure, choice: Choice) -> Option:
    """The likeliest way. A fight is gone round if that is likely to work, but not the finale."""
    chances = {o: chance_of_try(state, o) for o in choice.options if o.verb == "try"}
    best = max(chances, key=lambda o: chances[o] * _freshness(state, o), default=None)
    if choice.kind == "challenge":
        return best or choice.options[0]
    if best and chances[best] >= _WORTH_A_TRY and not state.in_finale:
        return best
    if outlook.is_hopeless(state.position):
        return best if best and chances[best] else RUN_AWAY
    return choice.options[0]


def _freshness(state: Adventure, option: Option) -> float:
    """When the odds are close, a way that nobody has tried makes a better story."""
    places = {result_of_try(int(option.using), worked) for worked in (True, False)}
    return _TRIED_ALREADY if places & {*state.here.claimed} else 1


def need(hero: Hero, item: Treasure) -> tuple[int, ...]:
    """The hero with the greatest need is given the item."""
    use = ARMOR_DICE[item.armor] - ARMOR_DICE[hero.armor] if item.armor else 0
    use += item.shield and not hero.shield
    use += bool(item.weapon) and hero.weapons[0].kind != "spell"
    return item not in hero.items, use, -len(hero.items), -hero.wounds


def _knack(hero: Hero, skill: str) -> int:
    return hero.stat(hero.about(skill).stat) + hero.skill(skill)


def _lesson_worth(state: Adventure, option: Option) -> float:
    """Get better at attacking first, and then at what the hero is good at already."""
    hero, picked = state.hero(option.actor), option.using
    kind = hero.weapons[0].kind
    if option.verb == "raise-stat":
        return hero.stat(picked) + (picked in ("might", "agility"))
    if option.verb == "raise-skill":
        attacks = picked == "arcana" if kind == "spell" else picked in ("weapon", kind)
        return hero.skill(picked) + 12 * attacks
    if option.verb == "learn":
        talent = next(talent for talent in state.talents if talent.id == picked)
        first = talent.effects[0]
        fights = first.change != "train" and not {*first.rolls} - {"attack", "defend"}
        return talent.level + 2 * fights
    return 0 if option.verb == "grow" else -1
