"""Traps, and the way through a story room: one hero saves for the whole party."""

from typing import Final

from quickdelve.engine import Event, Option, Roll
from quickdelve.games.rocket.rules import changes
from quickdelve.games.rocket.rules.effects import Effect
from quickdelve.games.rocket.rules.encounter import Encounter, Log, Task
from quickdelve.games.rocket.rules.fighters import Fighter
from quickdelve.games.rocket.rules.roll import SUCCESS, after_saving, against, save_bonus, the_roll
from quickdelve.games.rocket.rules.room import Room
from quickdelve.games.rocket.rules.targets import tasks_for

SINGLE_TRAPS: Final = {"trap": 0, "death-trap": 1}
"""The difficulty of each sort."""


def may_try(scene: Encounter, room: Room) -> list[Fighter]:
    """Nobody tries twice until every standing hero has."""
    if called := [hero for hero in scene.standing if hero.id == room.calls and not room.tried]:
        return called
    return [hero for hero in scene.standing if hero.id not in room.tried] or scene.standing


def step_up(scene: Encounter, option: Option, log: Log) -> Encounter:
    room, hero = scene.room, option.actor
    assert room
    tried = (hero,) if hero in room.tried else tuple(sorted((*room.tried, hero)))
    return scene._replace(room=room._replace(tried=tried)).first(Task("way", hero))


def save_roll(scene: Encounter, task: Task) -> Roll | None:
    hero = scene.who(task.actor)
    if not (hero.hp and scene.room):
        return None
    reasons = save_bonus(scene, hero) + against(scene.room.difficulty)
    return the_roll("way", reasons, hero.id, task.target, task.using)


def pass_or_spring(scene: Encounter, task: Task, outcome: str | None, log: Log) -> Encounter:
    """On success the whole party passes. On failure the hero pays, and a trap needs another try."""
    if outcome is None or not scene.room:
        return scene
    written = scene.room.scene
    scene = after_saving(scene, task.actor)
    log.append(Event("tried", task.actor, using="way", text=outcome))
    if outcome == SUCCESS:
        return changes.cleared(scene, log)
    penalty = tasks_for(written.way.penalty, task.actor, "way", task.actor)
    if written.kind == "story" or scene.book.rules.traps == "spring-once":
        return scene.first(*penalty, Task("effect", effect=Effect(change="clear")))
    return scene.first(*penalty, Task("round-ends"))
