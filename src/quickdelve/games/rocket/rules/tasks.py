"""Work in progress: the roll that a task waits for, if any, and what comes of it."""

from collections.abc import Callable
from typing import Any, Final

from quickdelve.engine import AGAIN, ROUND_BEGINS, Event, Reason, Roll, pick_one
from quickdelve.games.rocket.rules import changes, roll
from quickdelve.games.rocket.rules.effects import ON_THE_ROOM, Effect
from quickdelve.games.rocket.rules.encounter import Encounter, Log, Task
from quickdelve.games.rocket.rules.fighters import Fighter
from quickdelve.games.rocket.rules.roll import SUCCESS, against, save_bonus, the_roll
from quickdelve.games.rocket.rules.scenes import Twist
from quickdelve.games.rocket.rules.targets import (
    AIMED,
    at_random,
    can_touch,
    changes_the_room,
    foe_spell,
    reach,
    tasks_for,
)

_CLEAR: Final = Effect(change="clear")


def roll_for(scene: Encounter, task: Task) -> Roll | None:
    """None when the task needs no dice, or no longer applies."""
    if task.kind in ("effect", "foe-casts"):
        among = len(picked_among(scene, task))
        return pick_one("pick", among, task.actor)._replace(using=task.using) if among > 1 else None
    if task.kind == "touch":
        if not (task.effect and task.effect.save and _still_touches(scene, task)):
            return None
        bonus = save_bonus(scene, scene.who(task.target))
        return the_roll("save", bonus, task.target, task.actor, task.using)
    if task.kind in ("twist", "round-ends", "round-begins"):
        return None
    actor = scene.who(task.actor)
    return _own_roll(scene, task, actor) if actor.hp or task.kind == "call" else None


def _own_roll(scene: Encounter, task: Task, actor: Fighter) -> Roll | None:
    reasons = []
    match task.kind:
        case "magic":
            return Roll("magic", roll.D6, actor=actor.id)
        case "melee":
            foe = scene.who(task.target)
            if not foe.standing:
                return None
            reasons = [*roll.fight_bonus(actor), Reason(roll.OPPOSING_FIGHT, -foe.fight)]
        case "dare" if (twist := _twist(scene, task)).trigger == "save":
            reasons = save_bonus(scene, actor) + against(twist.difficulty)
        case "way" if scene.room:
            reasons = save_bonus(scene, actor) + against(scene.room.difficulty)
        case "call":
            bonus = roll.fight_bonus(actor) if task.using == "fight" else save_bonus(scene, actor)
            reasons = bonus + against(task.amount)
    return the_roll(task.kind, reasons, actor.id, task.target, task.using)


def picked_among(scene: Encounter, task: Task) -> list[Fighter]:
    """Those among whom a die picks this task's target."""
    if task.kind == "foe-casts":
        caster = scene.who(task.actor)
        aimed = [effect for effect in foe_spell(caster) if effect.target in AIMED]
        return reach(scene, aimed[0], caster.id, spell=True) if aimed and caster.standing else []
    effect = task.effect
    if effect and effect.change not in ON_THE_ROOM and at_random(effect, task.actor):
        return reach(scene, effect, task.actor, task.spell)
    return []


def finish(scene: Encounter, outcome: Any, log: Log) -> Encounter:
    """Do the first task. `outcome` is that of its roll, or None if it had none."""
    if outcome == AGAIN:
        return scene
    task = scene.pending[0]
    return _WORK[task.kind](scene.doing(scene.pending[1:]), task, outcome, log)


def _magic(scene: Encounter, task: Task, points: int | None, log: Log) -> Encounter:
    if points is None or not scene.room:
        return scene
    caster, room = scene.who(task.actor), scene.room
    log.append(Event("magic-points", caster.id, amount=points))
    room = room._replace(rolled=tuple(sorted((*room.rolled, caster.id))))
    return scene.put(caster._replace(mp=caster.mp + points))._replace(room=room)


def _foe_casts(scene: Encounter, task: Task, place: int | None, log: Log) -> Encounter:
    caster, among = scene.who(task.actor), picked_among(scene, task)
    effects = foe_spell(caster)
    if not caster.standing or (not among and any(one.target in AIMED for one in effects)):
        return scene
    target = among[place or 0].id if among else ""
    log.append(Event("cast", caster.id, target, task.using))
    return scene.first(*tasks_for(effects, caster.id, task.using, target, spell=True))


def _effect(scene: Encounter, task: Task, place: int | None, log: Log) -> Encounter:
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


def _still_touches(scene: Encounter, task: Task) -> bool:
    assert task.effect
    return can_touch(scene, task.effect, scene.who(task.target), task.actor, task.spell)


def _touch(scene: Encounter, task: Task, save: str | None, log: Log) -> Encounter:
    assert task.effect
    if save:
        scene = roll.after_rolling(scene, task.target, roll.on_saves(scene))
        kind = "saved" if save == SUCCESS else "failed-save"
        log.append(Event(kind, task.actor, task.target, task.using))
    if save == SUCCESS or not _still_touches(scene, task):
        return scene
    return changes.touch(scene, task, task.effect, log)


def _melee(scene: Encounter, task: Task, outcome: str | None, log: Log) -> Encounter:
    """Success takes 1 HP from the foe, unless the hero used an ability. Failure costs 1 HP."""
    if outcome is None:
        return scene
    for id in (task.actor, task.target):
        scene = roll.after_rolling(scene, id, roll.IN_MELEE)
    hero, foe = scene.who(task.actor), scene.who(task.target)
    if outcome != SUCCESS:
        return changes.wound(scene, hero, 1, foe.id, "melee", log)
    if hero.acted:
        log.append(Event("held-off", hero.id, foe.id))
        return scene
    return changes.wound(scene, foe, 1, hero.id, "melee", log)


def _twist(scene: Encounter, task: Task) -> Twist:
    feature = scene.room and scene.room.feature(task.using)
    assert feature
    return feature.twist


def _dare(scene: Encounter, task: Task, outcome: str | None, log: Log) -> Encounter:
    if outcome is None:
        return scene
    twist = _twist(scene, task)
    if twist.trigger == "save":
        scene = roll.after_rolling(scene, task.actor, roll.on_saves(scene))
    log.append(Event("dared", task.actor, task.target, task.using, text=outcome))
    effects = twist.does if outcome == SUCCESS else twist.costs
    return scene.first(*tasks_for(effects, task.actor, task.using, task.target))


def _way(scene: Encounter, task: Task, outcome: str | None, log: Log) -> Encounter:
    """On success the whole party passes. On failure the hero pays, and a trap needs another try."""
    if outcome is None or not scene.room:
        return scene
    written = scene.room.scene
    scene = roll.after_rolling(scene, task.actor, roll.on_saves(scene))
    log.append(Event("tried", task.actor, using="way", text=outcome))
    if outcome == SUCCESS:
        return changes.cleared(scene, log)
    penalty = tasks_for(written.way.penalty, task.actor, "way", task.actor)
    if written.kind == "story" or scene.book.rules.traps == "spring-once":
        return scene.first(*penalty, Task("effect", effect=_CLEAR))
    return scene.first(*penalty, Task("round-ends"))


def _call(scene: Encounter, task: Task, outcome: str | None, log: Log) -> Encounter:
    bearing = roll.IN_MELEE if task.using == "fight" else roll.on_saves(scene)
    log.append(Event("called", task.actor, using=task.using, text=outcome or ""))
    return roll.after_rolling(scene, task.actor, bearing)


def _twist_fires(scene: Encounter, task: Task, _: None, log: Log) -> Encounter:
    assert scene.room
    twist = _twist(scene, task)
    if twist.trigger not in ("round", "spell"):
        scene = scene._replace(room=scene.room.spending(task.using))
    log.append(Event("twist", using=task.using))
    return scene.first(*tasks_for(twist.does, "", task.using))


def _round_ends(scene: Encounter, task: Task, _: None, log: Log) -> Encounter:
    assert scene.room
    for hero in scene.fighters:
        if hero.acted:
            scene = scene.put(hero._replace(acted=False))
    due = []
    if scene.room and scene.room.features:
        due = [using for using, _ in scene.room.live("round")]
        if timers := scene.room.live("timer"):
            scene = scene._replace(clock=scene.clock + 1)
            due += [using for using, timer in timers if timer.twist.rounds <= scene.clock]
    return scene.first(*(Task("twist", using=using) for using in due), Task("round-begins"))


def _round_begins(scene: Encounter, task: Task, _: None, log: Log) -> Encounter:
    if scene.in_fight:
        log.append(Event(ROUND_BEGINS))
    return scene


_WORK: Final[dict[str, Callable[[Encounter, Task, Any, Log], Encounter]]] = {
    "magic": _magic,
    "foe-casts": _foe_casts,
    "effect": _effect,
    "touch": _touch,
    "melee": _melee,
    "dare": _dare,
    "way": _way,
    "call": _call,
    "twist": _twist_fires,
    "round-ends": _round_ends,
    "round-begins": _round_begins,
}
