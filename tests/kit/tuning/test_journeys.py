"""The finds and wounds that a finale is rehearsed with."""

from random import Random

from quickdelve.app.lab.dungeons import ready, setup_from
from quickdelve.games.registry import host_of
from quickdelve.games.simple.stocking.journeys import Journey, usual_journey

HOST = host_of("simple")
LIBRARY = HOST.bundled()


def party_of(party, **rules):
    setup = ready(HOST, setup_from(party, 5, "fair", rules))
    return HOST.begin(setup, LIBRARY, Random(0), None)[0].party


def test_a_journey_gives_its_finds_and_takes_its_hearts():
    heroes = party_of("fighter,rogue,wizard")
    journey = usual_journey(heroes, level=1, rooms=4, lost=3.2, library=LIBRARY)
    arrivals = {journey.made_by(heroes, Random(seed)) for seed in range(10)}
    assert len(arrivals) > 5
    for arrived in arrivals:
        assert sum(len(hero.items) for hero in arrived) == 3
        assert sum(hero.hurt for hero in arrived) == 3


def test_nobody_falls_on_the_way():
    heroes = party_of("fighter,wizard", hero_wounds="2")
    journey = usual_journey(heroes, level=1, rooms=0, lost=9, library=LIBRARY)
    assert journey.lost == 2
    assert [hero.wounds for hero in journey.made_by(heroes, Random(0))] == [1, 1]


def test_nothing_is_found_that_the_party_owns_or_is_too_young_for():
    heroes = party_of("fighter:3+leather-armor,rogue:3")
    treasure = usual_journey(heroes, level=3, rooms=4, lost=0, library=LIBRARY).treasure
    assert "leather-armor" not in {item.id for item in treasure}
    assert max(item.level for item in treasure) == 3


def test_no_journey_changes_nobody():
    heroes = party_of("cleric,barbarian")
    assert Journey().made_by(heroes, Random(0)) == heroes
