"""The word that the play screen puts on a fight."""

from dataclasses import replace

import pytest

from quickdelve.app.lab.danger import danger
from tests.support.duel import duel


@pytest.mark.parametrize(
    ("fight", "word", "chance"),
    [
        (duel(hero=5), "easy", "99.6%"),
        (duel(hero=2), "fair", "89%"),
        (duel(), "risky", "67%"),
        (duel(foe=3), "deadly", "7.4%"),
        (duel(hero_hits=0), "hopeless", "0%"),
    ],
)
def test_a_small_fight_is_sized_up_exactly(fight, word, chance):
    assert (danger(fight).word, danger(fight).chance) == (word, chance)


def test_a_large_fight_claims_no_more_than_its_sample_shows():
    found = danger(duel(hero=60, foe=30))
    assert (found.exact, found.chance) == (False, "over 90%")


def test_the_same_position_is_worked_out_once():
    fight = duel(hero=3, foe=4)
    assert danger(fight) is danger(replace(fight, fallen=lambda state: (False,)))
