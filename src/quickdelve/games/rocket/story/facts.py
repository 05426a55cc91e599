"""What is true of an adventure, so that its ending says nothing else."""

from collections.abc import Sequence
from typing import Final

from quickdelve.content.storytelling import Memory
from quickdelve.engine import Event
from quickdelve.games.rocket.rules.fighters import Sheet
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.kit.folding import DECISIVE, FALL, RISE
from quickdelve.story.beats import BOSS_FATES
from quickdelve.story.narration import raised
from quickdelve.story.tale import Tale

_BY_EVENT: Final = {"felled": "boss-felled", "dismissed": "boss-charmed", "rout": "boss-escaped"}
_BY_DECREE: Final = {"foes-flee": "boss-escaped", "foes-parley": "boss-persuaded"}
_LEADER: Final = "foe-1"
PASSAGE_FOUND: Final = "passage-found"
_NOTED: Final = {"secret": PASSAGE_FOUND, "called-off": "called-off"}

_WEIGHTS: Final = {"dared": 5, "felled": 3, "rout": 3, "wounded": 2, "raised": RISE}


def weight(state: Adventure, event: Event) -> int:
    """How much an event of a fight matters to its story."""
    if event.kind == "felled" and any(hero.id == event.target for hero in state.now.heroes):
        return FALL
    if event.kind == "charm":
        return DECISIVE  # Or a foe would be seen to change sides for no reason.
    leader = state.now.leader
    of_the_leader = leader and leader.sheet.leader and event.target == leader.id
    return (
        DECISIVE
        if of_the_leader and event.kind in ("felled", "rout")
        else _WEIGHTS.get(event.kind, 0)
    )


def boss_of(state: Adventure) -> Sheet | None:
    room = state.room(state.dungeon.boss) if state.dungeon.boss is not None else None
    return room.foes[0] if room and room.foes else None


def noting(state: Adventure, events: Sequence[Event], was_here: int) -> Adventure:
    tale = state.tale
    if noted := [_NOTED[event.kind] for event in events if event.kind in _NOTED]:
        tale = tale.knowing(*noted)
    if was_here == state.dungeon.boss:
        tale = _noting_the_boss(tale, events)
    return state if tale is state.tale else state._replace(tale=tale)


def _noting_the_boss(tale: Tale, events: Sequence[Event]) -> Tale:
    """How the boss left the fight. It counts only if the heroes go on to win the room."""
    for event in events:
        settled = any(fate in tale.facts for fate in BOSS_FATES)
        if event.kind in ("scene", "returned"):
            tale = tale.forgetting(*BOSS_FATES)
        elif event.kind in _BY_EVENT and event.target == _LEADER:
            tale = tale.forgetting(*BOSS_FATES).knowing(_BY_EVENT[event.kind])
        elif event.kind in _BY_DECREE and not settled:
            tale = tale.knowing(_BY_DECREE[event.kind])
        elif event.kind == "aftermath" and not settled:
            tale = tale.knowing("boss-persuaded")
    return tale


def facts_of(state: Adventure) -> set[str]:
    statuses = {hero.status for hero in state.now.heroes}
    true = {
        "boss-met": boss_of(state) is not None,
        "death": "dead" in statuses,
        "captured": "captive" in statuses,
        "rescued": state.ending == "lost" and bool(state.party),
    }
    told = {fact for fact in state.tale.facts if state.boss_beaten or fact not in BOSS_FATES}
    saga = state.tale.saga.known if state.tale.saga else set()
    return told | saga | {fact for fact, holds in true.items() if holds}


def remembered(state: Adventure, memories: Sequence[Memory]) -> list[Memory]:
    """A boss who got away may come back. A saga's villain comes back only as the saga says."""
    boss = boss_of(state)
    if boss and boss.proper and "boss-escaped" in facts_of(state):
        text = f"{raised(boss.name)} got away from the heroes."[:2000]
        escaped = Memory(kind="foe", name=boss.name[:80], text=text, picture=boss.picture)
        if not any((one.kind, one.name) == ("foe", escaped.name) for one in memories):
            memories = [*memories, escaped]
    villain = state.tale.saga.villain if state.tale.saga else ""
    return [memory for memory in memories if memory.name != villain]
