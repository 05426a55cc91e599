import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quickdelve.app.homebrew.libraries import library_of
from quickdelve.app.homebrew.packs import Pack, installed, packs_folder, save_pack
from quickdelve.app.homebrew.starting import example_pack
from quickdelve.games.registry import GAMES, host_of

TOAD = """[pack]
game = "simple"

[[monsters]]
name = "Cave Toad"
attack = 7
defense = 5
wounds = 2
"""

REUNION = """[[scenes]]
name = "Reunion"
text = "It is {name}!"
recalls = "friend"

[[adventures]]
name = "Outing"
text = "Off we go."
scenes = ["reunion"]
"""

BROKEN = """[pack]
game = "simple"

[[monsters]]
name = "Toad"
attack = true
Defence = 99
wounds = 2
specials = [
  "grab",  # "a comment" with [brackets]
  "regen",
]
colour = "green"

[[scenes]]
name = "Pond"
text = '''
[[scenes]]
'''
picture = "../pond.png"

[[scenes.monsters]]
monster = "toad"

[[scenes.monsters]]
monster = "giant-rta"

[[monstres]]
"""


def monsters(**options):
    return library_of("simple", **options).section("monsters")


@pytest.mark.parametrize("game", GAMES)
def test_a_new_pack_works_as_it_is(command, game):
    assert command("pack", "new", 'Zoë\'s "Pack"', "--game", game)[0] == 0
    assert command("pack", "check")[::2] == (0, "")
    listed = json.loads(command("content", game, "monsters", "--json")[1])
    assert [one["pack"] for one in listed if one["pack"]] == ["zoes-pack"]
    assert command("pack", "new", "Zoës pack")[0] == 2


def test_check_reports_every_problem_with_its_line_field_and_cure(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("p.toml").write_text(BROKEN)
    code, _, err = command("pack", "check", "p.toml")
    assert code == 2
    expected = [
        "line 6, monsters.0.attack: must be a whole number, not `true`",
        "line 7, monsters.0.defense: must be at most 30",
        "line 11, monsters.0.specials.1: no special `regen`; did you mean `regenerate`?",
        "line 13, monsters.0.colour: no field `colour`",
        "line 20, scenes.0.picture: `../pond.png` is not a picture",
        "line 26, scenes.0.monsters.1.monster: no monster `giant-rta`; did you mean `giant-rat`?",
        "line 28, monstres: no section `monstres`; did you mean `monsters`?",
    ]
    for line, start in zip(err.splitlines(), expected, strict=True):
        assert line.startswith(f"p.toml, {start}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TOAD.replace('"Cave Toad"', "“Cave Toad”"), "use straight quotes"),
        (TOAD.replace("[[monsters]]", "[monsters]"), "in double brackets"),
        (TOAD.replace("simple", "simpel"), "did you mean `simple`?"),
        (TOAD.replace('game = "simple"', ""), "no game is named"),
        (TOAD + "defence = 6", "`defence` and `defense` are the same field"),
        (TOAD + TOAD.partition("\n\n")[2], "another monster has the id `cave-toad`"),
        (TOAD + REUNION, "`reunion` recalls someone"),
        ("a = " + "[" * 5000 + "]" * 5000, "nests more than 30 deep"),
    ],
    ids=range(8),
)
def test_a_slip_of_the_hand_is_explained(text, cause):
    (problem,) = Pack("p", "p.toml", text).problems
    assert cause in problem.message


def test_keys_and_words_are_read_in_any_case_and_spelling():
    typed = TOAD.replace("defense = 5", 'Defence = "+5"').replace(
        "wounds = 2", '"Hit Points" = 2.0'
    )
    typed = (
        typed.replace("[pack]", "[Pack]").replace("simple", "Simple") + 'Special = "Wild Attack"'
    )
    clean = Pack("p", "p", TOAD + 'specials = ["wild-attack"]').sound()
    assert Pack("p", "p", typed).definitions == clean.definitions


def test_the_library_follows_the_files_and_a_campaigns_choice():
    assert library_of("simple") is host_of("simple").bundled()
    save_pack("pond", TOAD)
    assert library_of("simple") is library_of("simple")
    assert "cave-toad" not in monsters(without=["pond"])
    assert "cave-toad" not in library_of("rocket").section("monsters")
    save_pack("pond", TOAD.replace("attack = 7", "attack = 9"))
    assert monsters()["cave-toad"].attack == 9


def test_a_broken_pack_is_passed_over_and_pointed_out(command):
    save_pack("pond", TOAD)
    save_pack("broken", BROKEN)
    (packs_folder() / "junk.toml").write_bytes(b"\0\1\2\0\0")
    assert "cave-toad" in monsters()
    code, out, err = command("content", "simple", "monsters")
    assert (code, "cave-toad" in out, "`broken`" in err, "`junk`" in err) == (0, True, True, True)
    listed = json.loads(command("pack", "list", "--json")[1])
    assert [bool(one["problems"]) for one in listed] == [True, True, False]


def test_a_removed_pack_can_be_brought_back(command):
    save_pack("pond", TOAD)
    _, out, _ = command("pack", "remove", "pond")
    assert installed() == []
    assert command("import", out.partition("import ")[2].strip())[0] == 0
    assert [(pack.id, pack.text) for pack in installed()] == [("pond", TOAD)]


def test_a_pack_id_is_never_a_path(command, data_folder):
    assert command("pack", "new", "../outside")[0] == 0
    assert [path.relative_to(data_folder) for path in data_folder.parent.rglob("*.toml")] == [
        Path("packs/outside.toml")
    ]


VALUES = ["1", "-99", "1.5", "nan", '""', '"x"', "[]", "[[1]]", "{}", "[{}]", "true", "1979-05-27"]


@given(st.sampled_from(GAMES), st.data())
def test_any_damage_to_a_pack_gives_definitions_or_placed_problems(game, data):
    lines = [line for line in example_pack("P", game).text.split("\n") if line[:1] not in "#"]
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(lines) - 1))
        key = lines[at].partition("=")[0].strip("[]")
        changes = ["", lines[at][:-3], lines[at - 1], *(f"{key} = {value}" for value in VALUES)]
        lines[at] = data.draw(st.sampled_from(changes))
    pack = Pack("p", "p.toml", "\n".join(lines))
    assert bool(pack.problems) != bool(pack.definitions)
    assert all(problem.line or problem.field == "pack.game" for problem in pack.problems)


@pytest.mark.parametrize(
    ("game", "stats"), [("rocket", "fight = 1"), ("simple", "attack = 6\ndefense = 5\nwounds = 1")]
)
def test_a_monster_that_no_scene_names_turns_up_in_generated_adventures(command, game, stats):
    save_pack("ours", f'[pack]\ngame = "{game}"\n[[monsters]]\nname = "Quaggle"\n{stats}')
    play = ("play", game, "--adventure", "generated", "--auto", "--json", "--seed")
    assert any("quaggle" in command(*play, seed)[1].lower() for seed in range(6))
