"""The bundled wants, flaws, bonds, questions and sagas have none of a writer's slips."""

from itertools import product

import pytest

from quickdelve.content.storytelling import Phrases
from quickdelve.games.rocket.rules.definitions import Monster
from quickdelve.games.rocket.rules.scenes import Scene
from quickdelve.games.rocket.schema import bundled
from quickdelve.story.beats import FACTS, most_specific
from quickdelve.story.lorebook import Premise
from quickdelve.story.sagas import Saga
from quickdelve.story.traits import OWN_WANT, Bond, Flaw, LastDeed, Question, Scar, Want
from tests.support.writing import dilemma_slips, people, slips

LIBRARY = bundled()
HERO = people("hero") | {"city"}


def every(kind):
    return pytest.mark.parametrize("piece", LIBRARY.all(kind), ids=lambda piece: piece.id)


def test_there_is_enough_for_no_two_companies_to_be_alike():
    least = {Want: 17, Flaw: 12, Bond: 8, Saga: 4}
    assert all(len(LIBRARY.all(kind)) >= count for kind, count in least.items())


@every(Want)
def test_a_want_has_its_room_and_an_end_for_every_fate(piece):
    allowed = HERO | ({"want"} if piece.id == OWN_WANT else set())
    assert dilemma_slips(piece.room, allowed) + slips((piece.why, piece.ends), allowed) == []
    assert slips(piece.text, people("hero") - {"hero"}) == []
    for facts in ({"met"}, {"given-up"}, {"death"}, {"death", "met"}, {"death", "given-up"}):
        (end,) = most_specific(
            (e for e in piece.ends if ("death" in e.needs) == ("death" in facts)), facts
        )
        assert "{hero}" in end.text


def test_every_line_of_a_hero_names_them_and_no_stranger():
    for kind, allowed in (
        (Flaw, HERO),
        (Scar, HERO),
        (LastDeed, HERO),
        (Bond, HERO | people("other")),
    ):
        assert slips(LIBRARY.all(kind), allowed) == []
    for flaw in LIBRARY.all(Flaw):
        moments = (flaw.called, flaw.fight, flaw.trap, flaw.boss, flaw.rest, flaw.last)
        assert all(lines and all("{hero}" in line for line in lines) for lines in moments), flaw.id
        assert {LIBRARY.get(Scene, id).kind for id in flaw.rooms} == {"story"}, flaw.id


def test_every_question_has_three_answers_and_a_place_for_them():
    for question in LIBRARY.all(Question):
        dead = {"dead"} if question.moment == "grave" else set()
        assert slips(question, HERO | dead | {"answer"}) == []
        assert len(question.answers) == 3
        assert "{answer}" in question.told


def test_every_dilemma_calls_for_flaws_that_exist():
    cast = {flaw for one in LIBRARY.all(Premise) if one.turn for flaw in one.turn.cast}
    assert cast <= LIBRARY.section("flaws").keys()


def roads(saga):
    """Every order in which its leads can be followed."""
    found = [()]
    for chapter in range(1, len(saga.acts) + 1):
        found = [(*road, lead) for road in found for lead in saga.leads_for(chapter, road)]
    return found


@every(Saga)
def test_a_saga_offers_two_leads_meets_its_villain_and_faces_them(piece):
    assert 5 <= len(piece.acts) <= 7
    for road in roads(piece):
        assert len(set(road)) == len(road)
        offered = [len(piece.leads_for(n + 1, road[:n])) for n in range(len(road))]
        assert offered == [1, *[2] * (len(road) - 2), 1]
        opponents = [LIBRARY.get(Premise, id).opponent for id in road]
        assert opponents.count(piece.villain) == 2
        assert opponents[-1] == piece.villain


@every(Saga)
def test_a_saga_asks_only_for_facts_that_it_can_have(piece):
    leads = {id: LIBRARY.get(Premise, id) for act in piece.acts for id in act.leads}
    known = {"saga/too-late", "saga/death", "saga/met-villain", "last/won", "last/failed", *FACTS}
    for id, premise in leads.items():
        facts = ("played", "won", "failed", *(answer.id for answer in premise.answers))
        known |= {f"last/{id}", *(f"{id}/{fact}" for fact in facts)}
    bridges = [bridge for act in piece.acts for bridge in act.bridges]
    needs = {need for one in (*bridges, *piece.reckonings, *piece.ends) for need in one.needs}
    assert {need.removeprefix("not-") for need in needs} <= known
    assert slips(piece, {"city"}) == []
    assert len(piece.ends) >= 4
    assert all(end.legacy for end in piece.ends)
    for act, result in product(piece.acts[1:], ("last/won", "last/failed")):
        assert most_specific(act.bridges, {result})


def test_an_opponent_leads_their_lair_and_a_villain_is_warded():
    villains = {saga.villain for saga in LIBRARY.all(Saga)}
    for premise in (one for one in LIBRARY.all(Premise) if one.lair):
        lair = LIBRARY.get(Scene, premise.lair)
        assert (lair.kind, lair.leader.name) == ("boss", premise.opponent)
        if premise.opponent in villains:
            assert "ward" in [twist.mechanic for twist in lair.twists]
            assert LIBRARY.get(Monster, lair.leader.monster).save == 2
            assert all(
                LIBRARY.find(Phrases, f"{how}-boss-{lair.id}") for how in ("felled", "dismissed")
            )
