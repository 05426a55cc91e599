"""Running away needs no roll. The knocked-out come along, and the monsters recover."""

from quickdelve.engine import Event, Stepped
from quickdelve.games.simple.rules.adventure.recovery import stop_fighting
from quickdelve.games.simple.rules.adventure.results import FAILED, after, close_scene, end
from quickdelve.games.simple.rules.adventure.state import Adventure


def run_away(state: Adventure) -> Stepped[Adventure]:
    state, rising = stop_fighting(state)
    state, events = after((Event("ran-away"), *rising), close_scene(state, FAILED, "fled"))
    if state.single and not state.outcome:
        return after(events, end(state, "fled"))
    return state, events
