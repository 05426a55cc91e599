"""Secret passages: Detection finds one, or else one hero may try one save."""

from quickdelve.dungeon import rooms
from quickdelve.engine import Event
from quickdelve.games.rocket.rules import objects
from quickdelve.games.rocket.rules.encounter import Log, Task
from quickdelve.games.rocket.rules.fighters import Fighter
from quickdelve.games.rocket.rules.state import Adventure


def search(state: Adventure, hero: str) -> Adventure:
    assert state.here
    state = state.with_room(state.here._replace(searched=True))
    return state._replace(now=state.now.first(Task("call", hero, using="search")))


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
        state._replace(now=objects.find(state.now, room.cache, log, using="cache"))
        if room.cache
        else state
    )
