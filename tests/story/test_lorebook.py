import re
from collections import Counter
from random import Random

import pytest

from quickdelve.games.registry import host_of
from quickdelve.story.freshness import Seen
from quickdelve.story.lorebook import City, Premise, lorebook
from quickdelve.story.quests import propose
from quickdelve.story.world import Lore

BY_GAME = {game: host_of(game).bundled().all(Premise) for game in ("rocket", "simple")}
GAME_OF = {premise: game for game, premises in BY_GAME.items() for premise in premises}
PREMISES = list(GAME_OF)
ENDINGS = {
    "rocket": {"won": 2, "costly": 1, "fled": 1, "lost": 1},
    "simple": {"won": 2, "fled": 1, "lost": 1},
}

every_premise = pytest.mark.parametrize("premise", PREMISES, ids=lambda premise: premise.id)


def aftermath(story):
    """All the words of the endings of a premise or a quest."""
    left = [ending.leaves for ending in story.endings if ending.leaves]
    return " ".join([*(part.text for part in [*story.endings, *left]), *(one.name for one in left)])


def slots(text):
    return set(re.findall(r"\{(.*?)\}", text))


@every_premise
def test_a_premise_can_end_in_every_way_that_its_game_can(premise):
    assert Counter(ending.when for ending in premise.endings) == ENDINGS[GAME_OF[premise]]
    assert next(ending for ending in premise.endings if ending.when == "won").leaves


@every_premise
def test_a_premise_is_short_and_names_only_those_who_are_in_it(premise):
    allowed = {"place", "city"}
    if premise.patron:
        allowed |= {"patron", "patron.their", "patron.them"}
        assert "{patron}" in premise.text
    if premise.recalls:
        allowed.add("name")
        assert all("{name}" in part.text for part in [premise, *premise.endings])

    assert len(premise.text.split()) < 60
    assert "{place}" in premise.text
    assert slots(premise.text) <= allowed | {"hero"}
    assert slots(f"{premise.name} {premise.patron} {aftermath(premise)}") <= allowed


@every_premise
def test_a_proposed_premise_has_no_slot_left(premise):
    world = [Lore(kind="thread", name="the Miller twins", returns=premise.recalls)]
    others = [f"premise/{other.id}" for other in PREMISES if other != premise]

    # A fresh seed may pass over the thread for a new face, so ask a few times.
    quests = (
        propose(
            BY_GAME[GAME_OF[premise]], "the Salt Vaults", ["Zoë"], world, Seen(others), Random(seed)
        )
        for seed in range(10)
    )
    quest = next(quest for quest in quests if quest.title == premise.name)

    told = [quest.text, aftermath(quest), quest.patron.text if quest.patron else ""]
    assert not re.search("[{}]", " ".join(told))


def test_nobody_dies_in_the_family_game():
    for premise in PREMISES:
        if GAME_OF[premise] == "simple":
            assert premise.recalls not in ("captive", "fallen")
            assert not re.search(r"\b(die[sd]?|dead|kill)", premise.text + aftermath(premise))


def test_every_city_has_a_picture_and_two_places_nearby():
    cities = lorebook().all(City)

    assert len(cities) >= 10
    for city in cities:
        assert city.picture
        assert [place.kind for place in city.surroundings] == ["place", "place"]
