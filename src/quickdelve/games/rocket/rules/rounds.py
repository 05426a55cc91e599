"""A round: abilities, then one melee roll or one try at a trap, then the room's own turn."""

from quickdelve.engine import ROUND_BEGINS, Event
from quickdelve.games.rocket.rules import twists
from quickdelve.games.rocket.rules.encounter import Encounter, Log, Task


def begin(scene: Encounter, task: Task, _: None, log: Log) -> Encounter:
    if scene.in_fight:
        log.append(Event(ROUND_BEGINS))
    return scene


def end(scene: Encounter, task: Task, _: None, log: Log) -> Encounter:
    for hero in scene.fighters:
        if hero.acted:
            scene = scene.put(hero._replace(acted=False))
    scene = scene.first(Task("round-begins"))
    return (
        twists.as_a_round_ends(scene, scene.room) if scene.room and scene.room.features else scene
    )
