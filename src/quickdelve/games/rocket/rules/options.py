"""What the heroes may do in a scene."""

from collections.abc import Iterator

from quickdelve.engine import (
    Option,
)
from quickdelve.games.rocket.rules import abilities, magic, melee, stunts, traps
from quickdelve.games.rocket.rules.abilities import escapes, mends, power_of
from quickdelve.games.rocket.rules.encounter import Encounter
from quickdelve.games.rocket.rules.fighters import Fighter
from quickdelve.games.rocket.rules.room import Room


def in_a_fight(scene: Encounter, room: Room) -> Iterator[Option]:
    """Each standing hero may use one ability. Picking the melee, or fleeing, ends that phase."""
    for hero in scene.standing:
        if not hero.acted:
            yield from _powers(scene, hero)
            yield from stunts.options(scene, room, hero)
    yield from melee.options(scene)
    yield Option("flee")


def at_an_obstacle(scene: Encounter, room: Room) -> Iterator[Option]:
    """In a trap or a story room."""
    for hero in traps.may_try(scene, room):
        yield Option("try", hero.id)
    for hero in scene.standing:
        yield from stunts.options(scene, room, hero)
    yield from outside_a_fight(scene)
    yield Option("turn-back")


def outside_a_fight(scene: Encounter) -> Iterator[Option]:
    """Mending is free, and a fallen hero's potion can be fished out of their pack."""
    for hero in scene.heroes:
        if hero.lost_to_us:
            continue
        for option in _powers(scene, hero):
            if hero.standing or (option.verb == "use-object" and option.target):
                power = power_of(scene, option)
                if mends(power) or (scene.room and not hero.acted and not escapes(power)):
                    yield option


def _powers(scene: Encounter, hero: Fighter) -> Iterator[Option]:
    yield from abilities.options(scene, hero)
    yield from magic.options(scene, hero)
