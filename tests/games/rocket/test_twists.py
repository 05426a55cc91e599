import pytest
from pydantic import ValidationError

from quickdelve.games.rocket.host import HOST
from tests.support.rocket import scene, written

GRELL = {"monster": "ogre", "name": "Grell"}


def twisted(mechanic, heroes, foes=(), dice=(), room=None, **twist):
    twists = [{"mechanic": mechanic, "label": "does it", **twist}]
    return scene(heroes, foes, dice, twists=twists, **room or {})


def test_a_stunt_is_a_save_offered_once_and_the_heros_ability_for_the_round():
    fight = twisted("stunt", ["thief"], ["orc", "orc"], difficulty=1).dare("thief")
    assert fight.needs == 3
    assert [foe.hp for foe in fight.roll(3, 4, 1).state.now.foes] == [0, 1]
    assert fight.roll(1).melee("thief", "orc 2").who("orc 2").hp == 1
    assert not fight.may("dare", "thief", "twist/0")


def test_a_failed_stunt_costs_a_hit_point_and_is_told_in_the_scenes_words():
    fight = twisted("stunt", ["knight"], ["orc"], [6], failure="{actor} slips.").dare("knight")
    assert fight.who("knight").hp == 1
    assert fight.story.endswith("Brann slips.")


def test_a_stunt_can_ease_a_trap():
    eased = [{"change": "difficulty", "amount": -1}]
    trap = twisted("stunt", ["thief"], dice=[1], room={"kind": "trap"}, effects=eased)
    assert trap.dare("thief").do("try", "thief").needs == 5


@pytest.mark.parametrize(("face", "remembered"), [(1, ["the Watch"]), (6, [])])
def test_a_parley_that_succeeds_clears_the_room_and_is_remembered(face, remembered):
    memory = {"kind": "debt", "name": "the Watch"}
    fight = twisted("parley", ["knight"], ["ogre"], [face], memory=memory).dare("knight")
    assert fight.cleared == bool(remembered)
    assert [one.name for one in HOST.memories(fight.state)] == remembered


def test_a_bargain_takes_its_price_without_a_roll_from_one_who_can_pay():
    price = [{"change": "lose-object"}]
    fight = twisted("bargain", ["thief", "warrior+magic-sword"], ["ogre"], penalty=price)
    assert not fight.may("dare", "thief", "twist/0")
    assert fight.dare("warrior").cleared
    assert fight.who("warrior").item is None


def test_the_last_hero_standing_cannot_pay_with_their_last_hit_point():
    assert not twisted("bargain", ["thief"], ["ogre"]).may("dare", "thief", "twist/0")


def test_a_rescued_ally_fights_in_a_heros_place_in_later_rooms():
    room = twisted("rescue", ["thief"], dice=[1, 1], ally="lion").dare("thief").do("try", "thief")
    assert room.go(1).melee("lion", "goblin").needs == 5


def test_a_temptation_goes_to_the_hero_who_dared():
    room = twisted("temptation", ["warrior", "thief"], dice=[1], object="magic-sword").dare("thief")
    assert (room.who("thief").fight, room.cleared) == (2, False)


def test_a_gamble_is_an_even_chance_whatever_the_save():
    room = twisted("gamble", ["thief"]).dare("thief")
    assert room.needs == 3
    assert room.roll(3, 1).do("try", "thief").who("thief").hp == 2


def test_a_warded_leader_is_stronger_and_safe_from_spells_until_the_ward_is_broken():
    fight = twisted(
        "ward", ["thief", "wizard"], dice=[3, 1], room={"kind": "boss", "leader": GRELL}
    )
    assert (fight.who("ogre").fight, fight.may("cast", "wizard", "charm", "ogre")) == (4, False)
    fight.dare("thief")
    assert (fight.who("ogre").fight, fight.may("cast", "wizard", "charm", "ogre")) == (3, True)


def test_an_ambush_picks_a_hero_on_a_die_that_may_need_rolling_again():
    fight = twisted("ambush", ["warrior", "thief", "cleric", "knight"], ["orc"], [5, 2, 5])
    assert [hero.hp for hero in fight.state.party] == [1, 0, 1, 2]


def test_terrain_lasts_for_the_scene():
    room = twisted("terrain", ["thief"]).do("try", "thief")
    assert room.needs == 3
    assert room.roll(1).who("thief").conditions == ()


def test_a_hazard_strikes_either_side_after_each_round():
    fight = twisted("hazard", ["knight"], ["giant"], [1, 4, 6, 1, 1, 6])  # melee, who, save; twice
    assert fight.melee("knight", "giant").who("giant").hp == 3
    assert fight.melee("knight", "giant").who("knight").hp == 1


def test_a_timer_in_a_trap_counts_failed_tries_and_fires_once():
    trap = twisted(
        "timer", ["knight", "knight"], dice=[6, 1, 6, 6], room={"kind": "trap"}, rounds=1
    )
    trap.do("try", "knight")
    assert [hero.hp for hero in trap.state.party] == [1, 1]
    assert trap.do("try", "knight 2").prompt.kind == "trap"


def test_reinforcements_arrive_after_their_rounds():
    twists = [{"mechanic": "reinforcements", "label": "More", "foes": ["orc"]}]
    fight = scene(["warrior"], ["giant"], dice=[1, 1], twists=twists)
    assert len(fight.melee("warrior", "giant").state.now.foes) == 1
    assert fight.board.scene.twists[0].label == "More (1 to go)"
    assert fight.melee("warrior", "giant").may("melee", "warrior", at="orc")


def test_nobody_casts_in_dead_magic():
    fight = twisted("dead-magic", ["wizard", "thief"], ["witch"])
    assert {option.verb for option in fight.prompt.options} == {"melee", "flee"}


def test_wild_magic_gives_more_points_and_a_stray_bolt_after_each_spell():
    fight = twisted("wild-magic", ["wizard"], ["ogre"], [1, 1, 6, 6])  # magic, save, who, save
    assert fight.who("wizard").mp == 3
    assert fight.cast("weakness", at="ogre").who("ogre").hp == 1


def test_when_the_leader_falls_the_rest_save_or_run():
    fight = twisted("morale", ["warrior"], ["goblin"] * 3, [1, 1, 6, 6], room={"leader": "orc"})
    assert fight.melee("warrior", "goblin").prompt.kind == "fight"
    assert fight.melee("warrior", "orc").cleared


def test_a_wounded_leader_goes_into_a_frenzy_once():
    fight = twisted("frenzy", ["warrior"], ["giant"], [1, 1])
    assert fight.melee("warrior", "giant").melee("warrior", "giant").who("giant").fight == 6


def test_a_curse_is_carried_on_until_it_is_cured():
    room = twisted("curse", ["sacred-healer"], dice=[1, 6]).do("try", "sacred-healer")
    assert room.go(1).who("sacred-healer").fight == 0
    assert room.do("use", "sacred-healer", "cure", "sacred-healer").who("sacred-healer").fight == 1


def test_a_blessing_raises_the_fallen_before_their_fate_is_asked():
    room = twisted("blessing", ["warrior", "thief"], dice=[6]).do("try", "warrior")
    assert (room.prompt.kind, room.who("warrior").hp) == ("explore", 1)


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"kind": "boss", "foes": ["orc"]}, "needs a `leader`"),
        ({"kind": "fight"}, "a fight needs `foes`"),
        ({"twists": [{"mechanic": "stunt", "label": "leaps"}]}, "has no foes"),
        ({"twists": [{"mechanic": "rescue", "label": "digs"}]}, "needs `ally`"),
        ({"twists": [{"mechanic": "morale", "label": "Fear"}]}, "no place in a story room"),
    ],
)
def test_a_scene_that_could_not_be_played_is_refused(fields, says):
    with pytest.raises(ValidationError, match=says):
        written(**fields)
