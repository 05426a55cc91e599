"""When a scene ends: what wears off, what is found, and what becomes of the fallen."""

from collections.abc import Iterator
from typing import Final

from quickdelve.dungeon import rooms
from quickdelve.engine import Choice, Event, Option
from quickdelve.games.rocket.rules.changes import find
from quickdelve.games.rocket.rules.encounter import Encounter, Log
from quickdelve.games.rocket.rules.fighters import Fighter, Status, next_id
from quickdelve.games.rocket.rules.room import Feature, Room
from quickdelve.games.rocket.rules.state import LARGEST_PARTY, Adventure
from quickdelve.games.rocket.rules.twists import BUTTONS

_FATES: Final[dict[str, Status]] = {"spare": "spared", "capture": "captive", "die": "dead"}


def close_scene(state: Adventure, log: Log) -> Adventure:
    scene = state.now
    assert scene.room
    room = scene.room
    state = state._replace(now=party_of(scene))
    if scene.outcome == "won":
        return _reap(state.with_room(room._replace(cleared=True)), room, log)
    # A room gives magic points once, even to a caster who was down when they were rolled.
    rolled = tuple(hero.id for hero in scene.heroes) if scene.in_fight else room.rolled
    features = tuple(_recovered(feature) for feature in room.features)
    state = state.with_room(room._replace(features=features, rolled=rolled))
    if scene.outcome == "lost":
        return state
    if state.came_from is None:
        return leave(state, log)
    log.append(Event("fell-back"))
    dungeon = state.dungeon._replace(here=state.came_from)
    return state._replace(dungeon=dungeon, now=state.now._replace(loot=()))


def party_of(scene: Encounter) -> Encounter:
    """Those who walk out of a scene, less all that lasted only for it."""
    lost = scene.outcome == "lost"

    def walking_out(one: Fighter) -> Fighter:
        if one.status == "charmed":
            one = one._replace(status="", hp=0 if lost else one.hp)
        kept = (condition for condition in one.conditions if condition.lasts == "adventure")
        return one._replace(mp=0, acted=False).under(kept)

    ours = (
        walking_out(one)
        for one in scene.fighters
        if one.side == "hero" or (one.side == "ally" and one.hp and not lost)
    )
    return Encounter(scene.book, tuple(ours), loot=scene.loot)


def _recovered(feature: Feature) -> Feature:
    """The room is ready for the party again, but for what can happen only once."""
    twist = feature.twist
    once = twist.trigger in BUTTONS or twist.mechanic == "ambush"
    lasting = any(e.lasts == "adventure" or e.change in ("object", "ally") for e in twist.does)
    return feature if once or lasting else feature._replace(spent=False)


def _reap(state: Adventure, room: Room, log: Log) -> Adventure:
    log.append(Event("aftermath"))
    if room.scene.recalls == "captive" or room.number == state.dungeon.boss:
        state = free_captives(state, log)
    if room.treasure:
        state = state._replace(now=find(state.now, room.treasure, log))
    return state


def free_captives(state: Adventure, log: Log) -> Adventure:
    """They are all held together. Those for whom the party has no place go home."""
    if state.single:
        return state
    for captive in state.captives:
        if len(state.party) >= LARGEST_PARTY:
            log.append(Event("sent-home", text=captive.sheet.name))
            state = state.sending_home(captive)
            continue
        freed = captive._replace(id=next_id("hero", state.now.fighters))
        log.append(Event("freed", target=freed.id))
        # The scene may have lent them to the party as an ally already.
        name = freed.sheet.name
        others = [one for one in state.now.fighters if one.side == "hero" or one.sheet.name != name]
        state = state.with_fighters([*others, freed])
    return state._replace(captives=())


def detector(state: Adventure) -> Fighter | None:
    """A standing hero with Detection, in a cleared room that still hides its secret."""
    room = state.here
    if state.ending or not (room and room.cleared and room.scene.secret) or room.searched:
        return None
    return next((hero for hero in state.now.standing if hero.has("find-secrets")), None)


def open_secret(state: Adventure, finder: str, log: Log) -> Adventure:
    room = state.here
    assert room and room.scene.secret
    state = state.with_room(room._replace(searched=True))
    beyond = rooms.secret_destination(state.dungeon) if room.scene.secret.to == "room" else None
    log.append(Event("secret", finder, text="cache" if beyond is None else "room"))
    if beyond is not None:
        return state._replace(dungeon=rooms.open_secret(state.dungeon, beyond))
    return (
        state._replace(now=find(state.now, room.cache, log, using="cache")) if room.cache else state
    )


def leave(state: Adventure, log: Log) -> Adventure:
    """Leaving by the entrance ends the adventure as fled, unless the boss is beaten."""
    log.append(Event("left", text="won" if state.boss_beaten else "fled"))
    return state._replace(ending="won" if state.boss_beaten else "fled")


def fate_choice(state: Adventure) -> Choice | None:
    """With nobody standing the whole party shares one fate. Otherwise each has their own."""
    if not state.now.standing and not state.ending:
        fates = ("die",) if state.now.book.rules.fallen == "dead" else tuple(_FATES)
        return Choice("defeat", tuple(Option(fate) for fate in fates))
    return Choice("fate", tuple(_own_fates(state))) if state.undecided else None


def _own_fates(state: Adventure) -> Iterator[Option]:
    if state.now.book.rules.fallen == "dead":
        yield Option("die")
        return
    yield Option("spare")
    for hero in state.undecided:
        yield Option("die", hero.id)


def decide_fate(state: Adventure, option: Option, log: Log) -> Adventure:
    defeat = not state.now.standing and not state.ending
    status = _FATES[option.verb]
    fallen = state.party if defeat else state.undecided
    for hero in fallen:
        if option.actor not in ("", hero.id):
            continue
        if not defeat:
            log.append(Event(status, target=hero.id))
        if status == "dead" and hero.item and not defeat:
            state = state._replace(now=state.now._replace(loot=(*state.now.loot, hero.item)))
            hero = hero.holding(None)
        state = state.put(hero._replace(status=status))
    if not defeat:
        return state
    log.append(Event("defeat", text=status))
    return state._replace(ending="won" if state.boss_beaten else "lost")
