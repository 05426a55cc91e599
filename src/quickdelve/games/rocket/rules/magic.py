"""Magic: 1d6 points a scene, a pool for the adventure, and the foes who cast."""

from collections.abc import Iterator

from quickdelve.engine import (
    Event,
    Option,
    Roll,
)
from quickdelve.games.rocket.rules.abilities import escapes
from quickdelve.games.rocket.rules.definitions import Spell
from quickdelve.games.rocket.rules.encounter import Encounter, Log, Task
from quickdelve.games.rocket.rules.fighters import Fighter
from quickdelve.games.rocket.rules.roll import D6
from quickdelve.games.rocket.rules.room import Room
from quickdelve.games.rocket.rules.targets import AIMED, aims, foe_spell, picked_among, tasks_for


def as_a_fight_starts(scene: Encounter, room: Room) -> tuple[list[Task], list[Task]]:
    """The heroes' rolls for magic points, and the foes' spells. A room gives points once."""
    if not room.scene.is_fight or room.dead_magic:
        return [], []
    casters = [hero for hero in scene.standing if hero.casts and hero.id not in room.rolled]
    spells = [Task("foe-casts", foe.id, using=s.id) for foe in scene.foes if (s := foe.sheet.spell)]
    return [Task("magic", hero.id) for hero in casters], spells


def options(scene: Encounter, hero: Fighter) -> Iterator[Option]:
    def targets(spell: Spell) -> list[str]:
        return aims(scene, spell.effects, hero.id, spell=True) if hero.uses_left(spell) != 0 else []

    if not hero.casts or (scene.room and scene.room.dead_magic):
        return
    spells = scene.book.spells
    if scene.room and hero.id not in scene.room.rolled:
        if any(targets(spell) and not escapes(spell) for spell in spells):
            yield Option("gather", hero.id)
        return
    for spell in spells:
        if spell.cost <= hero.mp + hero.pool:
            for target in targets(spell):
                yield Option("cast", hero.id, spell.id, target)


def gather(scene: Encounter, option: Option, log: Log) -> Encounter:
    """Outside a fight, a caster rolls for points when they first want to cast."""
    return scene.first(Task("magic", option.actor))


def points_roll(scene: Encounter, task: Task) -> Roll | None:
    return Roll("magic", D6, actor=task.actor) if scene.who(task.actor).hp else None


def gain_points(scene: Encounter, task: Task, points: int | None, log: Log) -> Encounter:
    if points is None or not scene.room:
        return scene
    caster, room = scene.who(task.actor), scene.room
    log.append(Event("magic-points", caster.id, amount=points))
    room = room._replace(rolled=tuple(sorted((*room.rolled, caster.id))))
    return scene.put(caster._replace(mp=caster.mp + points))._replace(room=room)


def foe_casts(scene: Encounter, task: Task, place: int | None, log: Log) -> Encounter:
    caster, among = scene.who(task.actor), picked_among(scene, task)
    effects = foe_spell(caster)
    if not caster.standing or (not among and any(one.target in AIMED for one in effects)):
        return scene
    target = among[place or 0].id if among else ""
    log.append(Event("cast", caster.id, target, task.using))
    return scene.first(*tasks_for(effects, caster.id, task.using, target, spell=True))
