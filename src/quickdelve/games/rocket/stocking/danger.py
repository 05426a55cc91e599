"""How a room differs from its scene, by the dungeon's level, its difficulty and the party's size.

Nothing here looks at a hero's class or object, so a promotion or a find is a real gain.
"""

from random import Random
from typing import Final

from quickdelve.content.library import Library
from quickdelve.games.rocket.rules.definitions import Monster, Object
from quickdelve.games.rocket.rules.room import Room
from quickdelve.games.rocket.rules.scenes import Scene
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.schema import bundled
from quickdelve.games.rocket.stocking import levers
from quickdelve.games.rocket.stocking.levels import suited_levels
from quickdelve.story.names import hero_name

_BY_DIFFICULTY: Final = {"gentle": -1, "fair": 0, "brutal": 2}
_BY_HEROES: Final = {1: -2, 2: -1, 3: 0, 4: 0, 5: 1, 6: 2}
_SELLSWORDS: Final = {1: 2, 2: 1, 3: 1}
"""By the number of heroes. A gentle dungeon has one more."""
_ALWAYS_GUARDED: Final = 3
"""From this level a wizard has the points for several Charms, so no boss stands alone."""


def as_asked(state: Adventure, room: Room, library: Library, random: Random) -> Room:
    own_numbers = bool(state.written) or _is_homebrew(room, library)
    if room.foes:
        steps = _BY_DIFFICULTY[state.difficulty]
        if not own_numbers:
            steps += _BY_HEROES[_heroes(state)]
            steps += state.level - suited_levels(room.scene, library, state.level)[0]
            steps += state.level >= _ALWAYS_GUARDED and _is_the_boss_room(state)
        room = stepped(room, steps, state.level, library)
    elif _heroes(state) == 1 and not (own_numbers or state.single):
        room = room._replace(difficulty=room.difficulty - 1)
    unaided = state.single or state.boss_beaten or (state.written and state.difficulty != "gentle")
    return room if unaided else _with_help(state, room, library, random)


def stepped(room: Room, steps: int, level: int, library: Library) -> Room:
    """So many steps harder, or easier below 0.

    Up: a guard, a veteran leader, another guard, a mighty leader, and then more guards.
    Down: a wounded leader and a smaller crowd, and then the others wounded in turn.
    """
    for step in range(steps):
        if step in (1, 3):
            room = levers.with_epithet(room, "veteran" if step == 1 else "mighty")
        else:
            room = levers.with_guard(room, level, library)
    for place in range(-steps):
        room = levers.with_epithet(levers.without_guard(room), "wounded", place)
    return room


def _is_the_boss_room(state: Adventure) -> bool:
    return state.dungeon.here == state.dungeon.boss and not state.single


def _heroes(state: Adventure) -> int:
    """As many as set out: no room eases because someone has died on the way."""
    return min(len(state.now.heroes), max(_BY_HEROES))


def _is_homebrew(room: Room, library: Library) -> bool:
    """Whether the scene, or a monster in it, comes from a user's pack."""
    ours, id = bundled(), room.scene.id
    same = (library.find(Monster, foe.kind) == ours.find(Monster, foe.kind) for foe in room.foes)
    return library.find(Scene, id) != ours.find(Scene, id) or not all(same)


def _with_help(state: Adventure, room: Room, library: Library, random: Random) -> Room:
    """Unless it is brutal, a potion waits at the entrance and another at the boss's door."""
    entrance = not state.rooms
    if state.difficulty != "brutal" and (entrance or _is_the_boss_room(state)):
        # Nobody is left to give a lone hero a potion.
        gift = "dented-breastplate" if entrance and _heroes(state) == 1 else "healing-potion"
        room = room._replace(gifts=(library.get(Object, gift),))
    sellswords = _SELLSWORDS.get(_heroes(state), 0) + (state.difficulty == "gentle")
    taken = [one.sheet.name for one in state.now.fighters]
    for _ in range(sellswords * entrance):
        someone = hero_name(random, taken)
        taken.append(someone.name)
        room = levers.with_helper(room, state.level, someone.name, someone.pronoun)
    return room
