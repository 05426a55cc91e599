"""What the app suggests at any choice of an adventure."""

from quickdelve.engine import Choice, Option
from quickdelve.games.rocket.rules.abilities import mends
from quickdelve.games.rocket.rules.fighters import Item
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.tactics import suggestions


def suggest(state: Adventure, choice: Choice) -> Option:
    """The fallen are spared: a death is for the narrator to choose."""
    if choice.kind in ("fate", "defeat"):
        return choice.options[0]
    if choice.kind in ("explore", "swap"):
        return _between_scenes(state, choice)
    return suggestions.suggest(state.now, choice, last_fight(state))


def last_fight(state: Adventure) -> bool:
    """Whether there is nothing left to save the pool for."""
    return state.dungeon.here == state.dungeon.boss or state.boss_beaten


def _between_scenes(state: Adventure, choice: Choice) -> Option:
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
