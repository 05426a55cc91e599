from random import Random

import pytest

from quickdelve.engine import Choice, Ended, Roll
from quickdelve.games.simple.host import HOST
from quickdelve.games.simple.schema.traits import TOP_LEVEL
from quickdelve.kit.setup import Setup
from tests.support.conformance import random_setup, wander
from tests.support.simple import Outing, outing, party


def rise(table, name, level):
    """Give levels, taking each suggested pick, and return what was asked at each."""
    asked = {}
    while (reached := table.sheet(name).level) < level:
        table.overrule("level-up", hero=name)
        while table.state.lessons:
            asked.setdefault(reached + 1, []).append(table.prompt.kind)
            table.answer(table.suggestion)
    return asked


def test_each_level_brings_a_talent_and_a_skill_and_five_and_ten_a_stat():
    table = outing()
    asked = rise(table, "ada", TOP_LEVEL)
    assert asked == {n: ["talent", "skill"] + ["stat"] * (n in (5, 10)) for n in range(2, 11)}
    ada = table.sheet("ada")
    assert (len(ada.talents), ada.stat("might"), ada.skill("weapon")) == (10, 12, 12)


def test_dice_stop_at_d12_and_levels_at_ten():
    table = outing()
    rise(table, "bo", TOP_LEVEL)
    rise(table, "ada", 4)
    table.overrule("end", outcome="won").answer(table.suggestion)
    assert "weapon" not in [option.using for option in table.prompt.options]
    assert (table.sheet("ada").level, table.sheet("bo").level) == (5, 10)


def test_slow_advancement_brings_a_talent_or_a_bigger_die_at_four_and_eight():
    table = outing(advancement="slow")
    assert [n for n, asked in rise(table, "bo", TOP_LEVEL).items() if "talent" in asked] == [4, 8]
    rise(table, "ada", 3)
    table.overrule("level-up", hero="ada").do("grow", "ada", "deadly").answer(table.suggestion)
    assert table.do("fight", "ada").attack("ada", "Kobold").dice[-1] == 10


def test_multiclassing_opens_other_classes_talents():
    assert outing().overrule("level-up", hero="ada").offered("other-class") == []
    table = outing(multiclass="on").overrule("level-up", hero="ada").do("other-class", "ada")
    assert table.do("learn", "ada", "tumble").sheet("ada").talents[-1].class_id == "rogue"


def test_a_wizard_learns_from_the_schools_that_they_have_begun():
    table = outing(heroes=party(ada="wizard")).overrule("level-up", hero="ada")
    offered = {option.using for option in table.prompt.options}
    assert offered & {"fireworks", "freeze", "ice-armor", "meteor"} == {"fireworks", "freeze"}


@pytest.mark.parametrize("level", range(1, TOP_LEVEL + 1))
def test_the_game_conforms_at_every_level(level):
    random = Random(level)
    setup = random_setup(HOST, random, rooms=3, adventure="generated")
    table = Outing(setup)
    for hero in table.state.party:
        for _ in range(level - 1):
            table.overrule("level-up", hero=hero.id)
            while table.state.lessons:
                table.answer(random.choice(table.prompt.options))
    state = wander(HOST, setup.but(party=()), level, last=table.state, moves=40)
    assert isinstance(HOST.game.prompt(state), Ended)


def test_every_offer_has_a_picture_and_every_roll_names_its_dice():
    random, table = Random(1), Outing(Setup(rules={"monster_rolls": "opposed"}))
    while not table.outcome:
        if isinstance(table.prompt, Choice):
            assert all(offer.picture for offer in table.board.offers)
            table.answer(table.suggestion)
        elif isinstance(roll := table.prompt, Roll):
            assert len(HOST.word_roll(table.state, roll).die_names) == len(roll.dice)
            table.roll(*roll.throw(random))
