import pytest

import quickdelve
from quickdelve.errors import IllegalError
from quickdelve.games.registry import about
from quickdelve.kit.levels import dungeon_level


@pytest.mark.parametrize(
    ("chosen", "heroes", "level"),
    [(0, [1, 2, 2, 2], 1), (0, [2, 2, 3], 2), (3, [1], 3), (1, [4, 4], 1), (0, [9], 4), (0, [], 1)],
)
def test_a_dungeon_follows_the_partys_mean_level_unless_one_is_chosen(chosen, heroes, level):
    assert dungeon_level(chosen, heroes, about("rocket")) == level


def test_a_level_that_the_game_lacks_is_refused():
    with pytest.raises(IllegalError, match="level 1 to 4, not 5"):
        quickdelve.play("rocket", level=5)
