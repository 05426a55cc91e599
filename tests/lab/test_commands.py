"""`quickdelve lab`, as a user types it."""

import csv
import json
from xml.etree import ElementTree

import pytest
from pytest import approx

from quickdelve.app.lab import answers, dungeons
from quickdelve.app.lab.scenarios import read_scenario, scenario_from
from quickdelve.app.lab.spreadsheet import sheet
from tests.support.known_fights import KNOWN

TOAD = """game = "simple"
tactics = "in-order"
heroes = [{ name = "Zoë [/b]", might = "d8", weapon = "d6" }]
foes = [
  { attack = 7, defense = 5, wounds = 1 },
]
"""


@pytest.fixture
def written(tmp_path):
    def write(text=TOAD, encoding="utf-8"):
        (tmp_path / "toad.toml").write_bytes(text.encode(encoding))
        return tmp_path / "toad.toml"

    return write


@pytest.fixture
def figures(command):
    def ask(*arguments):
        code, out, err = command("lab", *arguments, "--json")
        assert (code, err) == (0, "")
        return json.loads(out)

    return ask


@pytest.fixture
def swept(command, written, tmp_path):
    def sweep(*arguments, text=TOAD):
        code, _, err = command("lab", "sweep", written(text), *arguments, "-o", tmp_path / "o.csv")
        assert (code, err) == (0, "")
        return list(csv.DictReader((tmp_path / "o.csv").read_text("utf-8-sig").splitlines()))

    return sweep


def test_a_fight_prints_the_promised_keys(figures, written):
    found = figures("fight", written(scenario_from(KNOWN["two lizardfolk"].data).text()))
    assert (found["method"], found["error"] <= 1e-6) == ("exact", True)
    assert [found[key] for key in ("win", "stalemate", "rounds", "rolls", "minutes")] == approx(
        [1, 0, 2.029366094, 5.643927926, 5.643927926 / 3], abs=1e-6
    )


def test_the_time_for_a_roll_can_be_changed(figures, written):
    found = figures("fight", written(), "--seconds-per-roll", 60)
    assert found["minutes"] == approx(found["rolls"])


def test_the_same_seed_gives_the_same_estimate(figures, written):
    first, again, other = (
        figures("fight", written(), "--trials", 900, "--seed", seed) for seed in (1, 1, -2)
    )
    assert (first["method"], first["trials"]) == ("estimate", 900)
    assert first == again
    assert first["by_rolls"] != other["by_rolls"]


def test_the_report_names_who_falls_and_what_was_assumed(command, written):
    _, out, _ = command("lab", "fight", written())
    assert "Who falls  Zoë [/b] under 0.1%" in out
    assert "A roll takes 20 seconds" in out


def test_the_plot_has_bars_and_no_script(command, written, tmp_path):
    assert command("lab", "fight", written(), "--plot", tmp_path / "odds.svg")[0] == 0
    parts = list(ElementTree.parse(tmp_path / "odds.svg").iter())
    assert sum("rect" in part.get("class", "") for part in parts) > 6
    assert not [part for part in parts if part.tag.endswith("script")]


def test_best_play_that_is_too_large_says_what_was_played_instead():
    found = answers.answer(scenario_from(KNOWN["ogre"].data), budget=200)
    assert (found.figures()["method"], found.figures()["tactics"]) == ("estimate", "suggested")
    assert any("Best play is too large" in warning for warning in found.warnings())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(figures, written, encoding):
    found = figures("fight", written(TOAD.replace("\n", "\r\n"), encoding))
    assert found["heroes"] == ["Zoë [/b]"]
    assert found["win"] == figures("fight", written())["win"]


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("wounds = 1", 'wounds = 1, specials = ["regen"]', "line 5, foes.0.specials.0: no special"),
        ("defense = 5", "defnse = 5", "did you mean `defense`?"),
        ("wounds = 1", "wounds = 0", "line 5, foes.0.wounds: must be at least 1"),
        ("{ attack = 7, defense = 5, wounds = 1 }", '"lizardfolk"', "`lizardfolk-"),
        ("{ attack = 7, defense = 5, wounds = 1 },", "", "foes: needs at least 1"),
        ('"simple"', '"simpel"', "line 1, game: no game `simpel`; did you mean `simple`?"),
        ('game = "simple"', "", "game: is missing"),
        ('"d8"', "d8", "line 3"),
        ("attack = 7, defense = 5, ", "", "line 5, foes.0: needs `attack` and `defense`"),
        (
            "},\n]",
            "},\n]\n[rules]\nhero_wounds = 0",
            "line 8, rules.hero_wounds: must be one of 1,",
        ),
        ("},\n]", '},\n]\n[rules]\ntactics = "best"', "line 8, rules.tactics: `tactics` does not"),
    ],
)
def test_a_mistake_in_the_file_is_named_with_its_place(command, written, right, wrong, said):
    code, out, err = command("lab", "fight", written(TOAD.replace(right, wrong)))
    assert (code, out) == (2, "")
    assert "toad.toml" in err
    assert said in err


def test_a_scenario_typed_loosely_reads_the_same():
    tidy = TOAD.replace("wounds = 1", 'wounds = 1, specials = ["grab", "wild-attack"]')
    loose = TOAD.replace("wounds = 1", '"Hit Points" = "+1", Specials = "Grab, Wild Attack"')
    assert read_scenario(loose.replace('"d8"', '"1D8"')).model == read_scenario(tidy).model


def test_a_wrong_house_rule_is_listed_with_the_other_mistakes(command, written):
    text = 'game = "rocket"\nheroes = ["wizrd"]\nfoes = ["orc"]\n[rules]\ncharme = "works"'
    err = command("lab", "fight", written(text))[2]
    assert ("line 2, heroes.0" in err, "line 5, rules.charme" in err) == (True, True)


def test_a_scenario_copied_with_its_markdown_fences_reads_the_same():
    assert read_scenario(f"```toml\n{TOAD}```\n") == read_scenario(TOAD)


@pytest.mark.parametrize("name", KNOWN)
def test_a_scenario_survives_being_written_out(name):
    scenario = scenario_from(KNOWN[name].data)
    assert read_scenario(scenario.text()).model == scenario.model


def test_a_sweep_has_a_row_for_each_mix_and_each_is_that_fight(swept, figures, written):
    rows = swept("--vary", "foes.0.defense=5..7", "--vary", "heroes.*.might=d6,d8", "--jobs", 1)
    assert [(row["foes.0.defense"], row["heroes.*.might"]) for row in rows] == [
        (defense, might) for defense in "567" for might in ("d6", "d8")
    ]
    alone = figures("fight", written(TOAD.replace("defense = 5", "defense = 7")))
    assert float(rows[-1]["rolls"]) == approx(alone["rolls"])


def test_a_sweep_can_change_a_foe_given_by_id_and_the_number_of_foes(swept):
    text = TOAD.replace("{ attack = 7, defense = 5, wounds = 1 }", '"lizardfolk-warrior"')
    varied = "--vary", "foes.*.wounds=1", "--vary", "foes.count=1..2", "--jobs", 1
    assert swept(*varied, text=text) == swept(*varied)


def test_one_core_two_cores_and_a_cluster_give_the_same_figures(swept, figures):
    from distributed import LocalCluster

    asked = "--vary", "foes.0.defense=5..9", "--trials", 500, "--seed", 7
    alone = swept(*asked, "--jobs", 1)
    assert swept(*asked, "--jobs", 2) == alone
    loopback = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, processes=False, **loopback) as cluster:
        assert swept(*asked, "--scheduler", cluster.scheduler_address) == alone
        for adventures in (
            ("rank", "simple", "talents", "--only", "cleave", "--level", 1, "--trials", 2),
            ("compare", "rocket", "--other-rule", "charm=not-bosses", "--trials", 2),
        ):
            there = figures(*adventures, "--scheduler", cluster.scheduler_address)
            assert there == figures(*adventures, "--jobs", 1)


@pytest.mark.parametrize(
    ("vary", "said"),
    [
        ("foes.0.defense", "write a place and its values"),
        ("foes.3.defense=5..9", "there is no `3` in that list"),
        ("foes.0.defnse=5..9", "did you mean `defense`?"),
        ("foes.0.defense=5..x", "is not a range"),
        ("foes.0.defense=1..99999999", "too long"),
        ("foes.0.defense=0..2", "With foes.0.defense=0, foes.0.defense: must be at least 1"),
        ("rules.monster_rolls=static,oposed", "did you mean `opposed`?"),
        ("game=rocket", "within one game"),
    ],
)
def test_a_bad_sweep_is_refused_before_it_starts(command, written, tmp_path, vary, said):
    code, _, err = command("lab", "sweep", written(), "--vary", vary, "-o", tmp_path / "o.csv")
    assert (code, (tmp_path / "o.csv").exists()) == (2, False)
    assert said in err


def test_a_sweep_never_writes_over_its_scenario(command, written):
    file = written()
    assert command("lab", "sweep", file, "--vary", "foes.0.wounds=1", "-o", file)[0] == 2
    assert file.read_text("utf-8") == TOAD


def test_text_stays_text_in_a_spreadsheet_and_numbers_stay_numbers():
    found = answers.answer(read_scenario(TOAD))
    written = sheet(["name", "fight"], [(("=1+Zoë", -1), found)])
    assert written.startswith(b"\xef\xbb\xbf")
    assert written.decode().splitlines()[1].startswith("'=1+Zoë,-1,exact,")


def test_ctrl_c_stops_quietly(command, written, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(answers, "answer", interrupted)
    assert command("lab", "fight", written()) == (130, "", "Stopped. Nothing was written.\n")


@pytest.mark.parametrize("game", ["rocket", "simple"])
def test_whole_adventures_end_and_leave_nothing_behind(figures, game, data_folder):
    found = figures("dungeon", game, "--trials", 4, "--rooms", 3, "--seed", 5)
    assert found["win"] + found["lose"] + found["fled"] == approx(1)
    assert 1 <= found["rooms"] <= 3
    assert found["minutes"] == approx(found["rolls"] / 3)
    assert not list(data_folder.rglob("*.*"))


def test_adventures_come_out_the_same_on_two_cores(figures, monkeypatch):
    monkeypatch.setattr(dungeons, "_ADVENTURES_A_PIECE", 2)
    asked = "dungeon", "rocket", "--party", "Knight, thief", "--rooms", 3, "--trials", 5
    assert figures(*asked, "--jobs", 2) == figures(*asked, "--jobs", 1)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["rockit"], "did you mean `rocket`?"),
        (["rocket", "--party", "warior"], "did you mean `warrior`?"),
        (["rocket", "--difficulty", "brutl"], "did you mean `brutal`?"),
        (["rocket", "--rooms", 40], "3 to 12 rooms"),
        (["rocket", "--trials", 0], "from 1 to"),
        (["rocket", "--trials", 10**9], "1,000,000 adventures at most"),
        (["rocket", "--rule", "charm=off"], "works or not-bosses"),
    ],
)
def test_a_bad_dungeon_is_refused(command, arguments, said):
    code, _, err = command("lab", "dungeon", *arguments)
    assert code == 2
    assert said in err
