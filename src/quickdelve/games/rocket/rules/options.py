"""What the heroes may do in a scene."""

from collections.abc import Iterator
from functools import lru_cache

from quickdelve.engine import Option
from quickdelve.games.rocket.rules.definitions import Ability, Power, Spell
from quickdelve.games.rocket.rules.encounter import Encounter
from quickdelve.games.rocket.rules.fighters import Fighter
from quickdelve.games.rocket.rules.room import Room
from quickdelve.games.rocket.rules.scenes import Twist
from quickdelve.games.rocket.rules.targets import AIMED, aims, effects_of, reach
from quickdelve.games.rocket.rules.twists import BUTTONS


def in_a_fight(scene: Encounter, room: Room) -> Iterator[Option]:
    """Each standing hero may use one ability. Picking the melee, or fleeing, ends that phase."""
    standing, hostile = scene.standing, scene.hostile
    for hero in standing:
        if not hero.acted:
            yield from _powers(scene, hero)
            yield from _buttons(scene, room, hero)
    for fighter in standing + scene.stand_ins:
        declared = [power.id for _, power in ready(fighter, "melee")]
        for foe in hostile:
            for using in ("", *declared):
                yield Option("melee", fighter.id, using, foe.id)
    yield Option("flee")


def at_an_obstacle(scene: Encounter, room: Room) -> Iterator[Option]:
    """In a trap or a story room."""
    for hero in may_try(scene, room):
        yield Option("try", hero.id)
    for hero in scene.standing:
        yield from _buttons(scene, room, hero)
    yield from outside_a_fight(scene)
    yield Option("turn-back")


def may_try(scene: Encounter, room: Room) -> list[Fighter]:
    """Nobody tries twice until every standing hero has."""
    return [hero for hero in scene.standing if hero.id not in room.tried] or scene.standing


def outside_a_fight(scene: Encounter) -> Iterator[Option]:
    """Mending is free, and a fallen hero's potion can be fished out of their pack."""
    for hero in scene.heroes:
        if hero.lost_to_us:
            continue
        for option in _powers(scene, hero):
            if hero.standing or (option.verb == "use-object" and option.target):
                power = power_of(scene, option)
                if mends(power) or (scene.room and not hero.acted and not _escapes(power)):
                    yield option


@lru_cache(maxsize=256)
def mends(power: Power | None) -> bool:
    return power is not None and any(
        effect.change == "cure" or (effect.change == "hp" and effect.amount > 0)
        for effect in power.effects
    )


def heals_left(hero: Fighter, power: Power) -> int:
    """In hit points. A heal that never runs out counts twice, since its healer will fall."""
    amount = sum([max(0, effect.amount) for effect in power.effects if effect.change == "hp"])
    return amount * (hero.uses_left(power) or 2) if isinstance(power, Ability) else amount


def flees(scene: Encounter, option: Option) -> bool:
    return option.verb == "flee" or _escapes(power_of(scene, option))


def _escapes(power: Power | None) -> bool:
    """Turning back from a trap is free already."""
    return power is not None and all(effect.change == "flee" for effect in power.effects)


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


def _powers(scene: Encounter, hero: Fighter) -> Iterator[Option]:
    for verb, power in ready(hero, "action"):
        for target in aims(scene, effects_of(scene, power), hero.id):
            yield Option(verb, hero.id, power.id, target)
    if hero.casts and not (scene.room and scene.room.dead_magic):
        yield from _spells(scene, hero)


def _spells(scene: Encounter, hero: Fighter) -> Iterator[Option]:
    def targets(spell: Spell) -> list[str]:
        return aims(scene, spell.effects, hero.id, spell=True) if hero.uses_left(spell) != 0 else []

    spells = scene.book.spells
    if scene.room and hero.id not in scene.room.rolled:
        if any(targets(spell) and not _escapes(spell) for spell in spells):
            yield Option("gather", hero.id)
        return
    for spell in spells:
        if spell.cost <= hero.mp + hero.pool:
            for target in targets(spell):
                yield Option("cast", hero.id, spell.id, target)


def _buttons(scene: Encounter, room: Room, hero: Fighter) -> Iterator[Option]:
    for using, feature in room.live(*BUTTONS):
        twist = feature.twist
        if twist.trigger == "price" and not _can_pay(scene, hero, twist):
            continue
        aimed_cost = [effect for effect in twist.costs if effect.target in AIMED]
        for target in aims(scene, (*twist.does, *aimed_cost), hero.id):
            yield Option("dare", hero.id, using, target)


def _can_pay(scene: Encounter, hero: Fighter, twist: Twist) -> bool:
    for effect in twist.costs:
        if effect.target != "self" or effect.change not in ("hp", "lose-object", "pool"):
            continue
        last = effect.change == "hp" and hero.hp + effect.amount <= 0 and len(scene.standing) == 1
        short = effect.change == "pool" and hero.pool + effect.amount < 0
        if effect.harmful and (last or short or not reach(scene, effect, hero.id)):
            return False
    return True
