"""Between scenes: doors, searching, mending and handing objects round."""

from collections.abc import Iterator

from quickdelve.dungeon import rooms
from quickdelve.engine import Choice, Event, Option
from quickdelve.games.rocket.rules import fight
from quickdelve.games.rocket.rules.aftermath import leave
from quickdelve.games.rocket.rules.encounter import Log, Task
from quickdelve.games.rocket.rules.fighters import Item
from quickdelve.games.rocket.rules.options import mends, outside_a_fight
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.tactics import suggestions


def choice(state: Adventure) -> Choice:
    options = [Option("go", target=str(door)) for door in state.doors]
    room = state.here
    if room and room.scene.secret and not room.searched:
        options += [Option("search", hero.id) for hero in state.now.standing]
    if state.doors:
        options += [*outside_a_fight(state.now), *swap_option(state)]
    elif state.now.loot:
        options += swap_option(state)
    return Choice("explore", (*options, Option("leave")))


def swap_option(state: Adventure) -> list[Option]:
    """The many ways to hand objects round wait behind one option."""
    return [Option("swap")] if any(_swaps(state)) else []


def swap_choice(state: Adventure) -> Choice:
    return Choice("swap", (*_swaps(state), Option("done")))


def _swaps(state: Adventure) -> Iterator[Option]:
    for hero in state.party:
        for place in range(len(state.now.loot)):
            yield Option("take", hero.id, target=str(place))
        for other in state.party:
            if other.item and other.item != hero.item:
                yield Option("take-from", hero.id, target=other.id)


def step(state: Adventure, option: Option, log: Log) -> Adventure:
    match option.verb:
        case "go":
            return _go(state, int(option.target), log)
        case "leave":
            return leave(state, log)
        case "search":
            assert state.here
            state = state.with_room(state.here._replace(searched=True))
            return state._replace(now=state.now.first(Task("call", option.actor, using="search")))
        case "swap" | "done":
            return state._replace(swapping=option.verb == "swap")
        case "take" | "take-from":
            return _take(state, option, log)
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


def _take(state: Adventure, option: Option, log: Log) -> Adventure:
    """Whatever the taker held goes where the new object came from."""
    hero = state.now.who(option.actor)
    if option.verb == "take":
        loot = list(state.now.loot)
        item = loot.pop(int(option.target))
        left = (*loot, hero.item) if hero.item else tuple(loot)
        state = state._replace(now=state.now._replace(loot=left))
    else:
        other = state.now.who(option.target)
        assert other.item
        item = other.item
        state = state.put(other.holding(hero.item))
    log.append(Event("took", hero.id, text=item.object.name))
    return state.put(hero.holding(item))


def suggest(state: Adventure, choice: Choice) -> Option:
    """Mend, search, pick up what is worth having, and press on until the boss is beaten."""
    if choice.kind == "swap":
        return _worth_taking(state) or Option("done")
    if not state.boss_beaten and (option := suggestions.mending(state.now, choice)):
        return option
    if searches := [option for option in choice.options if option.verb == "search"]:
        return max(searches, key=lambda option: state.now.who(option.actor).sheet.save)
    if _worth_taking(state):
        return Option("swap")
    doors = [option for option in choice.options if option.verb == "go"]
    if state.boss_beaten or not doors:
        return Option("leave")
    beside = state.dungeon.neighbors(state.dungeon.here)

    def appeal(door: Option) -> tuple[bool, ...]:
        room = int(door.target)
        return room == state.dungeon.boss, room not in state.dungeon.entered, room in beside

    return max(doors, key=appeal)


def _worth_taking(state: Adventure) -> Option | None:
    """Whoever holds the least takes what is better, the best fighter first."""
    heroes = sorted(state.party, key=lambda one: (_worth(one.item), not one.hp, -one.sheet.fight))
    for place, item in enumerate(state.now.loot):
        if heroes and _worth(item) > _worth(heroes[0].item):
            return Option("take", heroes[0].id, target=str(place))
    return None


def _worth(item: Item | None) -> int:
    if item is None:
        return 0
    if item.object.rarity == "rare":
        return 3
    return 2 if mends(item.object) else 1
