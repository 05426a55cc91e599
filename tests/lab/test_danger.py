"""The word that the play screen puts on a fight."""

import subprocess
import sys
from dataclasses import replace

import pytest

from quickdelve.app.lab.danger import danger
from quickdelve.lab.fights import solve
from quickdelve.lab.glance import glance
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


@pytest.mark.parametrize("fight", [duel(hero=3, foe=2), duel(hero=2, foe_hits=0, brittle=True)])
def test_a_glance_agrees_with_the_lab(fight):
    exact = solve(fight)
    (falls,) = exact.falls
    assert glance(fight) == pytest.approx((exact.win, falls, exact.rolls, True, falls))


def test_playing_never_imports_numpy():
    script = """
import sys
from fastapi.testclient import TestClient
from quickdelve.app.play import adventures, moves
from quickdelve.games.registry import GAMES, about
from quickdelve.kit.setup import Setup
from quickdelve.web.server import create_app

client = TestClient(create_app(), base_url="http://127.0.0.1", client=("127.0.0.1", 1))
for game in GAMES:
    campaign = adventures.start(game, Setup(single="fight", foes=about(game).usual_foes), seed=1)
    assert "to win" in client.get(f"/campaigns/{campaign}/danger").text
    moves.follow_suggestion(campaign, None)
    assert client.get(f"/campaigns/{campaign}").is_success
    moves.follow_suggestion(adventures.start(game, Setup(adventure="generated"), seed=1), None)
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
