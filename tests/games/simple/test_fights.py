import pytest

from quickdelve.engine import ROUND_BEGINS
from quickdelve.games.simple.rules import outlook
from quickdelve.games.simple.rules.fight import pools
from quickdelve.games.simple.tactics import fight as tactics
from tests.support.simple import HIGH, LOW, fight, foe, hero

TRIO = [hero("ada"), hero("bo"), hero("cy")]


@pytest.mark.parametrize(("faces", "left"), [((4, 3), 2), ((3, 3), 3)])
def test_an_attack_must_meet_the_defense_and_takes_one_wound(faces, left):
    assert fight([hero()], [foe()]).attack("ada", "orc", *faces)["orc"].wounds == left


def test_the_two_highest_count_unless_the_player_keeps_others():
    def swing(kept):
        table = fight([hero(attack_dice=["d10"])], [foe()]).attack("ada", "orc")
        return table.roll(1, 3, 4, kept=kept)["orc"].wounds

    assert (swing(None), swing([0, 1])) == (2, 3)


def test_the_better_of_might_and_agility_is_rolled():
    assert fight([hero(agility="d10")], [foe()]).attack("ada", "orc").dice == (10, 6)


@pytest.mark.parametrize(("armor", "die"), [("none", 4), ("light", 6), ("scale", 8), ("plate", 10)])
def test_a_defense_rolls_the_armor_die(armor, die):
    assert fight([hero(armor=armor)], [foe()]).all_miss().dice == (8, die)


@pytest.mark.parametrize(("shield", "left"), [(True, 4), (False, 3)])
def test_a_shield_adds_one(shield, left):
    table = fight([hero(shield=shield)], [foe()]).all_miss().defend("ada", 3, 3)
    assert table["ada"].wounds == left


def test_a_wizard_attacks_with_intellect_and_arcana_and_it_is_magic():
    table = fight([{"class": "wizard", "name": "ada"}], [foe("ghost", "needs-magic")])
    assert [die.label for die in pools.pool_of(table.attack("ada", "ghost").prompt).dice] == [
        "Intellect",
        "Arcana",
    ]
    assert table.roll(HIGH)["ghost"].wounds == 2


def test_a_hero_with_two_weapons_uses_the_one_that_works():
    table = fight([hero(objects=["silver-dagger"])], [foe("wolf", "weak-to-silver")])
    assert table.attack("ada", "wolf").target == 3


def test_split_weapon_skills_roll_the_one_for_the_weapon():
    archer = {"class": "rogue", "name": "ada", "melee": "d12"}
    split = fight([archer], [foe()], weapon_skill="melee-and-ranged")
    assert split.attack("ada", "orc").dice == (8, 6)
    assert fight([archer], [foe()]).attack("ada", "orc").dice == (8, 12)


def test_heroes_act_in_any_order_but_only_once():
    table = fight(TRIO, [foe()]).do("take-turn", "cy").attack("cy", "orc", LOW)
    assert table.asks == ("action", "ada")
    assert [option.actor for option in table.offered("take-turn")] == [table.ids["bo"]]


def test_the_fight_ends_the_moment_a_side_has_nobody_standing():
    assert fight(TRIO, [foe(wounds=1)]).attack("ada", "orc", HIGH).outcome == "won"
    table = fight([hero()], [foe(), foe("imp")], hero_wounds=1).all_miss().defend("ada", LOW)
    assert (table.outcome, table.count(ROUND_BEGINS)) == ("lost", 1)


def test_monsters_spread_their_attacks_round_the_line_up_and_across_rounds():
    table = fight(TRIO, [foe(), foe("imp")])
    table.all_miss().defend("ada", HIGH).defend("bo", HIGH)
    assert table.all_miss().defend("cy", HIGH).asks == ("defend", "ada")


def test_targeting_first_and_random():
    first = fight(TRIO, [foe(), foe("imp")], targeting="first").all_miss()
    assert first.defend("ada", HIGH).asks == ("defend", "ada")
    by_die = fight(TRIO, [foe()], targeting="random").all_miss()
    assert by_die.asks == ("target", "gm")
    assert by_die.roll(5).asks == ("defend", "cy")


def test_help_adds_a_d6_to_the_next_pool_and_does_not_stack():
    table = fight(TRIO, [foe()]).do("help", "ada", at="cy")
    assert [option.target for option in table.offered("help")] == [table.ids["ada"]]
    assert table.attack("bo", "orc", LOW).attack("cy", "orc").dice == (8, 6, 6)
    assert table.roll(LOW)["cy"].boons == ()


def test_a_knocked_out_hero_still_cheers():
    table = fight([hero(wounds=1), hero("bo")], [foe()]).all_miss().defend("ada", LOW)
    assert {option.verb for option in table.prompt.options} == {"help", "wait", "take-turn"}
    assert table.do("help", "ada", at="bo").attack("bo", "orc").dice == (8, 6, 6)


def test_a_hidden_hero_is_passed_over_and_adds_a_d6_to_one_attack():
    table = fight(TRIO[:2], [foe()]).do("hide", "ada")
    assert table.target == 7
    table.roll(4, 3).all_miss().defend("bo", HIGH)
    assert table.attack("ada", "orc").dice == (8, 6, 6)
    assert not table.roll(LOW)["ada"].hidden


def test_a_hidden_hero_with_nobody_else_in_view_is_attacked():
    assert fight([hero()], [foe()]).do("hide", "ada").roll(HIGH).asks == ("defend", "ada")


def test_unspotted_monsters_take_their_first_turns_before_the_heroes():
    table = fight([hero(), hero("bo", perception="d8")], [foe()], ambush=True)
    assert (table.asks, table.target) == (("spot", "bo"), 7)
    table.roll(LOW).defend("ada", HIGH).attack("ada", "orc", LOW).attack("bo", "orc", LOW)
    assert (table.asks, table.count(ROUND_BEGINS)) == (("action", "ada"), 2)
    assert fight([hero()], [foe()], ambush=True).roll(HIGH).asks == ("action", "ada")


@pytest.mark.parametrize(
    ("number", "dice", "more"),
    [
        (3, (4, 4), -2),
        (5, (4, 4), 0),
        (6, (4, 6), 0),
        (7, (6, 6), 0),
        (8, (6, 8), 0),
        (10, (8, 10), 0),
        (13, (12, 12), 0),
        (15, (12, 12), 2),
    ],
)
def test_an_opposed_pool_averages_the_static_number(number, dice, more):
    table = fight([hero()], [foe(defense=number)], monster_rolls="opposed").attack("ada", "orc")
    assert (table.dice, table.prompt.modifier, table.prompt.actor) == (dice, more, "gm")


def test_opposed_ties_go_to_the_player_and_specials_change_only_the_total():
    bones = foe("bones", "resists-blades")
    table = fight([hero(weapon_tags=["slashing"])], [bones], monster_rolls="opposed")
    assert table.attack("ada", "bones", 1, 2).target == 5
    assert table.roll(3, 2)["bones"].wounds == 2
    assert table.roll(5, 5).defend("ada", 6, 4)["ada"].wounds == 4


def test_positions_reached_in_different_ways_are_equal():
    one = fight(TRIO[:2], [foe()]).attack("ada", "orc", HIGH).attack("bo", "orc", LOW)
    other = fight(TRIO[:2], [foe()]).attack("ada", "orc", LOW).attack("bo", "orc", HIGH)
    assert one.state == other.state
    assert hash(one.state) == hash(other.state)


@pytest.mark.parametrize(
    ("heroes", "monster", "hopeless"),
    [
        ([hero()], foe("troll", "regenerate"), True),
        (TRIO[:2], foe("troll", "regenerate"), False),
        ([hero("ada", "deadly")], foe("troll", "regenerate"), False),
        (TRIO, foe("ghost", "needs-magic"), True),
        ([hero(objects=["stardust"])], foe("ghost", "needs-magic"), False),
        (TRIO, foe(defense=15), True),
        ([{}], foe(defense=10), False),
    ],
)
def test_a_fight_that_cannot_be_won_says_so(heroes, monster, hopeless):
    warnings = outlook.warnings(fight(heroes, [monster]).state)
    assert any("cannot win" in warning for warning in warnings) == hopeless


def test_two_d4_never_escape_a_grab_and_the_warning_suggests_a_friend():
    assert outlook.warnings(fight([{"name": "ada"}, hero("bo")], [foe("bear", "grab")]).state) == (
        "ada's dice cannot break the grab of the bear; a friend or Help can.",
    )


@pytest.mark.parametrize(
    ("heroes", "foes", "verb", "using", "at"),
    [
        ([hero()], [foe(), foe("imp", wounds=1)], "attack", "", "imp"),
        (
            [hero(), hero("bo", weapon_tags=["magic"])],
            [foe("ghost", "needs-magic")],
            "help",
            "",
            "bo",
        ),
        (["wizard"], [foe(), foe("imp"), foe("rat")], "use", "fire-burst", ""),
        ([{}], [foe(defense=10)], "hide", "", ""),
    ],
)
def test_the_suggestion_is_sensible(heroes, foes, verb, using, at):
    table = fight(heroes, foes)
    option = tactics.suggested(table.state, table.prompt)
    assert (option.verb, option.using, option.target) == (verb, using, table.ids.get(at, ""))
