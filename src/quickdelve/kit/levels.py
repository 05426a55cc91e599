"""A dungeon's level: the one that was chosen, or else the party's."""

from collections.abc import Sequence

from quickdelve.errors import IllegalError
from quickdelve.kit.about import About


def dungeon_level(chosen: int, hero_levels: Sequence[int], game: About) -> int:
    """With 0 `chosen`, the heroes' mean level rounded down."""
    if chosen > game.highest_level:
        raise IllegalError(
            f"{game.name} has dungeons of level 1 to {game.highest_level}, not {chosen}."
        )
    mean = sum(hero_levels) // max(1, len(hero_levels))
    return chosen or min(max(1, mean), game.highest_level)
