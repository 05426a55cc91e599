"""What the story does as an adventure opens, between its rooms, and as it closes."""

from typing import Final

from quickdelve.engine import Stock
from quickdelve.games.rocket.rules import changes
from quickdelve.games.rocket.rules.fighters import Fighter
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.story import (
    asides,
    company,
    doors,
    falls,
    prices,
    promotions,
    saga,
    want_rooms,
)
from quickdelve.games.rocket.story.casting import by_id
from quickdelve.games.rocket.story.facts import PASSAGE_FOUND
from quickdelve.games.rocket.words.display_names import persona
from quickdelve.kit.setup import Setup
from quickdelve.kit.storyteller import Cue, Telling
from quickdelve.kit.views import Line
from quickdelve.story.beats import Dilemma
from quickdelve.story.tale import Tale

_CLOSED: Final = "closed"
_WANTED: Final = "want-offered"


def is_blank(state: Adventure) -> bool:
    return state.now.book.rules.scenes == "blank" and not state.written


def opening(state: Adventure, last: Adventure | None, setup: Setup, cue: Cue) -> Telling[Adventure]:
    was = last.tale if last else Tale()
    echoes = tuple(echo._replace(ripe=True) for echo in was.echoes)
    state = state._replace(
        tale=Tale(echoes=echoes, saga=was.saga, mourning=max(0, was.mourning - 1))
    )
    state, of_the_saga = saga.opened(state, setup, cue)
    if state.single:
        return state, []
    lines: list[Line] = []
    if last and last.party and not setup.party:
        state, lines = company.with_newcomers(state, last, cue)
    progress = state.tale.saga
    new_saga = bool(progress and progress.lead and progress.chapter == 1)
    state, introduced = company.with_characters(state, cue, new_saga=new_saga)
    state = state._replace(tale=state.tale._replace(set_out=len(state.party)))
    told = [*of_the_saga, *lines, *introduced] if new_saga else [*lines, *introduced, *of_the_saga]
    return state, told


def exploring(state: Adventure, cue: Cue) -> Telling[Adventure] | None:
    if told := _secret(state, cue) or asides.at_a_grave(state, cue):
        return told
    if is_blank(state) or not state.tale.set_out:
        return None
    if told := asides.between_rooms(state, cue):
        return told
    hinted = state if state.written else doors.hinted(state, cue)
    return None if hinted is state else (hinted, [])


def _secret(state: Adventure, cue: Cue) -> Telling[Adventure] | None:
    """The first passage that is found holds something that tells against the boss."""
    facts = state.tale.facts
    if PASSAGE_FOUND not in facts or "secret" in facts or state.boss_beaten or not cue.quest.secret:
        return None
    state = state._replace(tale=state.tale.knowing("secret"))
    if state.dungeon.boss is not None and (met := state.room(state.dungeon.boss)):
        state = state.with_room(prices.forewarned(met))
    rule = "The boss will have no ward, and each hero +1 on their first roll there."
    return state, [Line(cue.quest.secret), Line(rule, "ruling")]


def want_room(
    state: Adventure, stock: Stock, cue: Cue
) -> tuple[Adventure, list[Line], Fighter, Dilemma] | None:
    """If this door promised one. With no hints at doors, it is the second room."""
    door = state.tale.door(stock.room)
    id = door.hero if door and door.promise == "want" else ""
    if is_blank(state) and len(state.dungeon.entered) == 2 and (due := want_rooms.due(state, cue)):
        id = due.hero
    hero = by_id(state, id)
    if _WANTED in state.tale.facts or not hero or not (room := want_rooms.room_of(hero, cue)):
        return None
    state, lines = state._replace(tale=state.tale.knowing(_WANTED)), []
    if not hero.hp and not is_blank(state):
        state = state.put(changes.healed(hero, 1))
        lines = [Line(cue.narrator.say("roused", hero=persona(hero.sheet)))]
    return state, lines, hero, room


def at_the_last_door(state: Adventure, stock: Stock, cue: Cue) -> Telling[Adventure] | None:
    """The room table may put the boss behind any door. What was hinted at is then on the way in."""
    door, told = state.tale.door(stock.room), "threshold"
    if not (stock.boss and door and door.promise in ("trap", "story")) or told in state.tale.facts:
        return None
    words = cue.narrator.say(f"threshold-{door.promise}")
    return state._replace(tale=state.tale.knowing(told)), [Line(words)]


def closing(state: Adventure, cue: Cue) -> Telling[Adventure] | None:
    if _CLOSED in state.tale.facts or not state.tale.set_out:
        return None
    asks = not is_blank(state) and not state.written and "called-off" not in state.tale.facts
    if told := asides.at_a_grave(state, cue) or (asides.going_home(state, cue) if asks else None):
        return told
    if told := promotions.offered(state, cue):
        return told
    state, promoted = promotions.granted(state, cue)
    dead = [hero for hero in state.now.heroes if hero.status == "dead"]
    epilogues = [falls.epilogue(hero, cue) for hero in dead]
    state = state._replace(tale=state.tale.knowing(_CLOSED))
    state, afterword = saga.closed(state, [*epilogues, *promoted], cue)
    return state, [Line(words, late=True) for words in afterword]
