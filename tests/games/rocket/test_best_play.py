import pytest

from quickdelve.games.rocket.host import HOST
from quickdelve.lab.fights import solve
from tests.support.known_fights import KNOWN

SOLVED = {name: known for name, known in KNOWN.items() if known.data["tactics"] == "best"}


@pytest.mark.parametrize("name", SOLVED)
def test_suggestions_win_within_two_points_of_the_known_best_play(name):
    scenario = HOST.scenario_type.model_validate(SOLVED[name].data | {"tactics": "suggested"})
    odds = solve(HOST.contest(scenario, HOST.bundled()))
    assert odds.method == "exact"
    assert -1e-6 < SOLVED[name].win - odds.win < 0.021
