"""Fleeing: in place of the melee, each standing hero saves or loses 1 HP."""

from typing import Final

from quickdelve.engine import Event, Option
from quickdelve.games.rocket.rules.abilities import escapes, power_of
from quickdelve.games.rocket.rules.effects import Effect
from quickdelve.games.rocket.rules.encounter import Encounter, Log
from quickdelve.games.rocket.rules.targets import tasks_for

_CAUGHT: Final = Effect(change="hp", amount=-1, target="all-heroes", save=True)
_AWAY: Final = Effect(change="flee")


def flee(scene: Encounter, option: Option, log: Log) -> Encounter:
    log.append(Event("fleeing"))
    return scene.first(*tasks_for((_CAUGHT, _AWAY), "", "flee"))


def turn_back(scene: Encounter, option: Option, log: Log) -> Encounter:
    """From a trap or a story room, it is free."""
    return scene.first(*tasks_for((_AWAY,), "", "turn-back"))


def flees(scene: Encounter, option: Option) -> bool:
    return option.verb == "flee" or escapes(power_of(scene, option))
