"""Objects: a hero carries one. Outside a fight, handing them round is free."""

from collections.abc import Iterator

from quickdelve.engine import (
    Choice,
    Event,
    Option,
)
from quickdelve.games.rocket.rules.definitions import Object
from quickdelve.games.rocket.rules.encounter import Encounter, Log
from quickdelve.games.rocket.rules.fighters import Fighter, Item
from quickdelve.games.rocket.rules.state import Adventure


def find(scene: Encounter, found: Object, log: Log, by: str = "", using: str = "") -> Encounter:
    """A hero carries one object. It goes to empty hands that suit it, or else lies here."""
    free = [hero for hero in scene.standing if not hero.item]
    if not free:
        log.append(Event("found", by, using=using, text=found.name))
        return scene._replace(loot=(*scene.loot, Item(found)))
    taker = max(free, key=lambda hero: (hero.id == by, _suits(found, hero)))
    log.append(Event("found", by, taker.id, using, text=found.name))
    # Only a new find brings its hit points with it, or handing armor round would heal.
    holder = taker.holding(Item(found))
    return scene.put(holder._replace(hp=holder.hp + max(0, holder.most_hp - taker.most_hp)))


def _suits(found: Object, hero: Fighter) -> int:
    """Arms suit whoever fights first, luck whoever saves, and the rest whoever falls last."""
    own = {effect.change for effect in found.effects if effect.target == "self"}
    if own & {"fight", "max-hp"}:
        return hero.fight
    return hero.sheet.save if "save" in own else -hero.fight


def pass_on(scene: Encounter, item: Item, log: Log) -> Encounter:
    """What a hero puts down goes to a friend with a free hand, or else lies here."""
    for hero in scene.heroes:
        if not (hero.item or hero.lost_to_us):
            log.append(Event("took", hero.id, text=item.object.name))
            return scene.put(hero.holding(item))
    log.append(Event("found", text=item.object.name))
    return scene._replace(loot=(*scene.loot, item))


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


def take(state: Adventure, option: Option, log: Log) -> Adventure:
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
