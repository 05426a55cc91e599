"""The rules of one scene: a fight, a trap or a story room. This module is an engine `Rules`."""

from typing import Any, Final

from quickdelve.engine import Choice, Ended, Event, Prompt, Stepped
from quickdelve.games.rocket.rules import (
    abilities,
    changes,
    fleeing,
    magic,
    melee,
    objects,
    options,
    stunts,
    tasks,
    traps,
    twists,
)
from quickdelve.games.rocket.rules.encounter import Encounter, Log, Task
from quickdelve.games.rocket.rules.fighters import Fighter, fresh
from quickdelve.games.rocket.rules.room import Room

_CHOICES: Final = {
    "melee": melee.engage,
    "flee": fleeing.flee,
    "turn-back": fleeing.turn_back,
    "gather": magic.gather,
    "try": traps.step_up,
    "dare": stunts.attempt,
}


def begin(party: Encounter, room: Room) -> Stepped[Encounter]:
    """Walk in. The foes are at full strength, however the party left them."""
    log: Log = []
    foes = (fresh(f"foe-{place}", "foe", sheet) for place, sheet in enumerate(room.foes, 1))
    ours = (_rested(party, fighter) for fighter in party.fighters)
    entered = room._replace(seen=True, gifts=(), helpers=())
    scene = Encounter(party.book, (*ours, *foes), entered)
    for gift in room.gifts:
        scene = objects.find(scene, gift, log, using="gift")
    for helper in room.helpers:
        scene = changes.join(scene, "ally", helper, log)
    log.append(Event("returned" if room.seen else "scene"))
    points, spells = magic.as_a_fight_starts(scene, room)
    opening = (*points, *twists.as_a_scene_starts(room), *spells, Task("round-begins"))
    return settle(scene.first(*opening), log), tuple(log)


def _rested(party: Encounter, one: Fighter) -> Fighter:
    """What can be used once per scene comes back."""
    powers = (*one.sheet.abilities, *party.book.spells)
    renewed = {power.id for power in powers if power.per == "scene"}
    item = one.item._replace(used=0) if one.item and one.item.object.per == "scene" else one.item
    return one._replace(used=tuple(id for id in one.used if id not in renewed), item=item)


def prompt(scene: Encounter) -> Prompt:
    if scene.pending:
        roll = tasks.roll_for(scene, scene.pending[0])
        assert roll, "a settled scene waits only for dice"
        return roll
    if scene.outcome:
        return Ended(scene.outcome)
    room = scene.room
    assert room, "between rooms it is the adventure that asks"
    if room.scene.is_fight:
        return Choice("fight", tuple(options.in_a_fight(scene, room)))
    return Choice(room.scene.kind, tuple(options.at_an_obstacle(scene, room)))


def step(scene: Encounter, answer: Any) -> Stepped[Encounter]:
    log: Log = []
    if scene.pending:
        scene = tasks.finish(scene, answer, log)
    else:
        scene = _CHOICES.get(answer.verb, abilities.use)(scene, answer, log)
    return settle(scene, log), tuple(log)


def settle(scene: Encounter, log: Log) -> Encounter:
    """Do all that needs no dice and no decision."""
    while True:
        scene = _judged(scene, log)
        if not scene.pending or tasks.roll_for(scene, scene.pending[0]):
            return scene
        scene = tasks.finish(scene, None, log)


def _judged(scene: Encounter, log: Log) -> Encounter:
    """A fight is won the moment no hostile foe stands, and lost the moment no hero does."""
    room = scene.room
    if room is None or scene.outcome in ("lost", "fled"):
        return scene
    if not scene.standing:
        log.append(Event("lost"))
        return scene._replace(outcome="lost", pending=())
    if scene.outcome or not room.scene.is_fight:
        return scene
    if not scene.hostile:
        return changes.cleared(scene, log)
    return scene.first(*twists.provoked(scene, room)) if room.features else scene
