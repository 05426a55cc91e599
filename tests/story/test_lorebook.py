import re
from random import Random

import pytest

from quickdelve.games.registry import host_of
from quickdelve.story.lorebook import City, Premise, lorebook
from quickdelve.story.quests import Chosen, told_for
from quickdelve.story.world import Lore
from tests.support.writing import RESULTS, people, premise_slips, slots, words_of

BY_GAME = {game: host_of(game).bundled().all(Premise) for game in ("rocket", "simple")}
GAME_OF = {premise: game for game, premises in BY_GAME.items() for premise in premises}
PREMISES = list(GAME_OF)

every_premise = pytest.mark.parametrize("premise", PREMISES, ids=lambda premise: premise.id)


@every_premise
def test_a_premise_has_no_slips(premise):
    assert premise_slips(premise, RESULTS[GAME_OF[premise]]) == []


@every_premise
def test_a_told_premise_has_no_slot_left_but_those_that_play_will_fill(premise):
    world = [Lore(kind="thread", name="the Miller twins", returns=premise.recalls)]

    quest = told_for(Chosen(premise, world[0]), "the Salt Vaults", ["Zoë"], world, Random(1))

    assert slots(quest) <= {"dead"} | people("hero", "boss")
    assert not slots(quest.title, quest.text, quest.sign, quest.stake, quest.opponent)


def test_every_quest_goes_in_with_the_heroes():
    assert [premise.id for premise in PREMISES if not premise.stake] == []


@pytest.mark.parametrize("premise", BY_GAME["simple"], ids=lambda premise: premise.id)
def test_a_family_answer_has_its_own_picture_and_an_ending_for_a_boss_won_over(premise):
    needs = [set(ending.needs) for ending in premise.endings]

    assert len({answer.picture for answer in premise.answers}) == len(premise.answers)
    assert all({answer.id, "boss-persuaded"} in needs for answer in premise.answers)


def test_nobody_dies_in_the_family_game():
    for premise in PREMISES:
        if GAME_OF[premise] == "simple":
            assert premise.recalls not in ("captive", "fallen")
            assert not re.search(r"\b(die[sd]?|dead|kill)", " ".join(words_of(premise)))


def test_every_city_has_a_picture_and_two_places_nearby():
    cities = lorebook().all(City)

    assert len(cities) >= 10
    for city in cities:
        assert city.picture
        assert [place.kind for place in city.surroundings] == ["place", "place"]
