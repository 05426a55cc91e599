"""Each rule is worded once, with the numbers that play uses."""

from typing import get_args

from quickdelve.games.simple.print.sheets import foe_card
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.schema import bundled
from quickdelve.games.simple.schema.monsters import Monster, Special
from quickdelve.games.simple.words.forms import FORM_WORDS
from quickdelve.games.simple.words.rulebook import rulebook
from tests.support.simple import outing


def test_every_rule_has_a_short_and_a_full_text_under_every_house_rule():
    for switch in HouseRules.switches():
        for value in switch.values:
            texts = rulebook(HouseRules.read({switch.name: value})).rules()
            assert set(get_args(Special)) <= set(texts)
            assert all(
                one.short and (one.full or one.ruling or one.addition) for one in texts.values()
            )


def test_the_screen_the_card_and_the_form_say_the_same_of_a_special():
    (owl_bear,) = outing({"monsters": [{"monster": "owl-bear"}]}).board.foes
    card = foe_card(bundled().get(Monster, "owl-bear"), HouseRules())
    said = {owl_bear.badges[-1].meaning, card.specials[-1].text, FORM_WORDS.meanings["grab"][1]}
    assert said == {rulebook().rule("grab").short}


def test_a_bosss_card_has_all_that_paper_needs():
    card = foe_card(bundled().get(Monster, "count-surcharge"), HouseRules())
    lines = {rule.name: rule.text for rule in card.specials}
    assert lines["Soft spot"] == "Greedy: Trick takes one more."
    assert "It attacks 3 heroes" in lines["Second phase: A cloud of bats"]
    assert "heavy blow" in lines["From level"]
