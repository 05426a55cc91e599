"""What the world should remember of an adventure."""

import re
from collections.abc import Iterator
from typing import Final

from quickdelve.content.definitions import Pronoun
from quickdelve.content.storytelling import Memory, MemoryKind
from quickdelve.games.rocket.rules.carryover import Bygone
from quickdelve.games.rocket.rules.fighters import Fighter, Sheet
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.story.narration import Persona, listed, raised

# The past is saved with every move. The world's pages keep what drops out of it.
_KEPT_IN_MIND: Final = 24


def memories(state: Adventure) -> list[Memory]:
    return [bygone.memory for bygone in _bygones(state)]


def carried_on(last: Adventure) -> tuple[Bygone, ...]:
    return tuple(_latest([*last.past, *_bygones(last)])[-_KEPT_IN_MIND:])


def _bygones(state: Adventure) -> list[Bygone]:
    met = [_met(state, memory) for memory in state.memories]
    dead = [_dead(state, hero) for hero in state.now.heroes if hero.status == "dead"]
    return _latest([*met, *dead, *_held(state), *_unbeaten(state)])


def _latest(bygones: list[Bygone]) -> list[Bygone]:
    return list({(one.memory.kind, one.memory.name): one for one in bygones}.values())


def _met(state: Adventure, memory: Memory) -> Bygone:
    """A scene's memory is of someone who was in it, or else says itself who they were."""
    allies = [one.ally for room in state.rooms for one in room.features if one.ally]
    for sheet in (*(foe for room in state.rooms for foe in room.foes), *allies):
        if sheet.name == memory.name:
            return _as_they_were(memory, sheet)
    return Bygone(memory, _pronoun_in(memory.text))


def _pronoun_in(text: str) -> Pronoun:
    if re.search(r"\b(she|her)\b", text, re.IGNORECASE):
        return "she"
    return "he" if re.search(r"\b(he|him|his)\b", text, re.IGNORECASE) else "they"


def _dead(state: Adventure, hero: Fighter) -> Bygone:
    fall = next((fall for fall in state.falls if fall.hero == hero.id), None)
    if fall and fall.by:
        end = f"died fighting {Persona(fall.by, fall.proper).a}"
    else:
        end = f"died in the room called “{fall.room}”" if fall else "went in and never came out"
    return Bygone(
        _of("fallen", hero.sheet, f"{_titled(hero)} {end}."),
        hero.sheet.pronoun,
        slayer=fall.by if fall and fall.proper else "",
        mourner=next((one.sheet.name for one in state.party), ""),
    )


def _held(state: Adventure) -> Iterator[Bygone]:
    """All the captives are one thread, named for the first of them, and one rescue frees them."""
    held = [*state.captives, *(hero for hero in state.now.heroes if hero.status == "captive")]
    if held:
        first, *others = held
        along = f", and is held with {listed([one.sheet.name for one in others])}" * bool(others)
        memory = _of("captive", first.sheet, f"{_titled(first)} was taken alive{along}.")
        yield Bygone(memory, first.sheet.pronoun)


def _unbeaten(state: Adventure) -> Iterator[Bygone]:
    """A boss bears a grudge, and so does anyone with a real name. "The goose" does not."""
    for room in state.rooms:
        if room.cleared or state.single:
            continue
        for foe in room.foes:
            if foe.proper and (room.number == state.dungeon.boss or not foe.name.islower()):
                beat = state.ending == "lost" and room.number == state.dungeon.here
                deed = "beat the heroes" if beat else "put the heroes to flight"
                yield _as_they_were(
                    _of("foe", foe, f"{raised(foe.name)} {deed}{_toll(state, foe)}."), foe
                )


def _toll(state: Adventure, foe: Sheet) -> str:
    fell = {fall.hero for fall in state.falls if fall.by == foe.name}
    victims = [hero for hero in state.now.heroes if hero.id in fell]
    if dead := [hero.sheet.name for hero in victims if hero.status == "dead"]:
        return f", and killed {listed(dead)}"
    return f", and left {victims[0].sheet.name} with a scar" if victims else ""


def _as_they_were(memory: Memory, sheet: Sheet) -> Bygone:
    memory = memory.but(picture=memory.picture or sheet.picture)
    return Bygone(memory, sheet.pronoun, sheet.role, "undead" in sheet.tags)


def _titled(hero: Fighter) -> str:
    return f"{raised(hero.sheet.name)} the {hero.sheet.role.lower()}"


def _of(kind: MemoryKind, sheet: Sheet, text: str) -> Memory:
    return Memory(kind=kind, name=sheet.name[:80], text=text[:2000], picture=sheet.picture)
