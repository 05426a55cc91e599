"""A small version of benchmarks/difficulty.py, and what must hold of every tuned room."""

from functools import cache
from random import Random
from statistics import fmean

import pytest

from quickdelve.app.lab.dungeons import delve, ready, setup_from
from quickdelve.engine import Stock
from quickdelve.errors import QuickdelveError
from quickdelve.games.registry import host_of
from quickdelve.games.simple.rules import outlook
from quickdelve.games.simple.stocking import fitting as simple_fitting

FAMILY, VETERANS = "fighter,rogue,wizard", "fighter:7+plate-armor,rogue:7,cleric:7"
THEMES = {"simple": "wild-library"}


def setup_of(game, party, difficulty="fair", rooms=5, **rules):
    """One theme, so that few rooms need rehearsing."""
    setup = setup_from(party, rooms, difficulty, rules).but(theme=THEMES[game])
    return ready(host_of(game), setup)


@cache
def played(game, party, difficulty, count, library=None, **rules):
    host, setup = host_of(game), setup_of(game, party, difficulty, **rules)
    return [delve(host, setup, library or host.bundled(), Random(seed)) for seed in range(count)]


def wins(delves):
    return fmean(one.outcome == "won" for one in delves)


def at_the_door(game, party, boss=False, **setup):
    host = host_of(game)
    state, _ = host.begin(setup_of(game, party, **setup), host.bundled(), Random(0), None)
    return state._replace(dungeon=state.dungeon._replace(boss=0 if boss else None, rolling=""))


def furnished(game, state, seed=0):
    """A fight for this room. Each seed has a scene of its own."""
    host, random = host_of(game), Random(seed)
    stock = Stock(0, state.dungeon.boss == 0)
    scenes = [s for tier in host.candidates(state, stock, host.bundled(), Random(0)) for s in tier]
    fights = [scene for scene in scenes if scene.kind in ("fight", "boss") and not scene.recalls]
    return host.furnish(state, fights[seed], host.bundled(), random)


@pytest.mark.parametrize(
    ("game", "party", "difficulty", "target", "count"),
    [
        ("simple", FAMILY, "gentle", 0.98, 30),
        ("simple", FAMILY, "brutal", 0.65, 60),
        ("simple", VETERANS, "fair", 0.90, 30),
    ],
)
def test_adventures_are_won_about_as_often_as_was_asked(game, party, difficulty, target, count):
    luck = 2 * (target * (1 - target) / count) ** 0.5
    assert wins(played(game, party, difficulty, count)) == pytest.approx(target, abs=0.08 + luck)


def test_a_lone_child_meets_a_friend():
    assert len(furnished("simple", at_the_door("simple", "wizard")).allies) == 1
    assert not furnished("simple", at_the_door("simple", FAMILY)).allies


@pytest.mark.parametrize(
    ("game", "party", "fitting"),
    [("simple", FAMILY, simple_fitting)],
)
def test_a_room_is_the_same_whether_or_not_its_rehearsal_was_kept(game, party, fitting):
    state = at_the_door(game, party, boss=True)
    first, kept = furnished(game, state), furnished(game, state)
    fitting._ladder.cache_clear()
    assert first == kept == furnished(game, state)


@pytest.mark.parametrize(
    ("party", "difficulty", "most"), [(FAMILY, "gentle", 70), (VETERANS, "fair", 78)]
)
def test_a_family_adventure_takes_about_twenty_minutes(party, difficulty, most):
    # Heroes past level 6 take longer: these average about 70 rolls.
    assert 35 <= fmean(one.rolls for one in played("simple", party, difficulty, 30)) <= most


def test_every_child_can_hurt_something_in_every_fight():
    for one in played("simple", FAMILY, "brutal", 60)[:20]:
        company = simple_fitting.company_of(one.state, host_of("simple").bundled())
        for room in (visit.room for visit in one.state.visits if visit.room.roster):
            warnings = outlook.warnings(company.facing(room))
            assert not [line for line in warnings if "cannot hurt" in line or "cannot win" in line]


def test_a_party_can_be_given_levels_and_treasure():
    fighter, rogue = at_the_door("simple", "Fighter:5+plate-armor+moon-bow, rogue").party
    assert (fighter.level, len(fighter.talents), fighter.armor) == (5, 5, "plate")
    assert (fighter.stat("might"), len(fighter.items), rogue.level) == (10, 2, 1)


@pytest.mark.parametrize(
    ("game", "party", "words"),
    [
        ("simple", "fighter:11", "1 to 10"),
        ("simple", "fighter:", "1 to 10"),
        ("simple", "fighter+plate-armour", "plate-armor"),
    ],
)
def test_a_party_that_cannot_be_is_refused_with_the_cause(game, party, words):
    with pytest.raises(QuickdelveError, match=words):
        at_the_door(game, party)
