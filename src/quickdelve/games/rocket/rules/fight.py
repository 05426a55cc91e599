"""The rules of one scene: a fight, a trap or a story room. This module is an engine `Rules`."""

from typing import Any, Final

from quickdelve.engine import Choice, Ended, Event, Option, Prompt, Stepped
from quickdelve.games.rocket.rules import changes, options, tasks
from quickdelve.games.rocket.rules.definitions import Ability, Object, Power, Spell
from quickdelve.games.rocket.rules.effects import Effect
from quickdelve.games.rocket.rules.encounter import Encounter, Log, Task
from quickdelve.games.rocket.rules.fighters import Fighter, fresh
from quickdelve.games.rocket.rules.roll import SUCCESS
from quickdelve.games.rocket.rules.room import Room
from quickdelve.games.rocket.rules.targets import effects_of, tasks_for
from quickdelve.games.rocket.rules.twists import MECHANICS

_FLEEING: Final = (
    Effect(change="hp", amount=-1, target="all-heroes", save=True),
    Effect(change="flee"),
)


def begin(party: Encounter, room: Room) -> Stepped[Encounter]:
    """Walk in. The foes are at full strength, however the party left them."""
    log: Log = []
    foes = (fresh(f"foe-{place}", "foe", sheet) for place, sheet in enumerate(room.foes, 1))
    ours = (_rested(party, fighter) for fighter in party.fighters)
    entered = room._replace(seen=True, gifts=(), helpers=())
    scene = Encounter(party.book, (*ours, *foes), entered)
    for gift in room.gifts:
        scene = changes.find(scene, gift, log, using="gift")
    for helper in room.helpers:
        scene = changes.join(scene, "ally", helper, log)
    log.append(Event("returned" if room.seen else "scene"))
    return settle(scene.first(*_opening(scene, room), Task("round-begins")), log), tuple(log)


def _rested(party: Encounter, one: Fighter) -> Fighter:
    """What can be used once per scene comes back."""
    powers = (*one.sheet.abilities, *party.book.spells)
    renewed = {power.id for power in powers if power.per == "scene"}
    item = one.item._replace(used=0) if one.item and one.item.object.per == "scene" else one.item
    return one._replace(used=tuple(id for id in one.used if id not in renewed), item=item)


def _opening(scene: Encounter, room: Room) -> list[Task]:
    magic = room.scene.is_fight and not room.dead_magic
    casters = [hero for hero in scene.standing if magic and hero.casts]
    due = [Task("magic", hero.id) for hero in casters if hero.id not in room.rolled]
    for place, feature in enumerate(room.features):
        opening = () if feature.spent else MECHANICS[feature.twist.mechanic].opening
        # A room gives magic points once.
        effects = [effect for effect in opening if effect.change != "mp" or not room.seen]
        due += tasks_for(effects, "", f"twist/{place}")
    due += [Task("twist", using=using) for using, _ in room.live("start")]
    return due + [
        Task("foe-casts", foe.id, using=foe.sheet.spell.id)
        for foe in scene.foes
        if magic and foe.sheet.spell
    ]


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
    scene = tasks.finish(scene, answer, log) if scene.pending else _choose(scene, answer, log)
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
    if room.features and not (scene.pending and scene.pending[0].kind in _UNBROKEN):
        return scene.first(*_provoked(scene, room))
    return scene


# A fireball finishes its saves before the survivors think of running.
_UNBROKEN: Final = ("effect", "touch", "twist")


def _provoked(scene: Encounter, room: Room) -> list[Task]:
    leader = scene.leader
    assert leader
    shaken = not leader.standing if leader.sheet.leader else scene.hostile != scene.foes
    stung = leader.standing and leader.hp < leader.most_hp
    triggers = ["fall"] * shaken + ["wound"] * stung
    return [Task("twist", using=using) for using, _ in room.live(*triggers)[:1]]


def _choose(scene: Encounter, option: Option, log: Log) -> Encounter:
    match option.verb:
        case "melee":
            scene = scene.first(Task("melee", option.actor, option.target), Task("round-ends"))
            return _use(scene, option, log) if option.using else scene
        case "flee":
            log.append(Event("fleeing"))
            return scene.first(*tasks_for(_FLEEING, "", "flee"))
        case "turn-back":
            return scene.first(*tasks_for(_FLEEING[1:], "", "turn-back"))
        case "gather":
            return scene.first(Task("magic", option.actor))
        case "try":
            return _try(scene, option.actor)
        case "dare":
            return _dare(scene, option, log)
        case _:
            return _use(scene, option, log)


def _try(scene: Encounter, hero: str) -> Encounter:
    room = scene.room
    assert room
    tried = (hero,) if hero in room.tried else tuple(sorted((*room.tried, hero)))
    return scene._replace(room=room._replace(tried=tried)).first(Task("way", hero))


def _dare(scene: Encounter, option: Option, log: Log) -> Encounter:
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


def _use(scene: Encounter, option: Option, log: Log) -> Encounter:
    power, hero = options.power_of(scene, option), scene.who(option.actor)
    assert power
    paid = _paying(hero, power)
    if power.trigger == "action" and (scene.in_fight or not options.mends(power)):
        paid = paid._replace(acted=True)
    spell = isinstance(power, Spell)
    kind = "cast" if spell else "used"
    log.append(Event(kind, hero.id, option.target, power.id, hero.pool - paid.pool, power.name))
    due = tasks_for(effects_of(scene, power), hero.id, power.id, option.target, spell)
    if spell and scene.room:
        due += [Task("twist", using=using) for using, _ in scene.room.live("spell")]
    return scene.put(paid).first(*due)


def _paying(hero: Fighter, power: Power) -> Fighter:
    if isinstance(power, Spell):
        # Scene points go first, and mix with the pool's.
        points = min(hero.mp, power.cost)
        hero = hero._replace(mp=hero.mp - points, pool=hero.pool - (power.cost - points))
    if power.uses and isinstance(power, Ability | Spell):
        return hero._replace(used=tuple(sorted((*hero.used, power.id))))
    if power.uses and isinstance(power, Object) and hero.item:
        item = hero.item._replace(used=hero.item.used + 1)
        return hero.holding(None if item.spent and power.per == "ever" else item)
    return hero
