"""How an effect lands: it finds its targets, and each may save to avoid it."""

from quickdelve.engine import Event, Roll, pick_one
from quickdelve.games.rocket.rules import changes
from quickdelve.games.rocket.rules.effects import ON_THE_ROOM
from quickdelve.games.rocket.rules.encounter import Encounter, Log, Task
from quickdelve.games.rocket.rules.roll import SUCCESS, after_saving, save_bonus, the_roll
from quickdelve.games.rocket.rules.targets import (
    AIMED,
    at_random,
    can_touch,
    changes_the_room,
    picked_among,
    reach,
)


def target_roll(scene: Encounter, task: Task) -> Roll | None:
    """A die picks the target of what strikes at random."""
    among = len(picked_among(scene, task))
    return pick_one("pick", among, task.actor)._replace(using=task.using) if among > 1 else None


def find_targets(scene: Encounter, task: Task, place: int | None, log: Log) -> Encounter:
    effect = task.effect
    assert effect
    if effect.change in ON_THE_ROOM:
        if scene.room and changes_the_room(scene, effect):
            return changes.change_room(scene, scene.room, task, effect, log)
        return scene
    if effect.target in AIMED:
        touched = [task.target] if task.target else []
    else:
        touched = [one.id for one in reach(scene, effect, task.actor, task.spell)]
        if touched and at_random(effect, task.actor):
            touched = [touched[place or 0]]
    return scene.first(*(Task("touch", task.actor, id, *task[3:]) for id in touched))


def save_roll(scene: Encounter, task: Task) -> Roll | None:
    """Nothing opposes a save against a spell or an ability."""
    if not (task.effect and task.effect.save and _still_touches(scene, task)):
        return None
    bonus = save_bonus(scene, scene.who(task.target))
    return the_roll("save", bonus, task.target, task.actor, task.using)


def save_or_suffer(scene: Encounter, task: Task, save: str | None, log: Log) -> Encounter:
    assert task.effect
    if save:
        scene = after_saving(scene, task.target)
        kind = "saved" if save == SUCCESS else "failed-save"
        log.append(Event(kind, task.actor, task.target, task.using))
    if save == SUCCESS or not _still_touches(scene, task):
        return scene
    return changes.touch(scene, task, task.effect, log)


def _still_touches(scene: Encounter, task: Task) -> bool:
    assert task.effect
    return can_touch(scene, task.effect, scene.who(task.target), task.actor, task.spell)
