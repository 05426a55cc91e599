"""Stunts, and every other twist that a hero dares: a parley, a bargain, a gamble."""

from collections.abc import Iterator

from quickdelve.engine import (
    Event,
    Option,
    Roll,
)
from quickdelve.games.rocket.rules.encounter import Encounter, Log, Task
from quickdelve.games.rocket.rules.fighters import Fighter
from quickdelve.games.rocket.rules.roll import (
    SUCCESS,
    after_saving,
    against,
    save_bonus,
    the_roll,
)
from quickdelve.games.rocket.rules.room import Room
from quickdelve.games.rocket.rules.scenes import Twist
from quickdelve.games.rocket.rules.targets import AIMED, aims, reach, tasks_for
from quickdelve.games.rocket.rules.twist_kinds import BUTTONS


def options(scene: Encounter, room: Room, hero: Fighter) -> Iterator[Option]:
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


def attempt(scene: Encounter, option: Option, log: Log) -> Encounter:
    """A scene offers each stunt once, and in a fight it is the hero's ability for the round."""
    room, (_, actor, using, target) = scene.room, option
    feature = room and room.feature(using)
    assert room and feature
    scene = scene._replace(room=room.spending(using))
    if scene.in_fight:
        scene = scene.put(scene.who(actor)._replace(acted=True))
    twist = feature.twist
    if twist.trigger != "price":
        return scene.first(Task("dare", actor, target, using))
    log.append(Event("dared", actor, target, using, text=SUCCESS))
    return scene.first(*tasks_for(twist.costs + twist.does, actor, using, target))


def stunt_roll(scene: Encounter, task: Task) -> Roll | None:
    """A save against the twist's difficulty. A gamble is luck alone."""
    hero, twist = scene.who(task.actor), scene.twist(task.using)
    if not hero.hp:
        return None
    reasons = save_bonus(scene, hero) + against(twist.difficulty) if twist.trigger == "save" else []
    return the_roll("dare", reasons, hero.id, task.target, task.using)


def pay_off(scene: Encounter, task: Task, outcome: str | None, log: Log) -> Encounter:
    if outcome is None:
        return scene
    twist = scene.twist(task.using)
    if twist.trigger == "save":
        scene = after_saving(scene, task.actor)
    log.append(Event("dared", task.actor, task.target, task.using, text=outcome))
    effects = twist.does if outcome == SUCCESS else twist.costs
    return scene.first(*tasks_for(effects, task.actor, task.using, task.target))
