"""Melee: once a round, one hero rolls Fight against one foe's Fight."""

from collections.abc import Iterator

from quickdelve.engine import (
    Event,
    Option,
    Reason,
    Roll,
)
from quickdelve.games.rocket.rules import abilities, changes
from quickdelve.games.rocket.rules.abilities import ready
from quickdelve.games.rocket.rules.encounter import Encounter, Log, Task
from quickdelve.games.rocket.rules.roll import (
    IN_MELEE,
    OPPOSING_FIGHT,
    SUCCESS,
    after_rolling,
    fight_bonus,
    the_roll,
)


def options(scene: Encounter) -> Iterator[Option]:
    """An ally or a charmed foe may roll in a hero's place."""
    hostile = scene.hostile
    for fighter in scene.standing + scene.stand_ins:
        declared = [power.id for _, power in ready(fighter, "melee")]
        for foe in hostile:
            for using in ("", *declared):
                yield Option("melee", fighter.id, using, foe.id)


def engage(scene: Encounter, option: Option, log: Log) -> Encounter:
    """The melee ends the round. A Tongue of Fire is declared before it."""
    scene = scene.first(Task("melee", option.actor, option.target), Task("round-ends"))
    return abilities.use(scene, option, log) if option.using else scene


def fight_roll(scene: Encounter, task: Task) -> Roll | None:
    hero, foe = scene.who(task.actor), scene.who(task.target)
    if not (hero.hp and foe.standing):
        return None
    reasons = [*fight_bonus(hero), Reason(OPPOSING_FIGHT, -foe.fight)]
    return the_roll("melee", reasons, hero.id, foe.id, task.using)


def strike(scene: Encounter, task: Task, outcome: str | None, log: Log) -> Encounter:
    """Success takes 1 HP from the foe, unless the hero used an ability. Failure costs 1 HP."""
    if outcome is None:
        return scene
    for id in (task.actor, task.target):
        scene = after_rolling(scene, id, IN_MELEE)
    hero, foe = scene.who(task.actor), scene.who(task.target)
    if outcome != SUCCESS:
        return changes.wound(scene, hero, 1, foe.id, "melee", log)
    if hero.acted:
        log.append(Event("held-off", hero.id, foe.id))
        return scene
    return changes.wound(scene, foe, 1, hero.id, "melee", log)
