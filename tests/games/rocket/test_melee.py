import pytest

from quickdelve.engine import Ended
from quickdelve.games.rocket.rules.definitions import HeroClass, Monster
from quickdelve.games.rocket.schema import bundled
from tests.support.rocket import delve, scene, written


@pytest.mark.parametrize(
    ("hero", "foe", "needs"),
    [
        ("warrior", "orc", 4),
        ("warrior", "ogre", 2),
        ("thief", "dragon", 1),
        ("warrior+magic-sword", "goblin", 5),
        ("warrior+magic-sword", "ogre", 3),
    ],
)
def test_melee_needs_three_plus_fight_less_the_foes_between_1_and_5(hero, foe, needs):
    assert scene([hero], [foe]).melee(hero.partition("+")[0], foe).needs == needs


def test_success_wounds_the_foe_and_failure_the_hero():
    fight = scene(["warrior", "thief"], ["ogre"], dice=[2, 3])
    assert fight.melee("warrior", "ogre").who("ogre").hp == 1
    assert fight.melee("warrior", "ogre").who("warrior").hp == 0
    assert not fight.may("melee", "warrior", at="ogre")


def test_there_is_one_melee_roll_a_round_however_many_foes_stand():
    fight = scene(["warrior"], ["orc", "orc", "orc"], dice=[1]).melee("warrior", "orc 2")
    assert [foe.hp for foe in fight.state.now.foes] == [1, 0, 1]
    assert {option.verb for option in fight.prompt.options} == {"melee", "flee"}


def test_a_hero_who_cast_this_round_wins_melee_without_wounding():
    fight = scene(["wizard"], ["ogre"], dice=[6, 1, 1])  # magic, save, melee
    assert fight.cast("weakness", at="ogre").melee("wizard", "ogre").who("ogre").hp == 2
    assert fight.roll(1).melee("wizard", "ogre").who("ogre").hp == 1


def test_a_round_that_changes_nothing_leaves_an_equal_position():
    fight = scene(["cleric"], ["mummy"], dice=[1, 1])
    before = fight.state.now
    fight.do("use", "cleric", "turn-undead", "mummy").melee("cleric", "mummy")
    assert (fight.state.now, hash(fight.state.now)) == (before, hash(before))


def test_a_knight_has_two_hit_points():
    fight = scene(["knight"], ["ogre"], dice=[6]).melee("knight", "ogre")
    assert (fight.who("knight").hp, fight.who("knight").most_hp) == (1, 2)


def test_the_tongue_of_fire_helps_one_roll_an_adventure_and_is_no_ability():
    fight = scene(["warrior+tongue-of-fire"], ["ogre"]).melee("warrior", "ogre", "tongue-of-fire")
    assert fight.needs == 3
    assert fight.roll(3).who("ogre").hp == 1
    assert not fight.may("melee", "warrior", "tongue-of-fire", "ogre")
    assert fight.melee("warrior", "ogre").needs == 2


def test_fleeing_asks_a_save_of_each_hero_and_the_foes_recover():
    fight = delve(["warrior", "thief"], [written(), written(["ogre"])], dice=[1, 1, 4, 4])
    fight.do("try", "thief").go(1).melee("warrior", "ogre").do("flee").do("spare")
    assert (fight.who("warrior").hp, fight.who("thief").hp) == (0, 1)
    assert fight.state.dungeon.here == 0
    assert fight.go(1).who("ogre").hp == 2


def test_fleeing_by_the_entrance_ends_the_adventure_as_fled():
    assert scene(["warrior"], ["ogre"], dice=[3]).do("flee").prompt == Ended("fled")


def test_a_party_that_all_fall_as_they_run_is_lost():
    assert scene(["warrior"], ["ogre"], dice=[4]).do("flee").prompt.kind == "defeat"


def test_the_pack_has_the_published_classes():
    classes = [one for one in bundled().all(HeroClass) if one.level <= 2]
    assert {one.id: (one.fight, one.save, one.pool) for one in classes} == {
        **dict.fromkeys(["warrior", "archery-captain", "knight"], (2, 0, 0)),
        **dict.fromkeys(["thief", "tomb-raider", "burglar"], (1, 1, 0)),
        **dict.fromkeys(["cleric", "priest-guardian", "sacred-healer"], (1, 0, 0)),
        "wizard": (0, 0, 3),
        "advanced-wizard": (0, 0, 5),
    }


def test_the_pack_has_the_published_monsters_and_casters_of_its_own():
    monsters = bundled().all(Monster)
    ours = {"sellsword", "wight", "golem", "hydra", "kraken"}
    monsters = [one for one in monsters if not (one.named or one.versions or one.id in ours)]
    published = [one for one in monsters if not one.spell]
    assert [sum(one.fight == tier for one in published) for tier in range(7)] == [
        5,
        4,
        4,
        5,
        4,
        3,
        2,
    ]
    undead = {one.id for one in published if "undead" in one.tags}
    assert undead == {"skeleton", "zombie", "mummy", "vampire"}
    assert all(("boss" in one.tags) == (one.fight >= 4) for one in monsters)
    assert {one.spell for one in monsters} == {None, "magic-missile", "weakness", "charm"}
