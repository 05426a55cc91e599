"""When a room's own twists go off. `twist_kinds` says what each kind does."""

from typing import Final

from quickdelve.engine import Event
from quickdelve.games.rocket.rules.encounter import Encounter, Log, Task
from quickdelve.games.rocket.rules.room import Room
from quickdelve.games.rocket.rules.targets import (
    tasks_for,
)
from quickdelve.games.rocket.rules.twist_kinds import MECHANICS

# A fireball finishes its saves before the survivors think of running.
_UNBROKEN: Final = ("effect", "touch", "twist")


def as_a_scene_starts(room: Room) -> list[Task]:
    due = []
    for place, feature in enumerate(room.features):
        opening = () if feature.spent else MECHANICS[feature.twist.mechanic].opening
        # A room gives magic points once.
        effects = [effect for effect in opening if effect.change != "mp" or not room.seen]
        due += tasks_for(effects, "", f"twist/{place}")
    return due + [Task("twist", using=using) for using, _ in room.live("start")]


def as_a_round_ends(scene: Encounter, room: Room) -> Encounter:
    """Hazards strike, and timers tick."""
    due = [using for using, _ in room.live("round")]
    if timers := room.live("timer"):
        scene = scene._replace(clock=scene.clock + 1)
        due += [using for using, timer in timers if timer.twist.rounds <= scene.clock]
    return scene.first(*(Task("twist", using=using) for using in due))


def provoked(scene: Encounter, room: Room) -> list[Task]:
    """Morale breaks when the leader falls, and a frenzy comes when it is wounded."""
    if scene.pending and scene.pending[0].kind in _UNBROKEN:
        return []
    leader = scene.leader
    assert leader
    shaken = not leader.standing if leader.sheet.leader else scene.hostile != scene.foes
    stung = leader.standing and leader.hp < leader.most_hp
    triggers = ["fall"] * shaken + ["wound"] * stung
    return [Task("twist", using=using) for using, _ in room.live(*triggers)[:1]]


def go_off(scene: Encounter, task: Task, _: None, log: Log) -> Encounter:
    assert scene.room
    twist = scene.twist(task.using)
    if twist.trigger not in ("round", "spell"):
        scene = scene._replace(room=scene.room.spending(task.using))
    log.append(Event("twist", using=task.using))
    return scene.first(*tasks_for(twist.does, "", task.using))
