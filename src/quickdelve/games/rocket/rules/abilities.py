"""Abilities: each standing hero may use one a round. A spell or a potion counts as one."""

from collections.abc import Iterator
from functools import lru_cache

from quickdelve.engine import (
    Event,
    Option,
)
from quickdelve.games.rocket.rules.definitions import Ability, Object, Power, Spell
from quickdelve.games.rocket.rules.encounter import Encounter, Log, Task
from quickdelve.games.rocket.rules.fighters import Fighter
from quickdelve.games.rocket.rules.targets import aims, effects_of, tasks_for


def options(scene: Encounter, hero: Fighter) -> Iterator[Option]:
    for verb, power in ready(hero, "action"):
        for target in aims(scene, effects_of(scene, power), hero.id):
            yield Option(verb, hero.id, power.id, target)


def ready(hero: Fighter, trigger: str) -> list[tuple[str, Power]]:
    """Abilities and the object with uses left, each with the verb that uses it."""
    if not hero.sheet.abilities and not hero.item:
        return []
    found: dict[str, tuple[str, Power]] = {
        ability.id: ("use", ability)
        for ability in hero.sheet.abilities
        if ability.trigger == trigger and hero.uses_left(ability) != 0
    }
    if hero.item and hero.item.object.trigger == trigger and not hero.item.spent:
        return [*found.values(), ("use-object", hero.item.object)]
    return list(found.values())


def power_of(scene: Encounter, option: Option) -> Power | None:
    """The spell, ability or object that an option uses."""
    if not option.actor or not option.using:
        return None
    hero = scene.who(option.actor)
    if option.verb == "cast":
        return next(spell for spell in scene.book.spells if spell.id == option.using)
    if option.verb != "use" and hero.item and hero.item.object.id == option.using:
        return hero.item.object
    return next((one for one in hero.sheet.abilities if one.id == option.using), None)


def use(scene: Encounter, option: Option, log: Log) -> Encounter:
    power, hero = power_of(scene, option), scene.who(option.actor)
    assert power
    paid = _paying(hero, power)
    if power.trigger == "action" and (scene.in_fight or not mends(power)):
        paid = paid._replace(acted=True)
    spell = isinstance(power, Spell)
    kind = "cast" if spell else "used"
    log.append(Event(kind, hero.id, option.target, power.id, hero.pool - paid.pool, power.name))
    due = tasks_for(effects_of(scene, power), hero.id, power.id, option.target, spell)
    if spell and scene.room:
        due += [Task("twist", using=using) for using, _ in scene.room.live("spell")]
    return scene.put(paid).first(*due)


def _paying(hero: Fighter, power: Power) -> Fighter:
    if isinstance(power, Spell):
        # Scene points go first, and mix with the pool's.
        points = min(hero.mp, power.cost)
        hero = hero._replace(mp=hero.mp - points, pool=hero.pool - (power.cost - points))
    if power.uses and isinstance(power, Ability | Spell):
        return hero._replace(used=tuple(sorted((*hero.used, power.id))))
    if power.uses and isinstance(power, Object) and hero.item:
        item = hero.item._replace(used=hero.item.used + 1)
        return hero.holding(None if item.spent and power.per == "ever" else item)
    return hero


@lru_cache(maxsize=256)
def mends(power: Power | None) -> bool:
    return power is not None and any(
        effect.change == "cure" or (effect.change == "hp" and effect.amount > 0)
        for effect in power.effects
    )


def escapes(power: Power | None) -> bool:
    """Turning back from a trap is free already."""
    return power is not None and all(effect.change == "flee" for effect in power.effects)
