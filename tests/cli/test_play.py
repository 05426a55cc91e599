import io
import json

import pytest

from quickdelve.app.campaigns import listing
from quickdelve.app.play.screen import look


@pytest.fixture
def typing(command, monkeypatch):
    def play(lines, *arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        code, out, _ = command("play", "--campaign", "Bob [/b]", "--seed", 1, *arguments)
        assert code == 0
        return " ".join(out.split()), look(listing.named("Bob [/b]").id)

    return play


@pytest.mark.parametrize("game", ["rocket", "simple"])
def test_the_same_seed_in_an_empty_folder_tells_the_same_story(
    command, monkeypatch, tmp_path, game
):
    _, first, _ = command("play", game, "--auto", "--json", "--seed", 7)
    monkeypatch.setenv("QUICKDELVE_DATA", str(tmp_path / "other"))
    _, second, _ = command("play", game, "--auto", "--json", "--seed", 7)
    told = json.loads(first)
    assert first == second
    assert (told["game"], told["seed"]) == (game, 7)
    assert told["outcome"] in ("won", "lost", "fled")
    assert min(told["decisions"], told["rolls"]) > 0
    assert told["scenes"][0]["text"] in told["story"]


def test_a_known_campaign_starts_its_next_adventure(command):
    for _ in range(2):
        command("play", "--auto", "--campaign", "Friday", "--rooms", 3, "--seed", 1)
    listed = json.loads(command("campaigns", "--json")[1])
    assert listed == [{"name": "Friday", "game": "rocket", "adventures": 2}]


def test_quitting_in_the_middle_of_a_roll_resumes_there(typing):
    _, first = typing([], "--real-dice")
    out, second = typing(["9", "x", "6"])
    assert first.dice == (6,)
    assert "A d6 cannot show 9" in out
    assert "A face must be a whole number, not `x`" in out
    assert second.board.dungeon.drawn == 4


def test_enter_takes_the_suggestion_and_undo_takes_it_back(typing):
    out, screen = typing(["", "u", "99", "m"])
    assert (screen.campaign.cursor, screen.can_redo) == (1, True)
    assert "`99` is not on the list" in out
    assert "@ party" in out


def test_notes_stay_text(typing):
    out, screen = typing(["n [/b] \x1b[2J boo", "s"])
    assert "[/b] \ufffd[2J boo" in out
    assert screen.chapter.entries[-1].text == "[/b] \x1b[2J boo"


def test_an_oracle_reaches_the_journal_only_if_wanted(typing):
    _, screen = typing(["t", "3", "Rain?", "", "n", "t", "3", "Snow?", "", "y"])
    assert [one.title for one in screen.chapter.entries if one.kind == "oracle"] == ["Snow?"]


def test_every_aside_can_be_opened_and_left(typing):
    out, screen = typing(["?", "p", "g", "o", "", "w", "", "a", "", "t", "", "s the", "d", "q", ""])
    assert screen.campaign.cursor == 1
    assert screen.settings.real_dice
    assert "Reroll this room" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["rockit"], "did you mean `rocket`"),
        (["--party", "warrior,wizzard"], "did you mean `wizard`"),
        (["--party", ",".join(["thief"] * 7)], "6"),
        (["--rooms", 13], "3 to 12 rooms"),
        (["--difficulty", "mean"], "gentle"),
        (["--rule", "charm"], "needs a value"),
        (["--rule", "charm=never"], "works or not-bosses"),
        (["--rule", "chram=works"], "did you mean `charm`"),
        (["simple", "--adventure", "nope"], "`nope`"),
    ],
)
def test_a_mistake_exits_2_names_its_cause_and_saves_nothing(command, arguments, cause):
    code, out, err = command("play", "--auto", *arguments)
    assert (code, out) == (2, "")
    assert cause in err
    assert listing.list_campaigns() == []


def test_a_campaign_is_renamed_copied_deleted_and_restored(command):
    command("play", "--auto", "--campaign", "A", "--rooms", 3, "--seed", 1)
    for arguments in ["rename", "a", "B"], ["copy", "B"], ["delete", "B"]:
        assert command("campaigns", *arguments)[0] == 0
    assert [one.name for one in listing.list_campaigns()] == ["B 2"]
    command("campaigns", "restore", "B")
    assert {one.name for one in listing.list_campaigns()} == {"B", "B 2"}


def test_the_oracles_answer_from_the_command_line(command):
    assert command("oracle", "Rain?", "--odds", "likely", "--seed", 1)[1][:2] in ("Ye", "No")
    assert "tea" in command("oracle", "tea", "more tea", "--seed", 1)[1]
    assert len(json.loads(command("story-dice", "--count", 5, "--json")[1])) == 5
    assert command("oracle", "--odds", "sure")[0] == 2


def test_a_slip_in_a_form_loses_nothing_typed_before_it(typing):
    out, screen = typing(["o", "3", "The Loft", "Bats, mostly.", "bat", "1", "many", "2"])
    assert "`bat` is not on the list" in out
    assert "must be a whole number, not `many`" in out
    assert (screen.board.scene.text, len(screen.board.foes)) == ("Bats, mostly.", 2)


def test_words_that_were_set_aside_come_back(typing):
    _, screen = typing(["", "n Mine.", "u", "", "b", "1"])
    assert (screen.chapter.entries[-1].text, screen.set_aside) == ("Mine.", 0)
