"""Between scenes: doors, searching, mending and handing objects round."""

from quickdelve.dungeon import rooms
from quickdelve.engine import Choice, Event, Option
from quickdelve.games.rocket.rules import fight, objects, secret_passages
from quickdelve.games.rocket.rules.aftermath import leave
from quickdelve.games.rocket.rules.encounter import Log
from quickdelve.games.rocket.rules.options import outside_a_fight
from quickdelve.games.rocket.rules.state import Adventure


def choice(state: Adventure) -> Choice:
    options = [Option("go", target=str(door)) for door in state.doors]
    room = state.here
    if room and room.scene.secret and not room.searched:
        options += [Option("search", hero.id) for hero in state.now.standing]
    if state.doors:
        options += [*outside_a_fight(state.now), *objects.swap_option(state)]
    elif state.now.loot:
        options += objects.swap_option(state)
    return Choice("explore", (*options, Option("leave")))


def step(state: Adventure, option: Option, log: Log) -> Adventure:
    match option.verb:
        case "go":
            return _go(state, int(option.target), log)
        case "leave":
            return leave(state, log)
        case "search":
            return secret_passages.search(state, option.actor)
        case "swap" | "done":
            return state._replace(swapping=option.verb == "swap")
        case "take" | "take-from":
            return objects.take(state, option, log)
        case _:
            now, events = fight.step(state.now, option)
            log += events
            return state._replace(now=now)


def _go(state: Adventure, door: int, log: Log) -> Adventure:
    """Walking back through cleared rooms is free."""
    beside = state.dungeon.neighbors(door)
    cleared = [room.number for room in state.rooms if room.cleared and room.number in beside]
    came_from = state.dungeon.here if state.dungeon.here in cleared else next(iter(cleared), None)
    log.append(Event("walked", text="on" if came_from == state.dungeon.here else "back"))
    dungeon, events = rooms.enter(state.dungeon, door)
    log += events
    return state._replace(dungeon=dungeon, came_from=came_from, now=state.now._replace(loot=()))
