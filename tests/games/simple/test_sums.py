"""A child with real dice may give just the sum."""

import pytest

from quickdelve.app.play import adventures, moves
from quickdelve.app.play.screen import look
from quickdelve.errors import IllegalError
from quickdelve.kit.settings import Settings
from quickdelve.kit.setup import Setup
from tests.support.simple import party


@pytest.fixture
def dodging():
    """A cleric, with d6 + d8 and a shield, against an orc's Attack of 8."""
    setup = Setup(party=party(bo="cleric"), foes=("orc",))
    campaign = adventures.start("simple", setup, seed=1, settings=Settings(real_dice=True))
    moves.choose(campaign, None, "attack:hero-1::foe-1-1")
    moves.roll_sum(campaign, None, 2)
    return campaign


@pytest.mark.parametrize(("counted", "hearts"), [(6, 3), (7, 4)])
def test_the_app_adds_the_shield_to_the_sum(dodging, counted, hearts):
    moves.roll_sum(dodging, None, counted)
    screen = look(dodging)
    dice = screen.latest[0].dice
    assert (dice.faces, dice.total, dice.real) == ((), counted + 1, True)
    assert (screen.board.party[0].hearts, screen.can_reroll) == (hearts, False)


@pytest.mark.parametrize("counted", [1, 15])
def test_a_sum_that_the_dice_cannot_make_is_refused(dodging, counted):
    with pytest.raises(IllegalError, match="give 2 to 14"):
        moves.roll_sum(dodging, None, counted)
