import pytest

from quickdelve.engine import Edit
from quickdelve.errors import IllegalError
from quickdelve.kit.setup import Setup
from tests.support.simple import HIGH, LOW, Outing, outing, party

ORC = {"monsters": [{"monster": "orc"}]}
GANG = {
    "monsters": [
        {"monster": "ogre", "wounds": [2, 4, 6]},
        {"monster": "goblin", "count": [0, 1, 3]},
    ]
}


def fighting(scene=ORC):
    return outing(scene).do("fight", "ada")


def hearts(figures):
    return [figure.hearts for figure in figures]


def test_a_child_joins_mid_fight_and_the_fight_grows_but_keeps_its_wounds():
    table = fighting(GANG).attack("ada", "Ogre", 3, 3, 1)
    table.overrule("join", **{"class": "wizard", "name": "cy"})
    assert hearts(table.board.foes) == [5, 1, 1, 1]
    assert table.attack("bo", "Ogre", LOW).asks == ("action", "cy")


def test_a_child_leaves_while_defending_and_comes_back_as_they_were():
    table = fighting(GANG).overrule("give", hero="ada", object="spyglass").all_miss()
    ada = table.sheet("ada")
    assert table.overrule("leave", hero="ada").asks == ("defend", "bo")
    assert hearts(table.board.foes) == [2]
    assert table.overrule("return").sheet("ada") == ada


def test_a_newcomer_rises_to_the_partys_level_with_its_picks():
    table = Outing(Setup(), last=outing().play_on(HIGH).state)
    table.overrule("join", **{"class": "rogue", "name": "cy"})
    assert (table.sheet("cy").level, table.asks) == (2, ("talent", "cy"))


def test_the_gm_picks_the_target_of_this_attack_or_the_next():
    assert fighting().overrule("aim", foe="Orc", hero="bo").all_miss().asks == ("defend", "bo")
    table = fighting({"monsters": [{"monster": "gnoll"}]}).all_miss().roll(3)
    assert (table.overrule("aim", foe="Gnoll", hero="bo").asks, table.target) == (
        ("defend", "bo"),
        9,
    )


def test_a_called_roll_interrupts_and_then_play_goes_on():
    table = fighting().overrule("call-roll", hero="bo", skill="religion", stat="agility", number=5)
    assert (table.dice, table.target) == ((4, 6, 4), 5)
    assert table.roll(HIGH).asks == ("action", "ada")


def test_a_monster_added_to_a_quiet_room_starts_a_fight():
    table = outing({}).overrule("add-monster", monster="wolf", number=2)
    assert ([foe.name for foe in table.board.foes], table.asks) == (
        ["Wolf 1", "Wolf 2"],
        ("action", "ada"),
    )


def test_removing_the_last_monster_drops_its_attack_and_wins_the_room():
    assert fighting().all_miss().overrule("remove-monster", foe="Orc").prompt.kind == "way-on"
    assert outing(ORC).overrule("remove-monster", foe="Orc").prompt.kind == "way-on"


def test_a_changed_number_counts_for_the_roll_that_is_due():
    table = fighting().attack("ada", "Orc")
    table.overrule("set-monster", foe="Orc", what="defense", number=3)
    table.overrule("set-monster", foe="Orc", what="wounds", number=9)
    table.overrule("set-die", hero="ada", what="might", number=12)
    assert (table.target, table.dice[0], table["Orc"].wounds) == (3, 12, 9)
    table.roll(LOW).all_miss().overrule("set-armor", hero="ada", number=10, shield="no")
    assert (table.dice, table.prompt.modifier) == ((12, 10), 0)


def test_renaming_mid_fight_changes_nothing_else():
    table = fighting().all_miss().defend("ada", LOW)
    table.overrule("rename", hero="ada", name="Zoë", picture="drawn:elf")
    zoe = table.board.party[0]
    assert (zoe.name, zoe.picture, zoe.hearts) == ("Zoë", "drawn:elf", 3)


def test_a_room_can_be_rewritten_or_stocked_again():
    table = fighting().attack("ada", "Orc", 3, 3, 1).overrule("rewrite", title="Loo", text="Oh.")
    assert (table.board.scene.title, table.story[-1], table["Orc"].wounds) == ("Loo", "Oh.", 1)
    assert (table.overrule("restock")["Orc"].wounds, table.prompt.kind) == (2, "encounter")


def test_bedtime_jumps_to_the_finale_from_anywhere():
    written = outing(ORC, ORC, ORC).do("fight", "ada").overrule("bedtime")
    assert written.board.scene.title == "Room 3"
    generated = Outing(Setup(adventure="generated", rooms=12)).overrule("bedtime")
    assert generated.state.here.room.scene.finale
    assert (generated.play_on(HIGH).outcome, generated.count("scene")) == ("won", 1)


def test_ending_it_as_won_gives_the_level():
    assert fighting().overrule("end", outcome="won").asks == ("talent", "ada")


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (Edit("leave", "hero-1"), "last hero"),
        (Edit("set-hero", "hero-1", "might", 7), "cannot be 7"),
        (Edit("remove-monster", "foe-9-9"), "no monster"),
        (Edit("aim", "foe-1-1", "hero-1"), "only in a fight"),
        (Edit("bedtim"), "did you mean `bedtime`"),
    ],
)
def test_an_override_that_makes_no_sense_says_why(edit, cause):
    table = outing(ORC, heroes=party(ada="fighter"))
    with pytest.raises(IllegalError, match=cause):
        table.game.amend(table.state, edit)


def test_a_player_may_fight_with_the_other_of_might_and_agility():
    table = fighting().overrule("favor", hero="ada", what="agility").do("attack", "ada", at="Orc")
    assert table.dice == (6, 6, 8)
    assert table.roll(LOW).all_miss().dice == (6, 8)
    assert table.overrule("favor", hero="ada", what="").dice == (8, 8)


def test_a_child_who_leaves_while_levelling_up_keeps_the_picks():
    table = fighting().overrule("level-up", hero="ada")
    assert table.overrule("leave", hero="ada").asks == ("action", "bo")
    assert table.overrule("return").asks == ("talent", "ada")
    assert table.answer(table.suggestion).asks == ("skill", "ada")
    assert table.answer(table.suggestion).asks == ("action", "bo")


def test_a_child_who_missed_an_adventure_catches_up_on_coming_back():
    table = Outing(Setup(), last=outing().overrule("leave", hero="ada").play_on(HIGH).state)
    table.overrule("return")
    assert (table.sheet("ada").level, table.asks) == (2, ("talent", "ada"))
