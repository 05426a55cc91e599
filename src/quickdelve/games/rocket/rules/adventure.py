"""A whole adventure, from the entrance to the boss."""

from collections.abc import Iterable, Sequence
from typing import Any

from quickdelve.dungeon import rooms
from quickdelve.engine import Choice, Ended, Event, Option, Prompt, Stepped, Stock
from quickdelve.games.rocket.rules import (
    aftermath,
    exploring,
    fallen,
    fight,
    objects,
    secret_passages,
)
from quickdelve.games.rocket.rules.carryover import Fall, as_remembered
from quickdelve.games.rocket.rules.definitions import Spell
from quickdelve.games.rocket.rules.encounter import Log
from quickdelve.games.rocket.rules.fighters import Fighter, fresh
from quickdelve.games.rocket.rules.roll import SUCCESS
from quickdelve.games.rocket.rules.room import Room
from quickdelve.games.rocket.rules.state import Adventure


def begin(state: Adventure, room: Room | None = None) -> Stepped[Adventure]:
    """With a `room`, the entrance is stocked already."""
    log: Log = []
    return settle(state.with_room(room) if room else state, log), tuple(log)


def restored(heroes: Iterable[Fighter], spells: Iterable[Spell] = ()) -> tuple[Fighter, ...]:
    """Everything but the dead and used-up potions comes back between adventures."""

    def rested(hero: Fighter) -> Fighter:
        item = hero.item
        if item and item.object.per != "ever":
            item = item._replace(used=0)
        gone = {power.id for power in (*hero.sheet.abilities, *spells) if power.per == "ever"}
        used = tuple(id for id in hero.used if id in gone)
        return fresh(hero.id, "hero", hero.sheet, item)._replace(used=used)

    return tuple(map(rested, heroes))


def prompt(state: Adventure) -> Prompt:
    now = state.now
    if now.pending:
        return fight.prompt(now)
    if state.swapping:
        return objects.swap_choice(state)
    if now.room:
        asked = fight.prompt(now)
        if isinstance(asked, Choice) and not now.in_fight:
            return asked._replace(options=(*asked.options, *objects.swap_option(state)))
        return asked
    if fate := fallen.fate_choice(state):
        return fate
    if state.ending:
        return Ended(state.ending)
    if roll := rooms.prompt(state.dungeon):
        return roll
    if not state.here:
        return Stock(state.dungeon.here, boss=state.dungeon.here == state.dungeon.boss)
    return exploring.choice(state)


def step(state: Adventure, answer: Any) -> Stepped[Adventure]:
    log: Log = []
    if isinstance(answer, Room):
        state = state.with_room(
            as_remembered(answer, state.past)._replace(number=state.dungeon.here)
        )
    elif state.now.pending or (state.now.room and not state.swapping and answer.verb != "swap"):
        now, events = fight.step(state.now, answer)
        state = _noting(state._replace(now=now), events, log)
    elif not isinstance(answer, Option):
        dungeon, events = rooms.step(state.dungeon, answer)
        state, log = state._replace(dungeon=dungeon), list(events)
    elif answer.verb in ("spare", "capture", "die"):
        state = fallen.decide_fate(state, answer, log)
    else:
        state = exploring.step(state, answer, log)
    return settle(state, log), tuple(log)


def settle(state: Adventure, log: Log) -> Adventure:
    """Close a scene that is over, and open the one that the party stands in."""
    while not state.now.pending:
        now, room = state.now, state.here
        if now.room and now.outcome:
            state = aftermath.close_scene(state._replace(swapping=False), log)
        elif finder := secret_passages.detector(state):
            log.append(Event("detected", finder.id))
            state = secret_passages.open_secret(state, finder.id, log)
        elif now.room or state.ending or fallen.fate_choice(state):
            break
        elif room and not room.cleared:
            now, events = fight.begin(now, room)
            state = _noting(state._replace(now=now), events, log)
        elif room and state.boss_beaten and len(exploring.choice(state).options) == 1:
            state = aftermath.leave(state._replace(swapping=False), log)
        else:
            break
    return state


def _noting(state: Adventure, events: Sequence[Event], log: Log) -> Adventure:
    """Pass on what happened in a scene, and take up what reaches beyond it."""
    log += events
    for event in events:
        if event.kind == "felled" and state.now.who(event.target).side == "hero":
            state = noting_fall(state, event)
        came_off = event.kind == "twist" or event.text == SUCCESS
        if not came_off:
            continue
        feature = state.now.room and state.now.room.feature(event.using)
        if feature and (memory := feature.twist.memory):
            doer = state.now.who(event.actor).sheet.name if event.actor else "a hero"
            state = state.remembering(memory.but(text=memory.text.replace("{actor}", doer)[:2000]))
        if (event.kind, event.using) == ("called", "search"):
            state = secret_passages.open_secret(state, event.actor, log)
    return state


def noting_fall(state: Adventure, event: Event) -> Adventure:
    fall = Fall(event.target, state.here.scene.name if state.here else "")
    # A hero who fails a stunt, or is caught running, falls to whoever leads the room.
    by = state.now.who(event.actor) if event.actor else None
    if foe := by if by and by.side == "foe" else state.now.leader:
        fall = fall._replace(by=foe.sheet.name, proper=foe.sheet.proper)
    return state._replace(falls=(*(old for old in state.falls if old.hero != fall.hero), fall))
