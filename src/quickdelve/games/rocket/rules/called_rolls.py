"""A roll that the narrator calls for, or a search: it decides nothing by itself."""

from quickdelve.engine import Event, Roll
from quickdelve.games.rocket.rules.encounter import Encounter, Log, Task
from quickdelve.games.rocket.rules.roll import (
    IN_MELEE,
    after_rolling,
    against,
    fight_bonus,
    on_saves,
    save_bonus,
    the_roll,
)


def roll_for(scene: Encounter, task: Task) -> Roll:
    one = scene.who(task.actor)
    bonus = fight_bonus(one) if task.using == "fight" else save_bonus(scene, one)
    return the_roll("call", bonus + against(task.amount), one.id, task.target, task.using)


def report(scene: Encounter, task: Task, outcome: str | None, log: Log) -> Encounter:
    bearing = IN_MELEE if task.using == "fight" else on_saves(scene)
    log.append(Event("called", task.actor, using=task.using, text=outcome or ""))
    return after_rolling(scene, task.actor, bearing)
