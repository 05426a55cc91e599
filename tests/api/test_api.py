import json
import subprocess
import sys
from dataclasses import asdict, fields, is_dataclass
from pathlib import Path

import pytest

import quickdelve
from quickdelve import QuickdelveError, load_scenario, play, simulate, solve

FIGHTS = {
    "rocket": 'game = "rocket"\nheroes = ["warrior", "wizard"]\nfoes = ["ogre"]\n',
    "simple": 'game = "simple"\nheroes = ["fighter"]\nfoes = ["lizardfolk-warrior"]\n',
}
either_game = pytest.mark.parametrize("game", FIGHTS)


def obedient(position):
    return position.suggested


def plain_blows(position):
    return next(option for option in position.options if option.verb in ("melee", "attack"))


def test_importing_costs_nothing_and_dice_do_not_load_the_games():
    script = """
import sys, quickdelve
print([name for name in sys.modules if name.startswith("quickdelve")])
quickdelve.roll("d6")
print("pydantic" in sys.modules)
"""
    lines = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert lines == ["['quickdelve']", "False"]


def test_no_subpackage_can_take_a_public_name():
    inside = {path.stem for path in Path(quickdelve.__file__).parent.iterdir()}
    assert not inside & {*quickdelve.__all__}
    assert all(getattr(quickdelve, name).__doc__ for name in dir(quickdelve))
    assert not hasattr(quickdelve, "staged")


def test_a_roll_is_the_commands_roll(command):
    printed = json.loads(command("roll", "4d6kh3", "--seed", 5, "--json")[1])
    rolled = quickdelve.roll("4d6kh3", seed=5)
    assert (rolled.total, [*rolled.dice]) == (printed["total"], printed["dice"])


@either_game
def test_a_file_or_its_text_gives_the_commands_figures(game, command, tmp_path):
    (path := tmp_path / "fight.toml").write_text(FIGHTS[game], "utf-8-sig")
    printed = json.loads(command("lab", "fight", path, "--json")[1])
    found = solve(path)
    assert json.loads(json.dumps(asdict(found))).items() <= printed.items()
    assert found == solve(str(path)) == solve(load_scenario(path.read_text("utf-8")))


@either_game
def test_a_tactic_of_ones_own_gets_the_odds_of_the_built_in_one_that_it_imitates(game):
    assert solve(FIGHTS[game], obedient).win == pytest.approx(solve(FIGHTS[game]).win)
    own, in_order = solve(FIGHTS[game], plain_blows), solve(FIGHTS[game] + 'tactics = "in-order"')
    assert (own.win, own.rolls) == pytest.approx((in_order.win, in_order.rolls))
    estimate = simulate(FIGHTS[game], plain_blows, trials=3000, seed=1)
    assert abs(estimate.win - own.win) <= estimate.error


def test_a_tactic_replaces_best_play_without_a_warning():
    best = FIGHTS["rocket"] + 'tactics = "best"'
    own = solve(best, plain_blows)
    assert own.win < solve(best).win
    assert own.warnings == ()


def only_public(value):
    if is_dataclass(value):
        public = type(value) is getattr(quickdelve, type(value).__name__)
        return public and all(only_public(getattr(value, one.name)) for one in fields(value))
    if type(value) in (tuple, dict):
        return all(map(only_public, value.values() if type(value) is dict else value))
    return type(value) in (str, int, float, type(None))


@pytest.mark.parametrize("what", [*FIGHTS, *FIGHTS.values()])
def test_play_is_seeded_shows_only_plain_things_and_saves_nothing(what, data_folder):
    seen = []

    def watchful(position):
        seen.append(position)
        return position.suggested

    played = play(what, watchful, seed=2)
    assert played == play(what, seed=2)
    assert played.outcome in ("won", "lost", "fled") and played.rolls >= played.rounds > 0
    assert seen and all(map(only_public, {*seen, played}))
    assert all(one.suggested in one.options and len(one.options) > 1 for one in seen)
    assert not data_folder.exists()


def test_a_position_shows_wounds_as_they_are_dealt():
    hearts = []

    def counting(position):
        hearts.append(position.foes[0].hearts)
        return plain_blows(position)

    dummy = "{ attack = 2, defense = 5, wounds = 6 }"
    fight = FIGHTS["simple"].replace('"lizardfolk-warrior"', dummy)
    assert play(fight, counting, seed=3).outcome == "won"
    assert hearts == sorted(hearts, reverse=True) and hearts[0] > hearts[-1]


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        (lambda: quickdelve.roll("2x"), "Cannot read the dice"),
        (lambda: load_scenario("nowhere.toml"), "nowhere.toml"),
        (lambda: load_scenario(FIGHTS["rocket"].replace("ogre", "ogr")), "did you mean `ogre`"),
        (lambda: simulate(FIGHTS["rocket"], trials=0), "trials"),
        (lambda: solve(FIGHTS["rocket"], lambda position: None), "must return one of"),
        (lambda: play(FIGHTS["rocket"], rooms=3), "for an adventure"),
        (lambda: play("rocket", party=["warior"]), "did you mean `warrior`"),
        (lambda: play("rocket", rules={"charm": "never"}), "charm"),
        (lambda: play("simple", difficulty="easy"), "difficulty"),
    ],
)
def test_a_mistake_names_its_cause(mistake, said):
    with pytest.raises(QuickdelveError, match=said):
        mistake()
