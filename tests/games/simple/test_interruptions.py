"""The GM and family life break in, and the game still says what is so."""

import pytest

from quickdelve.games.simple.host import HOST
from tests.support.simple import HIGH, LOW, outing, party

ORC = {"monsters": [{"monster": "orc"}]}
CLIMB = {"label": "Climb", "skill": "athletics"}
CLIFF = {
    "approaches": [CLIMB],
    "successes": 2,
    "success": {"text": "Over!", "treasure": ["spyglass"]},
    "failure": {"text": "Down.", "wounds": 1},
}
GOBLINS = {"monsters": [{"monster": "goblin", "count": [1, 2], "wounds": 3}]}


def test_after_running_away_the_star_is_on_trying_again_unless_the_party_is_worn_out():
    table = outing(ORC).do("run-away")
    assert table.suggestion.verb == "go"
    for name in ("ada", "bo"):
        table.overrule("set-hearts", hero=name, what="wounds", number=1)
    assert table.suggestion.verb == "go-home"


def test_after_one_good_try_the_star_stays_on_the_peaceful_way():
    table = outing({**ORC, "approaches": [CLIMB | {"difficulty": 9}], "successes": 2})
    assert table.do("try", "ada", "0").roll(HIGH).suggestion.verb == "try"


def test_a_rat_in_a_challenge_leads_back_to_the_challenge_as_it_stood():
    table = outing(CLIFF).do("try", "ada", "0").roll(HIGH)
    table.overrule("add-monster", monster="giant-rat").attack("ada", "Giant Rat", HIGH)
    assert (table.asks, table.state.loot) == (("challenge", "bo"), ())
    assert table.do("try", "bo", "0").roll(HIGH).prompt.kind == "treasure"


def test_a_rat_in_a_room_that_was_failed_wins_nothing_either():
    table = outing(CLIFF).do("try", "ada", "0").roll(LOW)
    table.overrule("add-monster", monster="giant-rat").attack("ada", "Giant Rat", HIGH)
    assert (table.prompt.kind, "Over!" in table.story) == ("way-on", False)


def test_running_from_the_rat_does_not_fail_the_challenge():
    table = outing(CLIFF).overrule("add-monster", monster="giant-rat").do("run-away")
    assert table["ada"].wounds == 4
    assert table.do("go", at="0").attack("ada", "Giant Rat", HIGH).prompt.kind == "challenge"


@pytest.mark.parametrize(("faces", "left"), [((3, 3, 1), 2), ((8, 6, 8), 1)])
def test_a_child_leaves_and_comes_back_and_the_monsters_stay_as_they_were(faces, left):
    table = outing(GOBLINS).do("fight", "ada").attack("ada", "foe-1-2", *faces)
    table.overrule("leave", hero="bo").overrule("return")
    assert [foe.hearts for foe in table.board.foes] == [3, left]


def test_a_beaten_monster_stays_beaten_and_leaving_wins_no_fight():
    scene = {"monsters": [{"monster": "goblin", "count": [1, 2]}]}
    for beaten, hearts in (("foe-1-1", [0, 1]), ("foe-1-2", [1, 0])):
        table = outing(scene).do("fight", "ada").attack("ada", beaten, HIGH)
        assert table.overrule("leave", hero="bo").state.fight
        assert [foe.hearts for foe in table.overrule("return").board.foes] == hearts


@pytest.mark.parametrize(
    ("skill", "names"), [("arcana", "Intellect Arcana"), ("ranged", "Agility Ranged")]
)
def test_a_called_roll_takes_the_skills_own_stat(skill, names):
    table = outing(ORC, weapon_skill="melee-and-ranged")
    form = next(one for one in HOST.overrides(table.state, table.library) if one.id == "call-roll")
    assert form.fields[2].options[0][0] == ""
    table.overrule("call-roll", hero="ada", skill=skill)
    assert " ".join(HOST.word_roll(table.state, table.prompt).die_names) == names


def test_a_mace_through_a_ghost_is_no_hit():
    table = outing({"monsters": [{"monster": "ghost"}]}, heroes=party(bo="cleric"))
    words = HOST.word_roll(table.do("fight", "bo").attack("bo", "Ghost").state, table.prompt)
    assert (words.results["success"], "success" in words.successes) == ("No effect", False)


def test_a_twist_that_is_called_help_does_not_stand_for_a_friends_help():
    effect = {"change": "die", "die": "d4", "trigger": "fight-starts", "target": "party"}
    table = outing({**ORC, "twists": [{"name": "Help", "effects": [effect]}]}).do("fight", "ada")
    assert table.offered("help")
