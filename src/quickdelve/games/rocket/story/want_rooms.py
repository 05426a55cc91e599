"""Each want gets a room of its own within a saga, where it is met or given up."""

from typing import NamedTuple

from quickdelve.games.rocket.rules.fighters import Fighter
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.story.casting import about, character, with_character
from quickdelve.kit.storyteller import Cue
from quickdelve.story.beats import Answer, Dilemma
from quickdelve.story.slots import filled
from quickdelve.story.traits import Want


class Due(NamedTuple):
    hero: str
    hint: str


def room_of(hero: Fighter, cue: Cue) -> Dilemma | None:
    was = character(hero)
    want = None if was.outcome or hero.lost_to_us else cue.library.find(Want, was.want.id)
    roles = {"want": was.want.text, "city": cue.quest.city or "the city"}
    if not want:
        return None
    return filled(want.room.but(text=f"{want.why} {want.room.text}".strip()[:2000]), roles)


def due(state: Adventure, cue: Cue) -> Due | None:
    """One in a dungeon. The first chapter is the villain's, unless the party is large."""
    saga = state.tale.saga
    if not saga or not saga.lead:
        return None
    waiting = [(hero, room) for hero in state.party if (room := room_of(hero, cue))]
    if not waiting or (saga.chapter == 1 and len(waiting) < saga.chapters - 1):
        return None
    # Whoever falls most often may not have long.
    hero, room = max(waiting, key=lambda one: (one[0].standing, character(one[0]).falls))
    return Due(hero.id, about(room.hint, cue, hero=hero))


def leaning(state: Adventure) -> Adventure:
    """With the suggestion that keeps a company from all getting their way, or all going without."""
    asking = state.tale.asking
    if not asking:
        return state
    outcomes = [character(hero).outcome for hero in state.now.heroes]
    if not (lead := outcomes.count("met") - outcomes.count("given-up")):
        return state
    place = [answer.id for answer in asking.answers].index("given-up" if lead > 0 else "met")
    return state._replace(tale=state.tale._replace(asking=asking._replace(suggested=place)))


def settled(state: Adventure, hero: Fighter, answer: Answer) -> Adventure:
    met = answer.id == "met"
    tale = state.tale.knowing(f"want-room:{state.dungeon.here}")
    now = character(hero)._replace(outcome="met" if met else "given-up")
    return with_character(state._replace(tale=tale), hero, now)
