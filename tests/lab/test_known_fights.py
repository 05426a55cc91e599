"""The real games, through the lab, against answers worked out elsewhere."""

import pytest
from pytest import approx

from quickdelve.app.lab.answers import answer
from quickdelve.app.lab.scenarios import scenario_from
from quickdelve.lab.best import on_best_play
from quickdelve.lab.fights import BUDGET, simulate, solve
from tests.support.known_fights import KNOWN, SWORD, simple


@pytest.mark.parametrize("name", KNOWN)
def test_the_exact_odds_match_and_simulation_agrees(name):
    known = KNOWN[name]
    contest = scenario_from(known.data).contest()
    if contest.best:
        contest = on_best_play(contest, BUDGET)  # Found once, for both methods.
    exact, seen = solve(contest), simulate(contest, 10_000, seed=1)

    assert (exact.method, exact.error <= 1e-6) == ("exact", True)
    assert (exact.win, exact.stalemate) == approx((known.win, 0), abs=1e-6)
    if known.rounds:
        assert exact.rounds == approx(known.rounds, abs=1e-6)
    if known.rolls:
        assert exact.rolls == approx(known.rolls, abs=1e-6)

    assert seen.win == approx(exact.win, abs=2 * seen.error)
    assert seen.rounds == approx(exact.rounds, abs=2 * seen.rounds_error)
    assert seen.rolls == approx(exact.rolls, abs=2 * seen.rolls_error)
    assert seen.falls == approx(exact.falls, abs=0.02)


@pytest.mark.parametrize("trials", [None, 100_000])
def test_a_scenario_that_asks_for_best_play_gets_it(trials):
    found = answer(scenario_from(KNOWN["objects"].data), trials)
    assert found.tactics == "best"
    assert found.odds.win == approx(KNOWN["objects"].win, abs=2 * found.odds.error + 1e-6)


@pytest.mark.parametrize("trials", [None, 500])
@pytest.mark.parametrize("special", ["regenerate", "needs-magic"])
def test_a_lone_sword_against_a_monster_that_cannot_hit_or_be_beaten_is_a_stalemate(
    special, trials
):
    found = answer(scenario_from(simple([SWORD], (3, 5, 2, special))), trials)
    assert found.odds.stalemate == approx(1)
    assert any("stalemate" in warning for warning in found.warnings())


def test_when_such_a_monster_can_hit_the_hero_just_loses():
    found = answer(scenario_from(simple([SWORD], (8, 5, 2, "regenerate"))))
    assert (found.odds.win, found.odds.stalemate, found.odds.lose) == approx((0, 0, 1))
    assert "The heroes have no chance to win on these tactics." in found.warnings()
