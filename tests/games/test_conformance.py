"""Every game passes these. A new game needs only its id in `GAMES`."""

from random import Random

import pytest

from quickdelve.app.play import adventures, moves
from quickdelve.app.play.screen import look
from quickdelve.engine import Ended
from quickdelve.games.registry import GAMES, host_of
from quickdelve.kit.settings import Settings
from tests.support.conformance import random_move, random_setup, wander

pytestmark = pytest.mark.parametrize("game", GAMES)


@pytest.mark.parametrize("seed", range(12))
def test_random_moves_and_overrides_never_get_stuck_over_two_adventures(game, seed):
    host = host_of(game)
    setup = random_setup(host, Random(seed))
    first = wander(host, setup, seed)
    second = wander(host, setup.but(party=()), seed + 100, last=first, moves=30)
    assert isinstance(host.game.prompt(second), Ended)


def test_every_house_rule_can_be_played_to_the_end(game):
    host = host_of(game)
    for switch in host.house_rules.switches():
        for value in (switch.values[0], switch.values[-1]):
            seed = f"{switch.name}={value}"
            setup = random_setup(host, Random(seed), rules={switch.name: value}, rooms=3)
            assert isinstance(host.game.prompt(wander(host, setup, seed, moves=25)), Ended)


@pytest.mark.parametrize("seed", range(4))
def test_undo_and_redo_restore_every_position_exactly(game, seed):
    def position():
        screen = look(campaign)
        return screen.state, screen.board, [one.but(struck=None) for one in screen.chapter.entries]

    random = Random(seed)
    setup, settings = random_setup(host_of(game), random), Settings(real_dice=seed % 2)
    campaign = adventures.start(game, setup, seed=seed, settings=settings)
    positions = {1: position()}
    for _ in range(25):
        random_move(campaign, random)
        positions[look(campaign).campaign.cursor] = position()

    for cursor in range(len(positions) - 1, 0, -1):
        moves.undo(campaign, None)
        assert position() == positions[cursor]
    for cursor in range(2, len(positions) + 1):
        moves.redo(campaign, None)
        assert position() == positions[cursor]
