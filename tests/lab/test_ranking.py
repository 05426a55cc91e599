"""Whole adventures: who did what, two versions on the same luck, and rankings."""

import json
from collections import Counter

import pytest
from pytest import approx

from quickdelve.app.homebrew.packs import save_pack
from quickdelve.engine import Band, Roll
from quickdelve.lab.luck import Luck

TALENTS = """
[pack]
game = "simple"

[[talents]]
name = "Nothing At All"
class = "fighter"
effects = [{ change = "bonus", amount = 0 }]

[[talents]]
name = "Cannot Miss"
class = "fighter"
effects = [{ change = "bonus", amount = 10, target = "party" }]
"""
OBJECTS = """
[pack]
game = "rocket"

[[objects]]
name = "Sword of Ages"
trigger = "always"
effects = [{ change = "fight", amount = 10 }, { change = "save", amount = 10 }]
"""


@pytest.fixture
def lab(command):
    def ask(*arguments):
        code, out, err = command("lab", *arguments, "--rooms", 3, "--jobs", 1)
        assert (code, err) == (0, "")
        return json.loads(out) if "--json" in arguments else out

    return ask


def test_luck_falls_at_the_true_odds_and_alike_for_a_better_roller():
    weak = Roll("attack", (6, 8), (Band(8, "miss"), Band(14, "hit")))
    strong = weak._replace(modifier=2)
    one, other = Luck("1"), Luck("1")
    other.outcome(Roll("something else", (6,)))
    pairs = Counter((one.outcome(weak), other.outcome(strong)) for _ in range(4000))
    assert ("hit", "miss") not in pairs
    assert pairs["hit", "hit"] / 4000 == approx(float(weak.chance("hit")), abs=0.025)
    assert pairs["miss", "miss"] / 4000 == approx(float(strong.chance("miss")), abs=0.025)


@pytest.mark.parametrize("game", ["rocket", "simple"])
def test_what_the_heroes_did_adds_up(lab, game):
    found = lab("dungeon", game, "--trials", 12, "--json")
    heroes = found["heroes"]
    assert all(hero["rolls"] > 0 for hero in heroes)
    assert sum(hero["rolls"] for hero in heroes) <= found["rolls"]
    assert 0 < sum(hero["taken"] for hero in heroes) <= found["toll"] + 1e-9
    assert sum(hero["dealt"] for hero in heroes) > 1
    assert sum(found["boss_beaten_by"].values()) == approx(1)


def test_charm_beats_no_boss_once_it_is_ruled_out(lab):
    rule = "--other-rule", "charm=not-bosses"
    found = lab("compare", "rocket", *rule, "--trials", 20, "--json")
    assert found["a"]["boss_beaten_by"]["charm"] > 0 == found["b"]["boss_beaten_by"]["charm"]
    assert found["win"] == approx(found["b"]["win"] - found["a"]["win"])


def test_two_versions_that_are_the_same_differ_by_nothing(lab):
    found = lab("compare", "simple", "--other-packs", "none", "--trials", 4, "--json")
    assert (found["win"], found["rolls"], found["toll"], found["a"]) == (0, 0, 0, found["b"])


def test_both_versions_play_at_the_first_ones_level(lab):
    parties = "--party", "warrior,thief", "--other-party", "knight,burglar"
    said = lab("compare", "rocket", *parties, "--trials", 3)
    assert said.startswith("At level 1, B, with Knight for Warrior and Burglar for Thief,")


def test_a_talent_with_no_effect_ranks_at_zero_and_a_strong_one_first(lab):
    save_pack("tried", TALENTS)
    only = "--only", "nothing-at-all,cannot-miss,cleave"
    rows = lab("rank", "simple", "talents", *only, "--level", 2, "--trials", 16, "--json")
    assert rows[0]["id"] == "cannot-miss"
    assert rows[0]["toll"] < -rows[0]["toll_error"]
    idle = next(row for row in rows if row["id"] == "nothing-at-all")
    assert (idle["win"], idle["rolls"], idle["toll"], idle["error"] > 0) == (0, 0, 0, True)


def test_a_strong_object_ranks_first_and_the_sentence_says_so(lab):
    save_pack("tried", OBJECTS)
    only = "--only", "sword-of-ages,talisman-of-antimagic"
    said = lab("rank", "rocket", "objects", *only, "--difficulty", "brutal", "--trials", 20)
    assert said.startswith("At level 1, Sword of Ages is worth +")
    assert "Homebrew in use: Tried." in said


def test_classes_are_set_against_their_mean(lab):
    rows = lab("rank", "simple", "classes", "--trials", 3, "--json")
    assert len(rows) == 5
    assert sum(row["rolls"] for row in rows) == approx(0, abs=1e-9)
    assert [row["worth"] for row in rows] == sorted((row["worth"] for row in rows), reverse=True)


def test_rocket_dungeons_talents_are_its_abilities(lab):
    rows = lab("rank", "rocket", "talents", "--only", "magic,archery", "--trials", 6, "--json")
    assert all(row["mattered"] > 0 for row in rows)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["rank", "simple", "monsters"], "choose from classes, talents, objects"),
        (["rank", "simple", "talents", "--only", "cleve"], "did you mean `cleave`?"),
        (["rank", "rocket", "classes", "--level", 5], "level 1 to 4, not 5"),
        (["rank", "simple", "talents", "--trials", 10**6], "1,000,000 adventures at most"),
        (["compare", "rocket"], "Say how B differs"),
    ],
)
def test_a_bad_question_is_refused(command, arguments, said):
    code, _, err = command("lab", *arguments)
    assert code == 2
    assert said in err


def test_carrying_a_useless_object_changes_nothing_else_that_is_found(lab):
    save_pack("tried", '[pack]\ngame = "simple"\n[[objects]]\nname = "Pebble"\nlevel = 0\n')
    only = "--only", "pebble,heros-cloak"
    cloak, pebble = lab("rank", "simple", "objects", *only, "--trials", 12, "--json")
    assert (pebble["id"], pebble["mattered"]) == ("pebble", 0)
    assert cloak["mattered"] > 0


def test_what_is_retired_is_ranked_only_if_it_is_asked_for(lab):
    asked = "rank", "simple", "objects", "--level", 1, "--trials", 1
    said = lab(*asked)
    assert ("Teddy Bear" in said, "Glowing Sword" in said) == (True, False)
    assert "Glowing Sword (retired)" in lab(*asked, "--only", "glowing-sword")


def test_a_party_out_of_its_depth_is_said_to_be(lab):
    asked = "dungeon", "simple", "--level", 3, "--trials", 1, "--party"
    assert "The party is of level 1, in dungeons of level 3." in lab(*asked, "fighter")
    assert "The party is of level" not in lab(*asked, "fighter:3")
