"""When a scene ends: what wears off, what is found, and who is freed."""

from quickdelve.engine import Event
from quickdelve.games.rocket.rules.encounter import Encounter, Log
from quickdelve.games.rocket.rules.fighters import Fighter, next_id
from quickdelve.games.rocket.rules.objects import find
from quickdelve.games.rocket.rules.room import Feature, Room
from quickdelve.games.rocket.rules.state import LARGEST_PARTY, Adventure
from quickdelve.games.rocket.rules.twist_kinds import BUTTONS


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


def leave(state: Adventure, log: Log) -> Adventure:
    """Leaving by the entrance ends the adventure as fled, unless the boss is beaten."""
    log.append(Event("left", text="won" if state.boss_beaten else "fled"))
    return state._replace(ending="won" if state.boss_beaten else "fled")
