"""What the app suggests. Following it always brings an adventure to an end."""

from quickdelve.engine import Choice, Option
from quickdelve.games.simple.rules import outlook
from quickdelve.games.simple.rules.adventure import skill_checks
from quickdelve.games.simple.rules.adventure.results import result_of_try
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.rules.adventure.steps import GO_HOME, RUN_AWAY, step
from quickdelve.games.simple.rules.fight import pools
from quickdelve.games.simple.rules.fight.state import standing
from quickdelve.games.simple.rules.hero import Hero
from quickdelve.games.simple.schema.heroes import Treasure
from quickdelve.games.simple.schema.soft_spots import IDEA_SKILLS
from quickdelve.games.simple.schema.traits import ARMOR_DICE, IDEA_ROLL
from quickdelve.games.simple.tactics import fight as fight_tactics

_WORTH_A_TRY = 0.6
_TRIED_ALREADY = 0.5
_SHORTLIST = 3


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
            return _way_on(state, [option for option in options if option.verb == "go"])
        case "pet":
            return options[-1 if state.pet else 0]
        case "effect":
            return options[0]
        case "treasure":
            return max(options, key=lambda taker: need(state.hero(taker.actor), state.loot[0]))
        case "idea":
            hero = state.hero(choice.actor)
            return max(options[:-1], key=lambda way: _knack(hero, way.using))
        case "difficulty":
            word = "hard" if _could_keep_a_leader_idle(state) else "normal"
            return next(option for option in options if option.using == word)
    return max(options, key=lambda option: _lesson_worth(state, option))


def _could_keep_a_leader_idle(state: Adventure) -> bool:
    """With ideas off, trying something else always costs a monster its turn."""
    if not (fight := state.fight) or state.rules.ideas == "on":
        return False
    return any(fight.cast.foes[foe].monster.rank != "minion" for foe in standing(fight.foes))


def _way_on(state: Adventure, doors: list[Option]) -> Option:
    """A new room, or else one that was run from. Home is for a party that is worn out or stuck."""
    if unseen := [door for door in doors if not state.visit_to(int(door.target))]:
        return unseen[0]
    if 2 * sum(h.wounds for h in state.party) < sum(h.most_wounds for h in state.party):
        return GO_HOME
    for door in doors:
        if not outlook.is_hopeless(step(state, door)[0].position):
            return door
    return GO_HOME


def chance_of_try(state: Adventure, option: Option) -> float:
    attempt = skill_checks.attempt_at(state, option.actor, int(option.using))
    return pools.chance_of(skill_checks.roll_for(state, attempt)) if attempt.skill else 1


def _approach(state: Adventure, choice: Choice) -> Option:
    """The likeliest way. A fight is gone round if that has begun well, or is likely to work and it
    is not the finale."""
    chances = {o: chance_of_try(state, o) for o in choice.options if o.verb == "try"}
    best = max(chances, key=lambda o: chances[o] * _freshness(state, o), default=None)
    if choice.kind == "challenge":
        return best or choice.options[0]
    if best and chances[best] and state.trial.successes:
        return best
    if best and chances[best] >= _WORTH_A_TRY and not state.in_finale:
        return best
    if outlook.is_hopeless(state.position):
        return best if best and chances[best] else RUN_AWAY
    return choice.options[0]


def _freshness(state: Adventure, option: Option) -> float:
    """A way that nobody has tried makes a better story, and is worth longer odds."""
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
        fights = first.change != "train" and not {*first.rolls} - {"attack", "defend", IDEA_ROLL}
        return talent.level + 2 * fights
    return 0 if option.verb == "grow" else -1


def shortlist(state: Adventure, choice: Choice) -> tuple[Option, ...]:
    """Three pictures for a child to pick between at a new level. The rest stay legal.

    After the suggestion come the best for dodging and the best for ideas, where there are any.
    """
    if choice.kind not in ("talent", "other-talent", "skill"):
        return ()
    picks = [option for option in choice.options if option.using]
    picks.sort(key=lambda option: -_lesson_worth(state, option))
    by_use = {_use_of(state, option): option for option in reversed(picks[1:])}
    varied = [by_use[use] for use in ("defend", "idea") if use in by_use]
    return tuple(dict.fromkeys((*picks[:1], *varied, *picks)))[:_SHORTLIST]


def _use_of(state: Adventure, option: Option) -> str:
    if option.verb != "learn":
        return "idea" if any(option.using in fit for fit in IDEA_SKILLS.values()) else ""
    effect = next(talent for talent in state.talents if talent.id == option.using).effects[0]
    if effect.change in ("ward", "slip", "toughness") or effect.rolls == ("defend",):
        return "defend"
    return "idea" if effect.change in ("sway", "idea-hearts") or IDEA_ROLL in effect.rolls else ""
