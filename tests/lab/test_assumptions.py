"""The homebrew behind an answer is shown, can be switched, and may go missing."""

import base64
import json
import tracemalloc
import zlib

import pytest
from pytest import approx

from quickdelve.app.campaigns import listing
from quickdelve.app.homebrew.packs import remove_pack, save_pack
from quickdelve.app.lab import editing, questions
from quickdelve.app.lab.answers import answer
from quickdelve.app.lab.scenarios import scenario_from
from quickdelve.app.play import adventures
from quickdelve.errors import MalformedError
from quickdelve.kit.setup import Recruit, Setup

PACK = """
[pack]
name = "Tough orcs"
game = "rocket"

[[monsters]]
name = "Orc"
fight = 3

[[monsters]]
name = "Grumble"
fight = 2
"""
DUEL = {"game": "rocket", "heroes": ["warrior"], "foes": ["orc"]}


@pytest.fixture
def pack():
    save_pack("tough", PACK)


@pytest.fixture
def campaign(pack):
    party = (Recruit(class_id="warrior"),)
    # On fair, a lone hero is given a breastplate.
    made = adventures.start("rocket", Setup(party=party, difficulty="brutal"), name="Plain", seed=1)
    listing.configure(made, without_packs=("tough",))
    return made


def win(question):
    return answer(question.versions[-1]).odds.win


def link(*plain):
    return base64.urlsafe_b64encode(zlib.compress(json.dumps(plain).encode())).decode()


def test_a_command_names_its_packs_and_can_leave_them_out(campaign, command, tmp_path):
    file = tmp_path / "duel.toml"
    file.write_text(scenario_from(DUEL).text(), "utf-8")

    def asked(*options):
        found = json.loads(command("lab", "fight", file, "--json", *options)[1])
        return found["packs"], found["win"]

    assert "Homebrew in use: Tough orcs." in command("lab", "fight", file)[1]
    assert asked() == asked("--packs", "tough") == (["tough"], approx(2 / 6))
    assert asked("--packs", "none") == asked("--campaign", "Plain") == ([], approx(4 / 6))
    assert "did you mean `tough`?" in command("lab", "fight", file, "--packs", "toug")[2]


def test_the_page_follows_a_campaigns_choice_and_lets_it_be_switched(campaign):
    question = questions.of_campaign(campaign, "orc")
    assert win(question) == approx(4 / 6)
    switched = editing.edited(question, {"A.packs": ["", "tough"]})
    assert win(questions.from_token(switched.token())) == approx(2 / 6)
    assert win(editing.edited(switched, {"A.packs": [""]})) == approx(4 / 6)


def test_the_bundled_questions_use_no_homebrew(pack):
    assert [one.homebrew.ids for one in questions.example("charm").versions] == [(), ()]


def test_a_bookmark_outlives_its_monster(pack):
    token = questions.Question((scenario_from(DUEL | {"foes": ["grumble"]}),)).token()
    remove_pack("tough")
    for _ in range(2):
        question = questions.from_token(token)
        assert win(question) == approx(3 / 6)
        assert "“Grumble” is in none of the packs" in question.versions[0].warnings[0]
        token = editing.edited(question, {}).token()


def test_an_older_bookmark_has_no_copy_so_another_stands_in():
    fight = DUEL | {"heroes": [{"class": "warrior", "item": "lost-sock"}], "foes": ["grumble"]}
    (version,) = questions.from_token(link([fight], "", None, 20)).versions
    assert version.data == DUEL | {"heroes": [{"class": "warrior"}], "foes": ["ogre"]}
    assert len(version.warnings) == 2


@pytest.mark.parametrize(
    ("values", "said"),
    [
        ("0..2", "“1. Orc: HP” cannot be 0: must be at least 1."),
        ("1..31", "That sweep is too long; narrow it to 30 values or fewer."),
        (",", "Give some values to try for “1. Orc: HP”, such as 5..9 or 2,4,8."),
    ],
)
def test_a_sweep_is_refused_in_the_pages_words(values, said):
    with pytest.raises(MalformedError) as refused:
        questions.Question((scenario_from(DUEL),), f"foes.0.hp={values}").checked()
    assert str(refused.value) == said


def test_thousands_of_ranges_are_refused_before_they_are_spelled_out():
    ranges = ",".join(f"{start}0000..{start}9999" for start in range(4000))
    questions.from_token(link([DUEL], "", None, 20))
    tracemalloc.start()
    with pytest.raises(MalformedError, match="too long"):
        questions.from_token(link([DUEL], f"foes.0.hp={ranges}", None, 20))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 10_000_000


def test_a_rocket_heros_level_is_a_promotion():
    promoted = scenario_from(DUEL | {"heroes": [{"class": "knight", "level": 4}]})
    legend = scenario_from(DUEL | {"heroes": ["dragon-warden"]})
    assert promoted.contest().state == legend.contest().state
    with pytest.raises(MalformedError, match="Knight is level 2"):
        scenario_from(DUEL | {"heroes": [{"class": "knight", "level": 1}]})


def test_a_family_heros_level_brings_the_suggested_picks():
    fight = {"game": "simple", "heroes": [{"class": "fighter", "level": 5}], "foes": ["troll"]}
    (hero,) = scenario_from(fight).contest().state.cast.heroes
    assert (hero.level, len(hero.talents)) == (5, 5)
