"""Each door gives a true hint of what waits, so that the map is a choice."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final, Literal

from quickdelve.content.storytelling import BaseScene
from quickdelve.engine import Choice, Option
from quickdelve.games.rocket.rules.scenes import Scene
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.story import want_rooms
from quickdelve.kit.storyteller import Cue
from quickdelve.kit.views import Offer
from quickdelve.story.narration import raised
from quickdelve.story.tale import Door

_Plain = Literal["fight", "trap", "story"]
_SHARES: Final[dict[_Plain, int]] = {"fight": 5, "trap": 3, "story": 3}
_MEANS: Final = {
    "fight": ("foes", "⚔️"),
    "trap": ("a trap", "🪤"),
    "story": ("something strange", "🕯️"),
    "turn": ("the quest leads this way", "🧭"),
    "want": ("something for {hero}", "🌠"),
    "boss": ("the boss", "👑"),
}


def hinted(state: Adventure, cue: Cue) -> Adventure:
    """With a promise behind every door that can be reached."""
    dungeon, tale = state.dungeon, state.tale
    shut = [room for room in state.doors if room not in dungeon.entered]
    # What was promised behind a door may have been met elsewhere, at the boss's.
    doors = (one for one in tale.doors if one.promise != "turn" or "turned" not in tale.facts)
    tale = tale._replace(doors=tuple(doors))

    def claimable() -> int | None:
        free = [room for room in shut if not (door := tale.door(room)) or door.promise in _SHARES]
        return min(free, key=lambda room: (bool(tale.door(room)), -room), default=None)

    promised = {door.promise for door in tale.doors}
    turn = None if state.boss_beaten or "turned" in tale.facts else cue.quest.turn
    boss_may_be_next = dungeon.drawn == dungeon.most_rooms
    due = boss_may_be_next or len(dungeon.entered) >= dungeon.most_rooms // 2
    wanting = None if "want" in promised or state.boss_beaten else want_rooms.due(state, cue)
    if wanting and (room := claimable()) is not None:
        tale = tale.with_door(Door(room, "want", wanting.hint, wanting.hero))
    if turn and due and "turn" not in promised and (room := claimable()) is not None:
        tale = tale.with_door(Door(room, "turn", turn.hint))
    last = boss_may_be_next and len(dungeon.waiting) == 1 and dungeon.boss is None
    if last and (room := claimable()) is not None:
        tale = tale.with_door(Door(room, "boss", cue.narrator.say("hint-boss")))
    for room in (room for room in shut if not tale.door(room)):
        kind = _unlike(state, [door.promise for door in tale.doors if door.room in shut], cue)
        hint = cue.narrator.say(f"hint-{kind}-{state.theme}", f"hint-{kind}")
        tale = tale.with_door(Door(room, kind, hint))
    return state if tale == state.tale else state._replace(tale=tale)


def _unlike(state: Adventure, others: Sequence[str], cue: Cue) -> _Plain:
    """Doors that promise the same are no choice, and neither is more of what has just been."""
    here = state.here.scene.kind if state.here else ""
    stale = [*others, *([here] if here != "fight" else [])]
    kinds = [kind for kind in _SHARES if kind not in stale] or list(_SHARES)
    return cue.random.choices(kinds, [_SHARES[kind] for kind in kinds])[0]


def as_promised(
    state: Adventure, tiers: Sequence[Sequence[BaseScene]]
) -> Sequence[Sequence[BaseScene]]:
    door = state.tale.door(state.dungeon.here)
    kept = [
        [one for one in tier if door and isinstance(one, Scene) and one.kind == door.promise]
        for tier in tiers
    ]
    return kept if any(kept) else tiers


def suggested(state: Adventure, usual: Option, choice: Choice) -> Option:
    """Where the story is, unless the boss has been met and there is a score to settle."""
    if usual.verb != "go" or state.dungeon.boss is not None:
        return usual
    ways = {option.target: option for option in choice.options if option.verb == "go"}
    doors = (
        one for promise in ("want", "turn") for one in state.tale.doors if one.promise == promise
    )
    return next((ways[str(door.room)] for door in doors if str(door.room) in ways), usual)


def offer(state: Adventure, plain: Offer) -> Offer:
    dungeon = state.dungeon
    door = None if plain.room in dungeon.entered else state.tale.door(plain.room or 0)
    if plain.room is None or not door:
        return plain
    means, picture = _MEANS[door.promise]
    hero = next((one.sheet.name for one in state.now.heroes if one.id == door.hero), "a hero")
    means = means.replace("{hero}", hero)
    if dungeon.drawn == dungeon.most_rooms and dungeon.boss is None and door.promise != "boss":
        means += ", and then the boss" if len(dungeon.waiting) == 1 else ", and perhaps the boss"
    takes = "; ".join(filter(None, [f"room {door.room + 1}: {means}", plain.takes]))
    return replace(plain, label=raised(door.hint) or plain.label, takes=takes, picture=picture)
