from random import Random
from statistics import median

import pytest

from quickdelve.dungeon.rooms import Dungeon, Passage
from quickdelve.engine import Ended, Stock
from quickdelve.errors import QuickdelveError
from quickdelve.games.rocket.host import HOST
from quickdelve.games.rocket.rules.definitions import Monster
from quickdelve.kit.setup import Setup
from tests.support.rocket import Table, delve, on_suggestions, party, scene, written

USUAL = party(*HOST.usual_party)


def begun(last=None, **setup):
    return HOST.begin(Setup(**setup), HOST.bundled(), Random(1), last)[0]


def warrior_fallen(**rules):
    fight = scene(["warrior+magic-sword", "cleric"], ["orc"], dice=[6, 1], rules=rules)
    return fight.melee("warrior", "orc").melee("cleric", "orc")


def defeated(fate):
    lair = {"kind": "boss", "leader": {"monster": "ogre", "name": "Grell"}}
    return scene(["warrior"], dice=[6], **lair).melee("warrior", "ogre").do(fate)


def test_the_room_table_is_rolled_on_entering_before_the_scene():
    table = Table(begun(party=USUAL))
    assert table.prompt.purpose == "room-table"
    assert (table.roll(6).prompt, table.state.dungeon.drawn) == (Stock(0), 4)


def test_a_hero_who_is_spared_stays_down_until_healed():
    after = warrior_fallen().do("spare")
    assert after.board.party[0].status == "down"
    assert after.do("use", "cleric", "heal", "warrior").who("warrior").standing


def test_the_dead_cannot_be_healed_and_leave_their_object():
    after = warrior_fallen().do("die", "warrior")
    assert not after.may("use", "cleric", "heal", "warrior")
    assert after.do("swap").do("take", "cleric", at="0").who("cleric").fight == 2
    assert [(one.kind, one.name) for one in HOST.memories(after.state)] == [("fallen", "Brann")]


def test_a_house_rule_leaves_no_fate_but_death():
    assert [option.verb for option in warrior_fallen(fallen="dead").prompt.options] == ["die"]


@pytest.mark.parametrize(
    ("fate", "kinds"), [("spare", []), ("capture", ["captive"]), ("die", ["fallen"])]
)
def test_a_lost_party_has_one_of_three_fates_and_its_foe_is_remembered(fate, kinds):
    lost = defeated(fate)
    assert lost.prompt == Ended("lost")
    assert [memory.kind for memory in HOST.memories(lost.state)] == [*kinds, "foe"]


def test_new_heroes_take_over_and_can_free_a_captive():
    cell = written(text="Brann is in the cage.", recalls="captive")
    rescue = delve([], [cell, written(["orc"])], dice=[1], last=defeated("capture").state)
    assert [hero.sheet.kind for hero in rescue.state.party] == list(HOST.usual_party)
    assert rescue.do("try", "thief").who("warrior 2").sheet.name == "Brann"
    assert rescue.state.captives == ()


def test_everything_but_the_dead_and_used_potions_comes_back_between_adventures():
    heroes = ["warrior+tongue-of-fire", "wizard+healing-potion", "thief"]
    fight = scene(heroes, ["ogre"], dice=[1, 1, 6, 6, 6, 1]).cast("charm", at="ogre")
    fight.melee("warrior", "ogre", "tongue-of-fire")
    fight.do("use-object", "wizard", "healing-potion", "warrior").melee("thief", "ogre")
    fight.melee("warrior", "ogre")
    warrior, wizard = begun(fight.do("flee").do("die", "thief").do("spare").state).party
    assert (warrior.hp, warrior.item.spent, wizard.pool, wizard.item) == (1, False, 3, None)


def test_treasure_goes_to_empty_hands_or_waits_to_be_swapped_for():
    found = scene(["thief", "warrior"], dice=[1], treasure="magic-sword").do("try", "thief")
    assert found.who("warrior").fight == 3

    full = scene(["thief+healing-potion"], dice=[1], treasure="magic-sword").do("try", "thief")
    assert HOST.suggest(full.state, full.prompt).verb == "swap"
    full.do("swap").do("take", "thief", at="0")
    assert [item.object.id for item in full.state.now.loot] == ["healing-potion"]
    assert HOST.suggest(full.state, full.prompt).verb == "done"


def test_handing_on_an_object_does_not_renew_it():
    fight = scene(["warrior+tongue-of-fire", "thief"], ["orc"], dice=[1])
    fight.melee("warrior", "orc", "tongue-of-fire").do("swap").do(
        "take-from", "thief", at="warrior"
    )
    assert not fight.do("done").go(1).may("melee", "thief", "tongue-of-fire", "goblin")


@pytest.mark.parametrize(("face", "found"), [(4, True), (5, False)])
def test_one_hero_may_try_one_save_for_a_secret_at_no_risk(face, found):
    room = scene(["thief", "warrior"], dice=[1, face], secret={"text": "A hole.", "to": "cache"})
    room.do("try", "thief").do("search", "thief")
    assert (room.who("thief").item is not None, room.who("thief").hp) == (found, 1)
    assert not room.may("search", "warrior")


def test_detection_finds_a_passage_to_a_waiting_room_without_a_roll():
    rooms = [written(), written(secret={"text": "{actor} finds a hole."}), written(["orc"])]
    room = delve(["burglar"], rooms, dice=[1, 1]).do("try", "burglar")
    fork = Dungeon(3, drawn=3, passages=(Passage(0, 1), Passage(0, 2)), rolling="", written=True)
    room.state = room.state._replace(dungeon=fork)
    room.go(1).do("try", "burglar")
    assert room.state.dungeon.passages[-1] == Passage(1, 2, "secret")
    assert room.offer("go", at="2").takes == "by the secret passage"


def test_clearing_the_boss_room_wins_and_rooms_left_over_are_optional():
    assert delve(["warrior"], [written(["orc"])], [1]).melee("warrior", "orc").prompt == Ended(
        "won"
    )

    early = scene(["warrior"], ["orc"], dice=[1])
    early.state = early.state._replace(dungeon=early.state.dungeon._replace(boss=0))
    assert early.melee("warrior", "orc").may("go", at="1")
    assert early.do("leave").prompt == Ended("won")


def test_with_the_boss_last_every_room_is_entered_first():
    played = [on_suggestions(Setup(party=USUAL, rules={"boss": "last"}), n)[0] for n in range(12)]
    assert {len(state.rooms) for state in played if state.ending == "won"} == {5}


def test_blank_scenes_hold_only_their_danger():
    state, _ = on_suggestions(Setup(party=USUAL, rules={"scenes": "blank"}, rooms=8), 3)
    assert {(room.scene.text, room.features) for room in state.rooms} == {("", ())}
    assert all(room.foes or room.scene.kind == "trap" for room in state.rooms)


def test_a_single_fight_trap_or_scenario_can_be_played_alone():
    fight = Table(begun(party=party("warrior"), single="fight", foes=("orc",)), dice=[4])
    assert fight.melee("warrior", "orc").prompt == Ended("won")
    assert Table(begun(party=party("thief"), single="death-trap")).do("try", "thief").needs == 3
    text = 'game = "rocket"\nheroes = ["knight"]\nfoes = [{ fight = 3, hp = 2 }]'
    assert [one.hearts for one in HOST.board(begun(fight_file=text)).foes] == [2]


def test_a_fight_in_play_can_be_handed_to_the_lab():
    fight = scene(["knight+magic-sword"], ["witch", "mummy"], [1], rules={"charm": "not-bosses"})
    fight.overrule("set", who="hero-1", number="save", value=2)
    scenario = HOST.scenario_type.model_validate(HOST.scenario_of(fight.state))
    copy = HOST.contest(scenario, HOST.bundled()).state

    def numbers(now):
        return [(one.fight, one.sheet.save, one.hp, one.sheet.tags) for one in now.fighters]

    assert (numbers(copy), copy.book) == (numbers(fight.state.now), fight.state.now.book)


@pytest.mark.parametrize(
    ("setup", "says"),
    [
        ({"party": USUAL * 2}, "1 to 6 heroes"),
        ({"party": party("wizzard")}, "did you mean `wizard`"),
        ({"party": USUAL, "rules": {"charm": "no"}}, "works or not-bosses"),
        ({"party": USUAL, "single": "fight", "foes": ("orcs",)}, "did you mean `orc`"),
        ({"party": USUAL, "adventure": "cave"}, "no `cave`"),
    ],
)
def test_a_setup_that_cannot_be_played_says_why(setup, says):
    with pytest.raises(QuickdelveError, match=says):
        begun(**setup)


def test_a_homebrew_monster_soon_wanders_into_a_dungeon():
    library = HOST.bundled().plus([Monster(id="snark", name="Snark", fight=1)])
    played = [on_suggestions(Setup(party=USUAL), seed, library)[0] for seed in range(10)]
    met = [sum(foe.kind == "snark" for room in one.rooms for foe in room.foes) for one in played]
    assert sum(met) >= 4


def test_the_median_adventure_takes_at_most_25_choices():
    assert median(on_suggestions(Setup(party=USUAL), seed)[1] for seed in range(41)) <= 25
