import pytest

from quickdelve.engine import Edit, Ended, Stock
from quickdelve.errors import IllegalError
from quickdelve.games.rocket.host import HOST
from tests.support.rocket import delve, scene, written


def won(*heroes):
    return scene(heroes).overrule("end", outcome="won")


def test_rerolling_a_room_mid_roll_asks_for_a_scene_again():
    fight = scene(["warrior"], ["ogre"]).melee("warrior", "ogre")
    assert HOST.game.prompt(HOST.game.amend(fight.state, Edit("restock"))[0]) == Stock(0)


def test_rewriting_a_room_keeps_its_fight_going():
    fight = scene(["warrior"], ["ogre"], dice=[1]).melee("warrior", "ogre")
    fight.overrule("rewrite", title="Kitchen", text="Pots.")
    assert (fight.board.scene.title, fight.lines[-1].text, fight.who("ogre").hp) == (
        "Kitchen",
        "Pots.",
        1,
    )


def test_the_narrators_own_room_holds_foes_or_a_trap():
    room = scene(["thief"]).overrule("own-room", title="Den", danger="orc", count=2)
    assert [foe.name for foe in room.board.foes] == ["Bigger orc", "Smaller orc"]
    assert room.overrule("own-room", title="Pit", danger="trap/1").do("try", "thief").needs == 3
    assert room.overrule("difficulty", difficulty=-1).needs == 5


def test_the_boss_room_always_holds_a_fight():
    dangers = delve(["thief"], [written(["orc"])]).forms()["own-room"].fields[2].options
    assert not any("trap" in label for _, label in dangers)


def test_a_changed_number_counts_for_the_roll_in_hand():
    fight = scene(["warrior"], ["ogre"]).melee("warrior", "ogre")
    assert fight.overrule("set", who="foe-1", number="fight", value=1).needs == 4
    assert fight.overrule("set", who="hero-1", number="hp", value=3).who("warrior").most_hp == 3
    assert fight.overrule("set", who="foe-1", number="hp", value=0).cleared


@pytest.mark.parametrize(("number", "says"), [("hp", "cannot have -1"), ("most-hp", "cannot have")])
def test_an_impossible_number_is_refused(number, says):
    with pytest.raises(IllegalError, match=says):
        scene(["warrior"]).overrule("set", who="hero-1", number=number, value=-1)


@pytest.mark.parametrize(("form", "kind"), [("foes-flee", "foe"), ("foes-parley", "debt")])
def test_foes_who_flee_or_parley_clear_the_room_and_are_remembered(form, kind):
    fight = scene(["warrior"], ["orc"], leader={"monster": "ogre", "name": "Grell"}).overrule(form)
    assert fight.cleared
    assert [(one.kind, one.name) for one in HOST.memories(fight.state)] == [(kind, "Grell")]


def test_removing_a_foe_drops_the_roll_against_it():
    fight = scene(["warrior"], ["ogre"]).overrule("add-foe", monster="goblin")
    fight.melee("warrior", "ogre").overrule("remove-foe", who="foe-1")
    assert [option.target for option in fight.prompt.options] == ["foe-2", ""]


def test_a_hero_brought_back_from_a_defeat_fights_on():
    fight = scene(["warrior"], ["ogre"], dice=[6]).melee("warrior", "ogre")
    assert fight.overrule("bring-back", who="hero-1").may("melee", "warrior", at="ogre")


def test_a_called_roll_comes_first_and_changes_nothing():
    fight = scene(["thief"], ["ogre"]).melee("thief", "ogre")
    before = fight.state
    assert fight.overrule("call", who="hero-1", stat="save", difficulty=1).needs == 3
    assert fight.roll(6).state == before


def test_an_invented_stunt_can_give_one_more_on_a_heros_next_roll():
    fight = scene(["thief", "warrior"], ["ogre"], dice=[1])
    fight.overrule("stunt", deed="throws sand", effect="help").dare("thief", at="warrior")
    assert "Brann throws sand, and it works." in fight.story
    assert fight.melee("warrior", "ogre").needs == 3
    assert fight.roll(1).melee("warrior", "ogre").needs == 2


def test_objects_and_story_conditions_come_and_go():
    room = scene(["warrior"]).overrule("give", object="magic-sword")
    assert room.who("warrior").fight == 3
    assert room.overrule("take").overrule("afflict", name="Afraid/cold").who("warrior").fight == 1
    assert room.overrule("lift").who("warrior").fight == 2


def test_a_hero_can_be_renamed():
    room = scene(["warrior"]).overrule("rename", name="Zoë", pronoun="she", picture="drawn:knight")
    assert (room.board.party[0].name, room.board.party[0].picture) == ("Zoë", "drawn:knight")
    assert room.story.endswith("Brann goes by Zoë from now on.")


def test_promotion_waits_for_the_end_and_follows_the_class():
    assert "promote" not in scene(["warrior"]).forms()
    after = won("warrior")
    assert after.prompt == Ended("won")
    steps = after.forms()["promote"].fields[0].options
    assert [value for value, _ in steps] == ["hero-1/archery-captain", "hero-1/knight"]
    assert after.overrule("promote", step="hero-1/knight").who("knight").hp == 2


def test_a_prestige_class_adds_one_thing_a_level_up_to_a_legend():
    assert "prestige" not in won("warrior").forms()
    after = won("knight").overrule("prestige", name="Spellblade", gain="magic")
    with pytest.raises(IllegalError, match="has Magic already"):
        after.overrule("prestige", name="Archmage", gain="magic")
    legend = after.overrule("prestige", name="Doom", gain="stat/fight").who("knight")
    assert (legend.casts, legend.fight, legend.sheet.level, legend.sheet.role) == (
        True,
        3,
        4,
        "Doom",
    )
    assert not {"prestige", "promote"} & set(after.forms())


def test_heroes_retire_and_are_recruited_up_to_six():
    after = won(*["warrior"] * 6)
    assert "recruit" not in after.forms()
    after.overrule("retire", who="hero-2").overrule("recruit", **{"class": "thief", "name": "Pip"})
    assert [one.name for one in after.board.party] == ["Brann", "Odo", "Mira", "Kit", "Lu", "Pip"]


def test_the_only_hero_cannot_retire():
    with pytest.raises(IllegalError, match="recruit someone first"):
        HOST.game.amend(won("warrior").state, Edit("retire", "hero-1"))
