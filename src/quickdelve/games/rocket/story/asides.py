"""What heroes say, what comes back to them, and what the narrator is asked."""

from typing import Final

from quickdelve.games.rocket.rules.fighters import Fighter
from quickdelve.games.rocket.rules.room import Room
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.story.casting import (
    about,
    bound_to,
    by_id,
    by_key,
    character,
    unsaid,
)
from quickdelve.kit.storyteller import Cue, Telling
from quickdelve.kit.views import Line
from quickdelve.story.beats import Answer
from quickdelve.story.narration import fill, raised
from quickdelve.story.tale import Asking
from quickdelve.story.traits import Bond, Flaw, Question

# A line in every room would be a comic strip.
_SPEAKS: Final = {"boss": 0.7, "fight": 0.45, "trap": 0.45, "rest": 0.6}
_ASKS_EARLY: Final = 0.45
_ASKED: Final = "asked"
DILEMMA: Final = "dilemma"
"""The id of the scene that a dilemma's room has. Nothing is added after one."""


def called_for(state: Adventure, room: Room, flaws: tuple[Flaw, ...]) -> Room:
    """A story room falls to a hero whose flaw it touches."""
    touched = {flaw.id for flaw in flaws if room.scene.id in flaw.rooms}
    hero = next((one for one in state.now.standing if character(one).flaw.id in touched), None)
    return room._replace(calls=hero.id) if hero and room.scene.kind == "story" else room


def on_entering(state: Adventure, cue: Cue) -> str:
    room = state.here
    if not room or not state.now.standing:
        return ""
    if hero := by_id(state, room.calls):
        flaw = cue.library.find(Flaw, character(hero).flaw.id)
        words = unsaid(flaw.called, cue) if flaw else ""
        return about(words or "It falls to {hero}.", cue, hero=hero)
    moment = "boss" if room.number == state.dungeon.boss else room.scene.kind
    # The first room has the company and the quest's sign to tell of already.
    quiet = len(state.dungeon.entered) == 1 or cue.random.random() > _SPEAKS.get(moment, 0)
    return "" if quiet else _speech(state, moment, cue)


def _speech(state: Adventure, moment: str, cue: Cue) -> str:
    for hero in cue.random.sample(state.now.standing, len(state.now.standing)):
        flaw = cue.library.find(Flaw, character(hero).flaw.id)
        if flaw and (words := unsaid(getattr(flaw, moment), cue)):
            return about(words, cue, hero=hero)
    return ""


def between_rooms(state: Adventure, cue: Cue) -> Telling[Adventure] | None:
    """One thing after each room: a question, an old mark, or a word between two heroes."""
    rested, room = f"rested:{state.dungeon.here}", state.here
    if rested in state.tale.facts or not room or not room.cleared or state.boss_beaten:
        return None
    state = state._replace(tale=state.tale.knowing(rested))
    if not state.now.standing or len(state.party) < len(state.now.heroes):
        return state, []  # Nobody makes small talk after a death.
    if room.scene.id == DILEMMA:
        return state, []
    if _ASKED not in state.tale.facts:
        early = len(state.dungeon.entered) == 1
        if not early or cue.random.random() < _ASKS_EARLY:
            return question(state, "rest", cue) or (state, [])
    for echo in state.tale.echoes:
        if echo.ripe and by_key(state.now.standing, echo.key) and "echoed" not in state.tale.facts:
            others = tuple(one for one in state.tale.echoes if one is not echo)
            tale = state.tale._replace(echoes=others).knowing("echoed")
            return state._replace(tale=tale), [Line(echo.text)]
    if cue.random.random() > _SPEAKS["rest"]:
        return state, []
    return state, [Line(_banter(state, cue) or _speech(state, "rest", cue))]


def _banter(state: Adventure, cue: Cue) -> str:
    hero = cue.random.choice(state.now.standing)
    other, bond = (
        bound_to(hero, state.now.standing),
        cue.library.find(Bond, character(hero).bond.id),
    )
    if not other or not bond or cue.random.random() < 0.4:
        return ""
    return about(unsaid(bond.rest, cue), cue, hero=hero, other=other)


def at_a_grave(state: Adventure, cue: Cue) -> Telling[Adventure] | None:
    grave = next((fact for fact in state.tale.facts if fact.startswith("grave:")), None)
    if grave is None:
        return None
    graves = (fact for fact in state.tale.facts if fact.startswith("grave:"))
    state = state._replace(tale=state.tale.forgetting(*graves))
    dead = by_id(state, grave.partition(":")[2])
    return (dead and question(state, "grave", cue, dead)) or (state, [])


def going_home(state: Adventure, cue: Cue) -> Telling[Adventure] | None:
    """For a dungeon that has left no time for a question."""
    if _ASKED in state.tale.facts or state.ending != "won":
        return None
    return question(state, "home", cue)


def question(
    state: Adventure, moment: str, cue: Cue, dead: Fighter | None = None
) -> Telling[Adventure] | None:
    questions = [one for one in cue.library.all(Question) if one.moment == moment]
    if not questions or not state.now.standing:
        return None
    asked = cue.seen().freshest([questions], lambda one: f"question/{one.id}", cue.random)
    hero = (dead and bound_to(dead, state.now.standing)) or cue.random.choice(state.now.standing)

    def told(words: str) -> str:
        return about(words, cue, hero=hero, dead=dead or hero)

    answers = tuple(
        Answer(
            id=f"answer-{place}",
            label=raised(told(words))[:80],
            picture=asked.picture,
            text=fill(told(asked.told), {"answer": told(words)})[:2000],
            echo=fill(told(asked.again), {"answer": told(words)})[:2000],
        )
        for place, words in enumerate(asked.answers, 1)
    )
    asking = Asking(
        "question",
        told(asked.name),
        answers,
        cue.random.randrange(len(answers)),
        hero.id,
        own_words=told(asked.told),
        again=told(asked.again),
    )
    tale = state.tale.knowing(_ASKED)._replace(asking=asking)
    return state._replace(tale=tale), [Line(told(asked.text))]
