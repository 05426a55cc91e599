"""What the world should remember of an adventure."""

from quickdelve.content.storytelling import Memory, MemoryKind
from quickdelve.games.rocket.fighters import Sheet
from quickdelve.games.rocket.state import Adventure
from quickdelve.story.narration import raised


def memories(state: Adventure) -> list[Memory]:
    found = list(state.memories)
    for hero in state.now.heroes:
        who = f"{raised(hero.sheet.name)} the {hero.sheet.role.lower()}"
        if hero.status == "dead":
            found.append(_of("fallen", hero.sheet, f"{who} went in and never came out."))
        elif hero.status == "captive":
            found.append(_of("captive", hero.sheet, f"{who} was taken alive."))
    for room in state.rooms:
        for foe in room.foes:
            if foe.proper and not room.cleared and not state.single:
                beat = state.ending == "lost" and room.number == state.dungeon.here
                deed = "beat the heroes" if beat else "put the heroes to flight"
                found.append(_of("foe", foe, f"{raised(foe.name)} {deed}."))
    return list({(memory.kind, memory.name): memory for memory in found}.values())


def _of(kind: MemoryKind, sheet: Sheet, text: str) -> Memory:
    return Memory(kind=kind, name=sheet.name[:80], text=text, picture=sheet.picture)
