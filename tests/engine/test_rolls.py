from fractions import Fraction
from itertools import product

import pytest

from quickdelve.engine import AGAIN, Band, Choice, Option, Roll, pick_one
from quickdelve.errors import IllegalError

POOL = Roll("attack", (8, 6, 4), (Band(6, "miss"), Band(7, "hit")), keep=2, modifier=1)


def test_the_two_highest_dice_count_and_the_modifier_comes_after():
    assert POOL.read([2, 1, 4]) == ((2, 1, 4), (0, 2), 7, "hit")


def test_a_player_may_keep_other_dice():
    assert POOL.read([8, 1, 2], kept=[2, 1]) == ((8, 1, 2), (1, 2), 4, "miss")


def test_the_odds_are_those_of_reading_every_possible_throw():
    throws = list(product(range(1, 9), range(1, 7), range(1, 5)))
    hits = sum(POOL.read(faces).outcome == "hit" for faces in throws)
    assert POOL.chance("hit") == Fraction(hits, len(throws))


@pytest.mark.parametrize(
    ("faces", "kept", "cause"),
    [
        ([1, 7, 1], None, "A d6 cannot show 7"),
        ([0, 1, 1], None, "A d8 cannot show 0"),
        ([1, 1], None, "d8, d6, d4; got 2"),
        ([1, 1, 1], [0], "exactly 2"),
        ([1, 1, 1], [0, 0], "exactly 2"),
        ([1, 1, 1], [0, 3], "exactly 2"),
    ],
)
def test_impossible_dice_are_refused_by_name(faces, kept, cause):
    with pytest.raises(IllegalError, match=cause):
        POOL.read(faces, kept)


@pytest.mark.parametrize("count", range(1, 13))
def test_a_pick_is_even_on_a_die_that_people_own(count):
    roll = pick_one("loop", count)
    odds = {outcome: chance for outcome, chance in roll.odds() if outcome != AGAIN}
    assert roll.dice in ((6,), (12,))
    assert sorted(odds) == list(range(count))
    assert len(set(odds.values())) == 1


def test_only_an_offered_option_is_found():
    choice = Choice("turn", (Option("flee"), Option("melee", "hero-1", target="foe-1")))
    assert choice.find("melee:hero-1::foe-1") == choice.options[1]
    with pytest.raises(IllegalError, match="`cast` is not one of the choices"):
        choice.find("cast")
