from typing import get_args

import pytest

from quickdelve.games.simple.rules.fight.combatants import NOBODY
from quickdelve.games.simple.schema import bundled
from quickdelve.games.simple.schema.monsters import Monster, Special
from quickdelve.games.simple.schema.scenes import Scene, WrittenAdventure
from quickdelve.kit.setup import Setup
from tests.support.simple import HIGH, LOW, Outing, fight, foe, hero, party

TRIO = [hero("ada"), hero("bo"), hero("cy")]


def test_the_bestiary_uses_every_special_and_has_both_lizardfolk():
    monsters = {monster.id: monster for monster in bundled().all(Monster)}
    assert len(monsters) >= 30
    assert {s for monster in monsters.values() for s in monster.specials} == {*get_args(Special)}
    lizardfolk = (monsters[f"lizardfolk-{rank}"] for rank in ("warrior", "champion"))
    assert [(one.attack, one.defense, one.wounds, one.specials) for one in lizardfolk] == [
        (7, 5, 2, ("hides-in-water",)),
        (7, 7, 3, ("hides-in-water", "wild-attack")),
    ]


def test_hides_in_water_adds_a_d4_to_spotting_it_but_only_in_water():
    wet = fight([hero()], ["lizardfolk-warrior"], water=True)
    assert (wet.asks, wet.dice) == (("hides-in-water", "gm"), (4,))
    assert wet.roll(3).target == 10
    assert fight([hero()], ["lizardfolk-warrior"], ambush=True).target == 7


def test_a_wild_attack_is_rolled_once_for_the_whole_turn():
    table = fight(TRIO, [foe("ogre", "wild-attack", "sweep")]).all_miss()
    assert table.dice == (4,)
    assert table.roll(2).target == table.roll(HIGH).target == 9
    assert table.roll(HIGH).all_miss().roll(4).target == 11


@pytest.mark.parametrize(
    ("specials", "tags", "target"),
    [
        (["resists-blades"], ["slashing"], 9),
        (["resists-blades"], ["slashing", "piercing"], 9),
        (["resists-blades"], ["blunt"], 7),
        (["weak-to-silver"], ["silver"], 3),
        (["weak-to-silver"], ["magic"], 7),
        (["resists-blades", "weak-to-silver"], ["piercing", "silver"], 5),
    ],
)
def test_weapon_tags_change_the_defense(specials, tags, target):
    table = fight([hero(weapon_tags=tags)], [foe("it", *specials)])
    assert table.attack("ada", "it").target == target


@pytest.mark.parametrize(("tags", "left"), [(["silver"], 3), (["magic"], 2)])
def test_only_magic_harms_what_needs_magic(tags, left):
    table = fight([hero(weapon_tags=tags)], [foe("ghost", "needs-magic")])
    assert table.attack("ada", "ghost", HIGH)["ghost"].wounds == left


def test_a_rally_takes_the_place_of_an_attack_and_lasts_one_attacking_turn():
    table = fight(TRIO, [foe("chief", "rally"), foe()]).all_miss()
    assert (table.asks, table.dice) == (("rally", "gm"), (6,))
    assert table.roll(4).target == 11
    assert table.defend("ada", HIGH).asks == ("action", "ada")
    assert not table["orc"].rallied


def test_with_nobody_to_rally_it_attacks():
    assert fight(TRIO, [foe("chief", "rally")]).all_miss().asks == ("defend", "ada")


def test_a_sweep_takes_the_next_hero_or_else_the_one_before():
    table = fight(TRIO, [foe("ogre", "sweep")])
    for first, second in (("ada", "bo"), ("bo", "cy"), ("cy", "bo")):
        assert table.all_miss().defend(first, HIGH).defend(second, HIGH).asks[0] == "action"


def test_a_lone_hero_defends_a_sweep_once():
    table = fight([hero()], [foe("ogre", "sweep")]).all_miss().defend("ada", LOW)
    assert table.asks == ("action", "ada")


@pytest.mark.parametrize(("faces", "held"), [((3, 3), False), ((3, 2), True)])
def test_a_defense_failed_by_two_is_a_grab_which_also_wounds(faces, held):
    ada = fight(TRIO, [foe("bear", "grab")]).all_miss().defend("ada", *faces)["ada"]
    assert (ada.wounds, ada.held_by != NOBODY) == (3, held)


def ada_held(*more_foes, **rules):
    table = fight(TRIO, [foe("bear", "grab", wounds=1), *more_foes], **rules)
    return table.all_miss().defend("ada", LOW)


def test_a_monster_that_holds_someone_squeezes_and_then_only_wounds():
    table = ada_held().all_miss().defend("bo", LOW)
    assert (table["ada"].wounds, table["bo"].wounds, table["bo"].held_by) == (2, 3, NOBODY)


def test_squeeze_only_makes_the_squeeze_its_whole_turn():
    table = ada_held(grab="squeeze-only")
    for name in ("ada", "bo", "cy"):
        table.attack(name, "bear", LOW)
    assert (table["ada"].wounds, table.asks) == (2, ("action", "ada"))


def test_a_hero_already_held_is_not_grabbed_by_another():
    table = ada_held(foe("frog", "grab"), targeting="first").defend("ada", LOW)
    assert (table["ada"].wounds, table["ada"].held_by) == (2, 0)


def test_the_held_hero_or_a_friend_escapes_against_nine():
    table = ada_held().do("escape", "ada", at="ada")
    assert (table.dice, table.target) == ((8, 4), 9)
    assert table.roll(4, 4)["ada"].held_by == 0
    assert table.do("escape", "bo", at="ada").roll(5, 4)["ada"].held_by == NOBODY


def test_the_hold_ends_when_the_monster_drops():
    table = ada_held(foe()).defend("bo", HIGH).attack("ada", "bear", HIGH)
    assert table["ada"].held_by == NOBODY


def test_regeneration_stops_at_the_most_and_never_starts_from_nothing():
    table = fight(TRIO, [foe("troll", "regenerate"), foe("whelp", "regenerate", wounds=1)])
    table.attack("ada", "troll", HIGH).attack("bo", "whelp", HIGH).all_miss()
    assert (table["troll"].wounds, table["whelp"].wounds) == (3, 0)
    assert table.defend("ada", HIGH).all_miss()["troll"].wounds == 3


def test_daze_takes_a_d6_off_the_next_defense_only():
    table = fight([hero()], [foe("mummy", "daze")]).all_miss().defend("ada", LOW).all_miss()
    assert (table.asks, table.dice) == (("daze", "gm"), (6,))
    assert table.roll(5).prompt.modifier == -5
    assert table.defend("ada", 8, 4).all_miss().asks == ("defend", "ada")


def test_a_monster_may_change_its_specials_numbers():
    numbers = {"wild_die": "d12", "sweep_heroes": 3, "escape_difficulty": 5, "grab_margin": 1}
    table = fight(TRIO, [foe("it", "wild-attack", "sweep", "grab", numbers=numbers)]).all_miss()
    assert table.dice == (12,)
    table.roll(1).defend("ada", 4, 3).defend("bo", HIGH).defend("cy", HIGH)
    assert table.do("escape", "ada", at="ada").target == 5


@pytest.mark.parametrize("special", get_args(Special))
def test_every_special_says_so_in_a_line(special):
    monster = Monster(id="it", name="It", attack=7, defense=7, wounds=5, specials=[special])
    scene = Scene(
        id="den", name="Den", text="", water=True, monsters=[{"monster": "it", "count": 2}]
    )
    written = WrittenAdventure(id="go", name="Go", text="", scenes=["den"])
    setup = Setup(party=party(ada="fighter", bo="wizard"), adventure="go")
    table = Outing(setup, bundled().plus([monster, scene, written]))
    table.overrule("give", hero="ada", object="silver-dagger")
    table.play_on(LOW if special in ("grab", "daze", "heavy-blow") else HIGH)
    words = {
        "hides-in-water": "water is murky",
        "wild-attack": "goes wild",
        "resists-blades": "slide off",
        "weak-to-silver": "stand silver",
        "needs-magic": "Only magic",
        "rally": "cheers on",
        "sweep": "swings so wide",
        "grab": "grabs",
        "regenerate": "mends",
        "heavy-blow": "loses two hearts",
        "daze": "is dazed",
    }
    if special == "needs-magic":
        table = Outing(setup, table.library).attack("ada", "It", HIGH)
    assert words[special] in " ".join(table.story)
