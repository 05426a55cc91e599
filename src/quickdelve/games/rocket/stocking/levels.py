"""Which dungeon levels a scene suits."""

from collections.abc import Iterable
from typing import Final

from quickdelve.content.library import Library
from quickdelve.games.rocket import ABOUT
from quickdelve.games.rocket.rules.definitions import Monster
from quickdelve.games.rocket.rules.scenes import Scene

EVERY_LEVEL: Final = tuple(range(1, ABOUT.highest_level + 1))

_MOST_THREAT: Final = {"fight": (6, 10, 18), "boss": (12, 20, 32)}
"""For levels 1, 2 and 3."""
_FOR_A_SPELL: Final = 2


def suited_levels(scene: Scene, library: Library, level: int) -> tuple[int, ...]:
    """A fight is written for the first of them. A named boss counts as it is at this `level`."""
    if scene.levels:
        return tuple(sorted(scene.levels))
    if not scene.is_fight:
        return EVERY_LEVEL
    foes = (library.get(Monster, one.monster) for one in (scene.leader, *scene.foes) if one)
    found = threat(foe.at_level(level) for foe in foes)
    first = sum(found > most for most in _MOST_THREAT[scene.kind])
    return EVERY_LEVEL[first : first + 2]


def threat(foes: Iterable[Monster]) -> int:
    """The rule of thumb for a scene that names no levels: each foe's HP × (Fight + 1)."""
    return sum(foe.hp * (max(0, foe.fight) + 1) + _FOR_A_SPELL * bool(foe.spell) for foe in foes)
