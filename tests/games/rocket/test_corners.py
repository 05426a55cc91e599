"""Where two rules meet."""

from random import Random

import pytest

from quickdelve.engine import Ended
from quickdelve.games.rocket.host import HOST
from quickdelve.games.rocket.rules import promotion
from quickdelve.games.rocket.rules.definitions import Ability, HeroClass, Object
from quickdelve.games.rocket.rules.fighters import hero_sheet
from quickdelve.kit.setup import Setup
from tests.support.rocket import delve, scene, written

LIBRARY = HOST.bundled()


def test_a_burglar_raised_after_the_room_is_cleared_still_needs_no_roll():
    secret = {"text": "{actor} finds a hatch.", "to": "cache"}
    room = scene(["burglar", "cleric"], dice=[6], secret=secret).do("try", "burglar").do("spare")
    assert "hatch" not in room.story
    assert "hatch" in room.do("use", "cleric", "heal", "burglar").story
    assert not room.may("search", "burglar")


def test_what_is_used_up_for_ever_does_not_come_back_between_adventures():
    flask = LIBRARY.get(Object, "healing-potion").but(id="flask", uses=2)
    fight = scene(["knight+flask"], ["ogre"], dice=[6], homebrew=[flask]).melee("knight", "ogre")
    fight.do("use-object", "knight", "flask", "knight").overrule("end", outcome="fled")
    state, _ = HOST.begin(Setup(), fight.library, Random(0), fight.state)
    assert state.party[0].item.used == 1


@pytest.mark.parametrize(
    "to", [one for one in LIBRARY.all(HeroClass) if one.follows], ids=lambda one: one.id
)
def test_promotion_takes_nothing_away(to):
    old = hero_sheet(LIBRARY.get(HeroClass, to.follows), LIBRARY)
    new = promotion.promoted(old, to, LIBRARY)
    assert set(old.abilities) <= set(new.abilities)
    assert [ability.id for ability in new.abilities] == list(to.abilities)
    assert (new.fight >= old.fight, new.save >= old.save, new.pool >= old.pool) == (True,) * 3


def test_promotion_keeps_an_ability_that_a_prestige_class_gave():
    knight = hero_sheet(LIBRARY.get(HeroClass, "knight"), LIBRARY)
    invented = promotion.prestige(knight, "Bowman", LIBRARY.get(Ability, "archery"))
    legend = LIBRARY.get(HeroClass, "knight").but(id="legend", level=4, follows="knight")
    kept = promotion.promoted(invented, legend, LIBRARY).abilities
    assert [ability.id for ability in kept] == ["protection", "archery"]


def test_a_pool_of_nothing_still_has_its_die_and_every_spell():
    fight = scene(["priest-guardian"], ["ogre"], dice=[5])
    assert fight.may("cast", "priest-guardian", "fireball")


def test_the_tongue_of_fire_is_spent_even_on_a_roll_that_can_do_no_damage():
    fight = scene(["cleric+tongue-of-fire"], ["mummy"], dice=[1, 1])
    fight.do("use", "cleric", "turn-undead", "mummy").melee("cleric", "mummy", "tongue-of-fire")
    assert (fight.who("mummy").hp, fight.who("cleric").item.spent) == (3, True)


def test_cure_is_once_a_scene_and_comes_back_in_the_next():
    table = scene(["sacred-healer"], ["orc"])
    for name in ("Shaken", "Dazed"):
        table.overrule("afflict", who="hero-1", name=name, change="save", amount=-1)
    cure = ("use", "sacred-healer", "cure", "sacred-healer")
    assert not table.do(*cure).overrule("foes-flee").may(*cure)
    assert table.go(1).may(*cure)


def test_a_fled_room_has_forgotten_its_wounds_and_spells():
    rooms = [written(), written(["ogre"]), written(["orc"])]
    table = delve(["wizard", "warrior"], rooms, dice=[1, 4, 6, 1, 1, 1]).do("try", "wizard").go(1)
    table.cast("weakness", at="ogre").melee("warrior", "ogre")
    assert (table.who("ogre").hp, table.who("ogre").fight) == (1, 2)
    table.do("flee").go(1)
    assert (table.who("ogre").hp, table.who("ogre").fight, table.who("wizard").mp) == (2, 3, 0)


def test_the_suggestion_trades_a_one_off_sword_for_a_potion_but_never_the_other_way():
    def suggested(held, found):
        table = scene([f"thief+{held}"], dice=[1], treasure=found).do("try", "thief")
        return HOST.suggest(table.state, table.prompt).verb

    assert suggested("tongue-of-fire", "healing-potion") == "swap"
    assert suggested("healing-potion", "tongue-of-fire") == "go"


def test_a_retired_hero_can_be_brought_back_with_their_object():
    table = scene(["warrior+magic-sword", "thief"], ["orc"]).overrule("end", outcome="won")
    table.overrule("retire", who="hero-1").overrule("bring-back", who="home/hero-1")
    assert (table.who("warrior").fight, table.state.at_home) == (3, ())
    assert table.prompt == Ended("won")


def test_a_portrait_may_be_a_drawing():
    fields = {field.name: field for field in scene(["thief"], ["orc"]).forms()["rename"].fields}
    assert fields["picture"].kind == "picture"
