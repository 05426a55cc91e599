from random import Random
from statistics import fmean, pstdev

import pytest

from quickdelve.engine import Band, Ended, Roll
from quickdelve.kit.tuning.balance import Balance
from quickdelve.kit.tuning.forecast import forecast_of
from quickdelve.kit.tuning.ladder import Measured, ladder_of
from quickdelve.kit.tuning.rehearsal import rehearse

DOUBLING = ladder_of(4, [2, 1], [8, 16, 32], guess=float)
BALANCE = Balance(even=8, steep=2)


class TenBlows:
    """Ten rolls that each wound on a 1 or 2. The state is the rolls left and the wounds."""

    def prompt(self, state):
        return Roll("blow", (6,), (Band(2, 1), Band(6, 0))) if state[0] else Ended("won")

    def step(self, state, wounds):
        return (state[0] - 1, state[1] + wounds), ()


def test_a_step_that_changes_little_is_no_rung():
    assert ladder_of(4, [3.99, 2], [4.01, 8, 7], guess=float).versions == (2, 4, 8)


def test_two_rungs_are_mixed_to_meet_a_toll_between_them():
    random = Random(1)
    picked = [DOUBLING.pick(5, random) for _ in range(2000)]
    assert set(picked) == {4, 8}
    assert fmean(picked) == pytest.approx(5, abs=0.12)


def test_a_toll_beyond_the_ladder_gets_its_end():
    assert [DOUBLING.pick(toll, Random(1)) for toll in (0.1, 99)] == [1, 32]


def test_rehearsals_correct_a_wrong_guess():
    gauged = DOUBLING.gauged(8, lambda version, _: Measured(4 * version), takes=(1, 1))
    assert gauged.pick(8, Random(1)) == 2


def test_one_bloodless_rehearsal_does_not_bring_out_the_worst():
    assert DOUBLING.gauged(2, lambda *_: Measured(0), takes=(1,)).pick(2, Random(1)) <= 8


@pytest.mark.parametrize(("wins", "versions"), [(0, {1, 2, 4}), (10, {8}), (20, {16, 32})])
def test_at_one_toll_a_boss_that_is_always_beaten_grows_and_one_that_never_is_shrinks(
    wins, versions
):
    gauged = DOUBLING.gauged(8, lambda version, _: Measured(version, wins), (20,), BALANCE)
    assert gauged.pick(8, Random(1)) in versions


def test_a_boss_gives_a_little_to_a_battered_party():
    assert BALANCE.on_arrival(8, share_left=1) == 8
    assert 4 < BALANCE.on_arrival(8, share_left=0.5) < 8


def test_a_few_takes_are_fair_and_steadier_than_loose_dice():
    means = [
        fmean(take.state[1] for take in rehearse(TenBlows(), (10, 0), None, 4, Random(seed)))
        for seed in range(200)
    ]
    loose = (10 * (1 / 3) * (2 / 3) / 4) ** 0.5
    assert fmean(means) == pytest.approx(10 / 3, abs=0.08)
    assert pstdev(means) < 0.6 * loose


def test_a_fight_that_never_ends_is_given_up():
    (take,) = rehearse(TenBlows(), (-1, 0), None, 1, Random(1))
    assert take.state[0] < 0


@pytest.mark.parametrize("game", ["rocket", "simple"])
def test_a_party_beyond_the_forecast_counts_as_the_nearest_that_it_knows(game):
    forecast = forecast_of(game)
    edge = {name: most for name, (_, most) in forecast.known.items()}
    beyond = dict.fromkeys(edge, 1000)
    assert forecast.boss_weight(beyond, "fair", 0.5) == forecast.boss_weight(edge, "fair", 0.5)
