"""A quest's beats, for an adventure that is run from paper."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Final

from quickdelve.kit.storyteller import Storyteller
from quickdelve.press.story import RESULTS
from quickdelve.press.views import Outcome, Room, Way
from quickdelve.story.narration import Persona, fill
from quickdelve.story.quests import Quest
from quickdelve.story.slots import filled

_A_HERO: Final = Persona("one of the heroes", pronoun="they")
_FACTS: Final = {
    "boss-felled": "boss struck down",
    "boss-charmed": "boss charmed",
    "boss-escaped": "boss got away",
    "boss-persuaded": "boss talked round",
    "boss-met": "boss met",
    "turned": "choice made",
    "secret": "secret found",
    "death": "a hero died",
}


def with_beats(
    rooms: Sequence[Room], boss: int | None, quest: Quest, storyteller: Storyteller[Any], state: Any
) -> list[Room]:
    """Nobody knows in what order they will be entered, so the turn is at the boss's door."""
    roles, told = storyteller.roles(state), []
    for room in rooms:
        if room.number == 1:
            room = replace(room, text=f"{room.text} {quest.sign}".strip())
        if room.number - 1 == boss:
            room = replace(room, at_the_door=_turn(room.number, quest, storyteller, state))
            others = ((one.label, fill(one.claim, roles)) for one in quest.answers if one.claim)
            claims = [Outcome(f"After “{label}”", claim) for label, claim in others]
            if claims:
                claims.append(Outcome("Otherwise", fill(quest.claim, roles)))
            claim = "" if claims else fill(quest.claim, roles)
            room = replace(room, text=f"{room.text} {claim}".strip(), beats=claims)
        told.append(room)
    return told


def _turn(number: int, quest: Quest, storyteller: Storyteller[Any], state: Any) -> list[Room]:
    if not quest.turn:
        return []
    turn = filled(quest.turn, {"hero": _A_HERO})
    ways = [
        Way(
            one.picture or "💬",
            one.label,
            "",
            [Outcome("Then", one.text, storyteller.terms(state, one, "that hero"))],
        )
        for one in turn.answers
    ]
    found = storyteller.meaning(state, "broken-ward", "")
    secret = [Outcome("A secret passage", quest.secret, found)] if quest.secret and found else []
    kind, picture = "At the door of this room", turn.picture or "🧭"
    return [
        Room(number, turn.name, picture, kind, "", turn.text, "", turn.question, (), ways, secret)
    ]


def endings(quest: Quest, storyteller: Storyteller[Any] | None, state: Any) -> list[Outcome]:
    """Each under what it needs."""
    names = _FACTS | {answer.id: f"“{answer.label}”" for answer in quest.answers}

    def need_in_words(need: str) -> str:
        fact = need.removeprefix("not-")
        return "not " * (fact != need) + fill(names.get(fact, fact), {"hero": _A_HERO})

    return [
        Outcome(" · ".join([RESULTS[one.when], *map(need_in_words, one.needs)]), one.text)
        for one in quest.concluded((), storyteller.roles(state) if storyteller else {}).endings
    ]
