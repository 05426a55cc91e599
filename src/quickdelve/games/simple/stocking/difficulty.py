"""Gentle, fair and brutal differ by crowds, epithets and open help."""

from typing import Final

from quickdelve.content.library import Library
from quickdelve.games.simple.rules import epithets
from quickdelve.games.simple.rules.adventure.room import Room, Squad
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.rules.hero import new_ally
from quickdelve.games.simple.schema import bundled
from quickdelve.games.simple.schema.effects import Effect
from quickdelve.games.simple.schema.heroes import Treasure
from quickdelve.games.simple.schema.monsters import Epithet, Monster
from quickdelve.games.simple.schema.scenes import Ally, Scene, Twist

_HARSHNESS: Final = {"gentle": -1, "fair": 0, "brutal": 1}
_DEATH_TRAP: Final = 2
_LEVELS_A_POINT: Final = 3
"""A scene's Difficulties are 1 higher in a dungeon this many levels above its own."""
_LEVELS_A_STEP: Final = 2
"""A written adventure that is played this far from its own level is one step harder or easier."""
_VETERANS_FROM: Final = 9
"""By this level heroes have a power for most things, so our own scenes' leaders are stronger."""
_BARNABY: Final = Ally(name="Barnaby Badger", picture="🦡", pronoun="he", wounds=3)
_POTION: Final = "bottled-bubble"
_MOONLIGHT: Final = Twist(
    name="Moonbeam",
    picture="🌙",
    text="A moonbeam makes every weapon magic.",
    effects=(Effect(change="tag", tags=("magic",)),),
)


def as_hard_as_asked(state: Adventure, room: Room, library: Library) -> Room:
    steps = _HARSHNESS[state.difficulty]
    deeper = 0 if state.written else max(0, state.level - room.scene.level) // _LEVELS_A_POINT
    room = room._replace(harder=steps + deeper + _DEATH_TRAP * (state.single == "death-trap"))
    if state.written:
        steps += max(-1, min(1, int((state.level - state.written.level) / _LEVELS_A_STEP)))
    elif room.roster and state.level >= _VETERANS_FROM and bundled().find(Scene, room.scene.id):
        room = _with_squad(room, 0, _stepped(room.roster[0], 1))
    if room.roster and steps:
        room = _harsher(room, state.level) if steps > 0 else _milder(room)
    if state.rules.ideas == "off":
        room = _with_something_to_hit(room)
    return room if state.single or state.visits else _with_help(state, room, library)


def with_epithet(room: Room, epithet: Epithet) -> Room:
    """Its leader is wounded, or mighty, whatever the party's size."""
    return _with_squad(room, 0, room.roster[0]._replace(epithets=(epithet,)))


def with_guard(room: Room, level: int) -> Room:
    """One more of its last crowd, or else the plainest rank and file of its level."""
    for place, squad in reversed(list(enumerate(room.roster))):
        if not squad.monster.proper:
            return _with_squad(
                room, place, squad._replace(counts=tuple(n + 1 for n in squad.counts))
            )
    minions = (m for m in bundled().all(Monster) if m.rank == "minion" and m.level <= level)
    guard = max(minions, key=lambda monster: (monster.level, -len(monster.specials)))
    return room._replace(roster=(*room.roster, Squad(guard)))


def _harsher(room: Room, level: int) -> Room:
    leader = room.roster[0]
    stronger = _stepped(leader, 2 if leader.monster.proper else 1)
    return with_guard(_with_squad(room, 0, stronger), level)


def _milder(room: Room) -> Room:
    """A leader is wounded, and a crowd is one smaller."""
    roster = (
        _stepped(squad, -1)
        if max(squad.counts) == 1
        else squad._replace(counts=tuple(n - (n > 1) for n in squad.counts))
        for squad in room.roster
    )
    return room._replace(roster=tuple(roster))


def _stepped(squad: Squad, steps: int) -> Squad:
    sorts = squad.epithets or ("plain",)
    return squad._replace(epithets=tuple(epithets.stepped(sort, steps) for sort in sorts))


def _with_squad(room: Room, place: int, squad: Squad) -> Room:
    return room._replace(roster=(*room.roster[:place], squad, *room.roster[place + 1 :]))


def _with_help(state: Adventure, room: Room, library: Library) -> Room:
    """At the first door, a lone hero meets a friend, and on gentle the party finds a potion."""
    gentle = state.difficulty == "gentle"
    if len(state.players) == 1 and (gentle or not state.written):
        friend = new_ally(library, state.rules, _BARNABY)._replace(level=state.level)
        room = room._replace(allies=(friend,))
    potion = library.find(Treasure, _POTION)
    return room._replace(gifts=(potion,)) if gentle and potion else room


def _with_something_to_hit(room: Room) -> Room:
    """Where only magic harms and the scene offers none, nobody is left with only Help to give."""
    needed = any("needs-magic" in squad.monster.specials for squad in room.roster)
    offered = any("magic" in effect.tags for twist in room.scene.twists for effect in twist.effects)
    return room._replace(twists=(*room.twists, _MOONLIGHT)) if needed and not offered else room
