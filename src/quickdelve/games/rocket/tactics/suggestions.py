"""What the app suggests in a scene."""

from typing import Final

from quickdelve.engine import Choice, Option
from quickdelve.games.rocket.rules.abilities import mends, power_of
from quickdelve.games.rocket.rules.definitions import Spell
from quickdelve.games.rocket.rules.encounter import Encounter
from quickdelve.games.rocket.rules.fleeing import flees
from quickdelve.games.rocket.rules.roll import number_needed
from quickdelve.games.rocket.tactics.heuristics import Appraisal, promise, save_chance

_SLIGHT: Final = 0.04
"""Less than this is not worth a click."""


def all_out(scene: Encounter, choice: Choice) -> Option:
    """For an adventure's last fight, where nothing is saved for later."""
    return suggest(scene, choice, last=True)


def suggest(scene: Encounter, choice: Choice, last: bool) -> Option:
    """Never flees. Before the last fight, what does not come back is kept for an emergency."""
    if not scene.in_fight:
        return _at_an_obstacle(scene, choice)
    if gathering := [option for option in choice.options if option.verb == "gather"]:
        return gathering[0]
    melee = [option for option in choice.options if option.verb == "melee"]
    deeds = [o for o in choice.options if o.verb != "melee" and not flees(scene, o)]
    view = Appraisal(scene, last)
    deed = _worth_a_click(view, deeds)
    if deed and last and _comes_too_soon(view, deed):
        deed = _worth_a_click(view, [one for one in deeds if _can_go_before(view, one, deed)])
    return deed or max(melee, key=view.melee)


def _comes_too_soon(view: Appraisal, deed: Option) -> bool:
    """Charm ends a boss at a stroke, which is no climax, and it works as well later.

    So it waits until a hero is down, unless they are only two, or no blade hits on more than a 1.
    """
    scene = view.scene
    spell = power_of(scene, deed) if deed.verb == "cast" and deed.target else None
    if not spell or all(effect.change != "charm" for effect in spell.effects):
        return False
    foe = scene.who(deed.target)
    if "boss" not in foe.sheet.tags or any(not (one.hp or one.status) for one in scene.heroes):
        return False
    blades = (one for one in view.ours if not one.casts)
    return len(view.ours) > 2 and any(number_needed(one.fight, foe.fight) > 1 for one in blades)


def _can_go_before(view: Appraisal, deed: Option, charm: Option) -> bool:
    """Any deed but a spell that would do the same, or would spend the points that it needs."""
    if deed.verb != "cast":
        return True
    spell, kept = (power_of(view.scene, one) for one in (deed, charm))
    assert isinstance(spell, Spell) and isinstance(kept, Spell)
    left = view.points(view.scene.who(deed.actor)) - spell.cost
    return left >= kept.cost and not _comes_too_soon(view, deed)


def _worth_a_click(view: Appraisal, deeds: list[Option]) -> Option | None:
    best, most = None, _SLIGHT
    for option in deeds:
        if (worth := view.ability(option)) > most:
            best, most = option, worth
    return best


def mending(scene: Encounter, choice: Choice) -> Option | None:
    """Heal at once, since a healer who falls heals nobody. A potion keeps until it is needed."""
    best, most = None, 0.0
    for option in choice.options:
        power = power_of(scene, option) if option.verb in ("use", "use-object", "cast") else None
        if power and mends(power) and all(not effect.harmful for effect in power.effects):
            patient = scene.who(option.target or option.actor)
            if option.verb != "use" and patient.hp:
                continue
            worth = promise(patient) + (not patient.hp) + 3 * (option.verb == "use")
            if worth > most:
                best, most = option, worth
    return best


def _at_an_obstacle(scene: Encounter, choice: Choice) -> Option:
    if option := mending(scene, choice):
        return option
    assert scene.room
    difficulty, view = scene.room.difficulty, Appraisal(scene, last=False)

    def risk(option: Option) -> float:
        hero = scene.who(option.actor)
        return (1 - save_chance(scene, hero, difficulty)) * promise(hero) / hero.hp

    way = min((option for option in choice.options if option.verb == "try"), key=risk)
    odds = save_chance(scene, scene.who(way.actor), difficulty)
    view.danger = (1 - odds) / (odds if scene.room.scene.kind == "trap" else 1)
    dares = [option for option in choice.options if option.verb == "dare"]
    dare = max(dares, key=view.ability, default=None)
    return dare if dare and view.ability(dare) > _SLIGHT else way
