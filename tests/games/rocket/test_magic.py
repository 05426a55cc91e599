import pytest
from pydantic import ValidationError

from quickdelve.engine import Ended
from quickdelve.games.rocket.rules.definitions import Spell
from tests.support.rocket import delve, scene, written


def spell(cost, **effect):
    return Spell.model_validate({"id": "own", "name": "Own", "cost": cost, "effects": [effect]})


def test_each_caster_rolls_their_own_points_and_they_go_before_the_pool():
    fight = scene(["wizard", "priest-guardian"], ["ogre"], dice=[2, 5, 1])
    assert fight.who("priest-guardian").mp == 5
    assert fight.offer("cast", "wizard", "charm", "ogre").takes.startswith("3 MP (1 from the pool)")
    wizard = fight.cast("charm", at="ogre").who("wizard")
    assert (wizard.mp, wizard.pool) == (0, 2)


def test_a_caster_has_one_spell_a_round_and_only_those_they_can_pay_for():
    fight = scene(["wizard"], ["ogre"], dice=[1, 1])
    assert not fight.may("cast", "wizard", "fireball")
    assert not fight.cast("weakness", at="ogre").may("cast", "wizard", "weakness", "ogre")


def test_points_are_lost_with_the_scene_and_the_pool_stays_spent():
    fight = scene(["wizard", "priest-guardian"], ["orc"], dice=[1, 6, 4])
    fight.cast("magic-missile", at="orc")
    assert fight.cleared
    assert (fight.who("wizard").pool, fight.who("priest-guardian").mp) == (1, 0)


def test_a_fireball_takes_two_from_each_foe_that_fails_its_own_save():
    fight = scene(["wizard"], ["minotaur", "orc", "ogre"], dice=[5, 4, 3, 6]).cast("fireball")
    assert [foe.hp for foe in fight.state.now.foes] == [1, 1, 0]


def test_weakness_stacks_and_can_go_below_zero():
    fight = scene(["wizard", "wizard"], ["orc"], dice=[2, 2, 6, 6])
    fight.cast("weakness", at="orc").cast("weakness", at="orc", by="wizard 2")
    assert fight.who("orc").fight == -1
    assert fight.melee("wizard", "orc").needs == 4


def test_a_charmed_foe_rolls_in_a_heros_place_and_is_no_target():
    fight = scene(["wizard", "cleric"], ["ogre", "orc"], dice=[6, 6]).cast("charm", at="ogre")
    assert fight.melee("ogre", "orc").needs == 5
    assert fight.roll(6).who("ogre").hp == 1
    assert all(option.target != fight.who("ogre").id for option in fight.prompt.options)
    assert fight.roll(5).melee("ogre", "orc").cleared


def test_a_charmed_foe_cannot_save_a_party_with_no_hero_standing():
    fight = scene(["wizard"], ["ogre", "orc"], dice=[6, 6, 6])
    assert fight.cast("charm", at="ogre").melee("wizard", "orc").prompt.kind == "defeat"


@pytest.mark.parametrize("rule", ["works", "not-bosses"])
def test_the_charm_rule_decides_for_bosses_and_whoever_leads_a_boss_room(rule):
    lair = {"kind": "boss", "leader": {"monster": "ogre", "name": "Grell"}}
    fight = scene(["wizard"], ["dragon", "orc"], dice=[3], rules={"charm": rule}, **lair)
    allowed = [fight.may("cast", "wizard", "charm", foe) for foe in ("ogre", "dragon", "orc")]
    assert allowed == [rule == "works", rule == "works", True]


def test_cloud_of_smoke_flees_at_once_with_no_saves():
    assert scene(["wizard"], ["dragon"], dice=[2]).cast("cloud-of-smoke").prompt == Ended("fled")


def test_a_room_gives_magic_points_once():
    fight = delve(["wizard"], [written(), written(["ogre"])], dice=[1, 6])
    fight.do("try", "wizard").go(1).cast("cloud-of-smoke").go(1)
    assert fight.prompt.kind == "fight"
    assert (fight.who("wizard").mp, fight.who("wizard").pool) == (0, 3)


def test_a_caster_raised_in_a_fight_gathers_points_when_they_first_want_to():
    fight = delve(["wizard", "cleric"], [written(), written(["ogre"])], dice=[6, 4])
    fight.do("try", "wizard").do("spare").go(1).do("use", "cleric", "heal", "wizard")
    assert fight.do("gather", "wizard").who("wizard").mp == 4


def test_a_monster_casts_after_the_points_are_rolled_at_a_random_hero_with_no_talisman():
    heroes = ["warrior+talisman-of-antimagic", "wizard", "thief"]
    fight = scene(heroes, ["witch"], dice=[3, 4])  # magic, then 4–6 is the second of two
    assert (fight.prompt.actor, fight.needs) == (fight.who("thief").id, 4)
    assert fight.roll(5).who("thief").fight == 0


@pytest.mark.parametrize(
    ("caster", "casts"), [("cultist", False), ("siren", False), ("witch", True)]
)
def test_the_last_hero_standing_is_spared_missile_and_charm(caster, casts):
    assert (scene(["warrior"], [caster]).board.offers == ()) == casts


def test_a_charmed_hero_does_not_stand_until_cured():
    fight = scene(["warrior", "sacred-healer"], ["siren"], dice=[1, 6])
    assert not fight.may("melee", "warrior", at="siren")
    assert fight.do("use", "sacred-healer", "cure", "warrior").may("melee", "warrior", at="siren")


def test_a_charmed_hero_comes_along_in_a_flight_but_not_from_a_defeat():
    assert scene(["warrior", "thief"], ["siren"], dice=[1, 6, 1]).do("flee").who("warrior").standing
    lost = scene(["warrior", "thief"], ["siren"], dice=[1, 6, 6]).melee("thief", "siren")
    assert lost.prompt.kind == "defeat"


def test_a_spell_from_data_gives_one_more_hit_point_until_the_fight_ends():
    stoneskin = spell(2, target="one-hero", change="max-hp", amount=1)
    fight = scene(["warrior", "wizard"], ["orc"], dice=[4, 6, 1], homebrew=[stoneskin])
    assert fight.cast("own", at="warrior").who("warrior").hp == 2
    assert fight.melee("warrior", "orc").who("warrior").standing
    fight.cast("own", at="wizard").melee("warrior", "orc")
    assert [(hero.hp, hero.most_hp) for hero in fight.state.party] == [(1, 1), (1, 1)]


def test_a_spell_from_data_takes_one_from_all_rolls_unless_saved():
    hex_ = spell(3, target="one-foe", save=True, change="all-rolls", amount=-1)
    fight = scene(["warrior", "wizard"], ["ogre"], dice=[6, 4], homebrew=[hex_])
    assert fight.cast("own", at="ogre").melee("warrior", "ogre").needs == 3
    assert fight.roll(1).cast("magic-missile", at="ogre").needs == 2


def test_outside_a_fight_points_are_rolled_when_first_wanted():
    assert not scene(["wizard"], kind="trap").may("gather", "wizard")
    luck = spell(2, target="one-hero", change="save", amount=1)
    trap = scene(["wizard"], dice=[2], kind="trap", homebrew=[luck]).do("gather", "wizard")
    assert trap.cast("own", at="wizard").do("try", "wizard").needs == 4


@pytest.mark.parametrize(
    ("effect", "says"),
    [
        ({"change": "hp"}, "needs an `amount`"),
        ({"change": "flee", "target": "one-foe"}, "leave out `target`"),
        ({"change": "summon"}, "only a scene's twist"),
    ],
)
def test_a_spell_that_could_not_be_played_is_refused(effect, says):
    with pytest.raises(ValidationError, match=says):
        spell(1, **effect)
