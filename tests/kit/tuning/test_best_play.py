import pytest

from quickdelve.games.rocket.host import HOST
from quickdelve.lab.fights import solve
from tests.support.known_fights import KNOWN

SOLVED = {name: known for name, known in KNOWN.items() if known.data["tactics"] == "best"}


@pytest.mark.parametrize("name", SOLVED)
def test_suggestions_win_within_three_points_of_the_known_best_play(name):
    scenario = HOST.scenario_type.model_validate(SOLVED[name].data | {"tactics": "suggested"})
    odds = solve(HOST.contest(scenario, HOST.bundled()))
    assert odds.method == "exact"
    assert -1e-6 < SOLVED[name].win - odds.win < 0.03


def test_suggestions_keep_close_with_spells_a_heal_and_two_undead_to_choose_among():
    fight = {
        "heroes": ["priest-guardian", "thief"],
        "foes": ["vampire", "skeleton"],
        "rules": {"charm": "not-bosses"},
    }
    scenario = HOST.scenario_type.model_validate(fight)
    odds, best = solve(HOST.contest(scenario, HOST.bundled())), 0.257984
    assert odds.method == "exact"
    assert -1e-6 < best - odds.win < 0.03
