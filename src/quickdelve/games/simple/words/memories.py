"""What is remembered: by the world after an adventure, and by the family at the next sitting."""

from collections.abc import Sequence

from quickdelve.content.library import Library
from quickdelve.content.storytelling import Memory
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.schema.scenes import WrittenAdventure
from quickdelve.story.narration import listed, number_word

_MOST_ROOMS_NAMED = 3


def memories(state: Adventure) -> Sequence[Memory]:
    """What the scenes marked, and any monster with a name that was left unbeaten or won over."""
    friends = [
        Memory(
            kind="friend",
            name=leader.name[:80],
            text=f"The heroes made friends with {leader.name} at “{visit.room.scene.name}”.",
            picture=leader.picture,
        )
        for visit in state.visits
        if visit.won_over and visit.room.roster and not state.written
        if (leader := visit.room.roster[0].monster).proper
    ]
    unbeaten = [
        Memory(
            kind="foe",
            name=squad.monster.name[:80],
            text=f"The heroes left {squad.monster.name} unbeaten.",
            picture=squad.monster.picture,
        )
        for visit in state.visits
        for squad in visit.room.roster
        if visit.status != "cleared" and squad.monster.proper and not state.written
    ]
    return list({(m.kind, m.name): m for m in (*unbeaten, *friends, *state.memories)}.values())


def recap(state: Adventure, library: Library) -> tuple[str, ...]:
    """A few sentences to open the next sitting with."""
    heroes = listed([hero.name for hero in state.players])
    if state.outcome:
        if state.written and state.outcome == "won" and state.written.recap:
            return (state.written.recap,)
        how = {"won": "won the day", "lost": "got chased off", "fled": "went home to rest"}
        return (f"Last time, {heroes} {how[state.outcome]}.",)
    lines = []
    if state.written and len(state.visits) <= 1:
        earlier = (a for a in library.all(WrittenAdventure) if a.next == state.written.id)
        won = {sticker.name for sticker in state.album.stickers if sticker.won}
        lines += [adventure.recap for adventure in earlier if adventure.name in won]
    if not lines and len(state.visits) <= 1 and state.album.stickers:
        last = state.album.stickers[-1]
        went = "won the day" if last.won else "did their best"
        lines.append(f"Last time, {heroes} {went} at “{last.name}”.")
    # A dilemma's room counts as cleared from the start, though its question still stands.
    behind = [one for one in state.visits if not (state.tale.asking and one is state.visit)]
    done = [f"“{visit.room.scene.name}”" for visit in behind if visit.status == "cleared"]
    if len(done) > _MOST_ROOMS_NAMED:
        done = [f"{number_word(len(done))} rooms, as far as {done[-1]}"]
    if done:
        lines.append(f"So far, {heroes} got through {listed(done)}.")
    lines += [
        one.text if one.name in one.text else f"Remember {one.name}? {one.text}"
        for one in state.memories
    ]
    if state.is_open:
        where = "in the middle of a fight at" if state.fight else "at"
        lines.append(f"Now you are {where} “{state.here.room.scene.name}”.")
    return tuple(filter(None, lines))
