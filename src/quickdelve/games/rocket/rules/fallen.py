"""The fallen: down until the scene ends, and then spared, captured or dead."""

from collections.abc import Iterator
from typing import Final

from quickdelve.engine import (
    Choice,
    Event,
    Option,
)
from quickdelve.games.rocket.rules.encounter import Log
from quickdelve.games.rocket.rules.fighters import Status
from quickdelve.games.rocket.rules.state import Adventure

_FATES: Final[dict[str, Status]] = {"spare": "spared", "capture": "captive", "die": "dead"}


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
