import pytest

from tests.support.rocket import delve, scene, written


def test_archery_is_once_a_scene():
    shot = ("use", "archery-captain", "archery")
    fight = scene(["archery-captain", "warrior"], ["ogre"], dice=[4, 6, 1]).do(*shot, "ogre")
    assert fight.who("ogre").hp == 1
    assert not fight.melee("warrior", "ogre").may(*shot, "ogre")
    assert fight.melee("archery-captain", "ogre").do("spare").go(1).may(*shot, "goblin")


@pytest.mark.parametrize(("healer", "heals"), [("cleric", 1), ("sacred-healer", 2)])
def test_heal_raises_the_fallen_so_many_times_an_adventure(healer, heals):
    fight = scene(["warrior", healer], ["dragon"], dice=[6, 6, 6])
    assert not fight.may("use", healer, "heal", "warrior")
    for _ in range(heals):
        assert (
            fight.melee("warrior", "dragon").do("use", healer, "heal", "warrior").who("warrior").hp
        )
    assert not fight.melee("warrior", "dragon").may("use", healer, "heal", "warrior")


def test_a_raised_hero_may_act_at_once_unless_they_already_have():
    fight = scene(["archery-captain", "cleric"], ["ogre"], dice=[6]).melee(
        "archery-captain", "ogre"
    )
    fight.do("use", "cleric", "heal", "archery-captain")
    assert fight.may("use", "archery-captain", "archery", "ogre")

    stunt = {"mechanic": "stunt", "label": "leaps"}
    fight = scene(["archery-captain", "cleric"], ["ogre"], dice=[6], twists=[stunt])
    fight.dare("archery-captain").do("use", "cleric", "heal", "archery-captain")
    assert not fight.may("use", "archery-captain", "archery", "ogre")


def test_turn_undead_works_every_round_and_only_on_the_undead():
    fight = scene(["cleric", "warrior"], ["mummy", "orc"], dice=[4, 1, 4])
    assert not fight.may("use", "cleric", "turn-undead", "orc")
    fight.do("use", "cleric", "turn-undead", "mummy").melee("warrior", "orc")
    assert fight.do("use", "cleric", "turn-undead", "mummy").who("mummy").hp == 1


def test_a_house_rule_turns_all_undead():
    rules = {"turn_undead": "all-undead"}
    fight = scene(["cleric"], ["zombie", "orc", "skeleton"], dice=[4, 4], rules=rules)
    assert [foe.hp for foe in fight.do("use", "cleric", "turn-undead").state.now.foes] == [0, 1, 0]


def test_cure_lifts_weakness():
    fight = scene(["warrior", "sacred-healer"], ["witch"], dice=[1, 6])
    assert fight.who("warrior").fight == 1
    assert fight.do("use", "sacred-healer", "cure", "warrior").who("warrior").fight == 2


def test_in_a_fight_a_potion_is_its_standing_holders_ability_and_then_it_is_gone():
    heroes = ["warrior+healing-potion", "thief+healing-potion"]
    fight = scene(heroes, ["ogre"], dice=[6]).melee("warrior", "ogre")
    assert not fight.may("use-object", "warrior", "healing-potion", "warrior")
    thief = fight.do("use-object", "thief", "healing-potion", "warrior").who("thief")
    assert (thief.item, thief.acted, fight.who("warrior").hp) == (None, True, 1)


def test_outside_a_fight_a_fallen_heros_own_potion_can_raise_them():
    trap = scene(["warrior+healing-potion", "thief"], dice=[6], kind="trap").do("try", "warrior")
    assert trap.do("use-object", "warrior", "healing-potion", "warrior").who("warrior").standing


@pytest.mark.parametrize(
    ("hero", "kind", "difficulty", "needs"),
    [
        ("thief", "trap", 0, 4),
        ("thief", "trap", 1, 3),
        ("tomb-raider", "trap", 1, 4),
        ("tomb-raider", "story", 0, 4),
    ],
)
def test_a_trap_is_one_save_against_its_difficulty(hero, kind, difficulty, needs):
    assert scene([hero], kind=kind, difficulty=difficulty).do("try", hero).needs == needs


def test_nobody_tries_a_trap_twice_until_every_standing_hero_has():
    trap = scene(["knight", "knight"], dice=[6, 6, 1], kind="trap").do("try", "knight")
    assert trap.who("knight").hp == 1
    assert not trap.may("try", "knight")
    assert trap.do("try", "knight 2").do("try", "knight").cleared


def test_turning_back_does_not_reset_who_has_tried():
    rooms = [written(), written(kind="trap"), written(["orc"])]
    trap = delve(["knight", "thief"], rooms, dice=[1, 6]).do("try", "thief").go(1)
    trap.do("try", "knight").do("turn-back")
    assert not trap.may("go", at="2")
    assert not trap.go(1).may("try", "knight")


@pytest.mark.parametrize(
    "room", [{"kind": "story"}, {"kind": "trap", "rules": {"traps": "spring-once"}}]
)
def test_one_failure_clears_a_story_room_or_a_trap_that_springs_once(room):
    passed = scene(["knight"], dice=[6], **room).do("try", "knight")
    assert (passed.cleared, passed.who("knight").hp) == (True, 1)
