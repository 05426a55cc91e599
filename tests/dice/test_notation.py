import json
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quickdelve.dice.expressions import Die
from quickdelve.dice.notation import parse
from quickdelve.dice.odds import odds_of
from quickdelve.errors import IllegalError, MalformedError, QuickdelveError


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2d6+1", [3, 4], 8),
        (" D8 + d6 − 2 ", [8, 1], 7),
        ("4d6kh3", [1, 5, 3, 6], 14),
        ("4d6dl", [1, 5, 3, 6], 14),
        ("4d6kl2", [1, 5, 3, 6], 4),
        ("4d6dh1", [1, 5, 3, 6], 9),
        ("{d8,d6,d4}kh2", [2, 6, 4], 10),
        ("(1d8, 1d6, 1d4) KH 2", [2, 6, 4], 10),
        ("{2d6,d8}kh2", [6, 5, 1], 11),
        ("d%", [100], 100),
        ("d66", [3, 5], 35),
        ("2d6!", [6, 6, 1, 4], 17),
        ("2d6r1", [1, 1, 3, 4], 7),
        ("2d6ro1", [1, 1, 4], 5),
        ("3d6r1kh2", [1, 2, 5, 4], 9),
        ("4dF", [1, 2, 3, 3], 1),
        ("{d8+d6+d4}kh2", [2, 6, 4], 10),
        ("2d6x10-d4", [1, 2, 4], 26),
    ],
)
def test_faces_come_to_a_total(text, faces, total):
    assert parse(text).read(faces).total == total


@pytest.mark.parametrize(
    ("text", "mean"),
    [
        ("(1d4+1d6)kh1", 6),
        ("1d6 + -1", 2.5),
        ("4*1d6", 14),
        ("(1d6+2)*10", 55),
        ("1d6/2", 1.5),
        ("4d6d1", 12.245),
        ("d00", 50.5),
        ("4dF", 0),
        ("1d6!", 4.2),
        ("2d6r1", 8),
        ("2d6ro1", 7.833),
    ],
)
def test_other_programs_notation_has_their_means(text, mean):
    assert float(odds_of(parse(text)).mean) == pytest.approx(mean, abs=0.001)


def test_each_die_says_whether_it_was_kept():
    dice = parse("{d8,d6,d4}kh2").read([2, 6, 4]).dice
    assert dice == (Die(8, 2, False), Die(6, 6, True), Die(4, 4, True))


@pytest.mark.parametrize(
    "text",
    [
        "2d6+1",
        "3d4-d6",
        "4d4kh3",
        "3d6dh",
        "{d8,d6,d4}kh2",
        "{d8,2d4}kl2+d2",
        "d66",
        "2d4*3",
        "7",
        "(d4+d6)/3*d2",
        "3dFkh2",
        "-d4*2",
    ],
)
def test_the_odds_are_those_of_every_way_the_dice_can_fall(text):
    expression = parse(text)
    falls = product(*(range(1, sides + 1) for sides in expression.sides))
    assert odds_of(expression).ways == Counter(expression.read(list(one)).total for one in falls)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "a die is missing"),
        ("2d6+", "a die is missing"),
        ("2d6 1", "need a + or a -"),
        ("d6?", "`?` cannot follow `d6`"),
        ("d6!!", "`!!` is compounding dice, which is not supported"),
        ("5d10>=8", "is counting successes, which"),
        ("2d6r<3", "rerolling a range"),
        ("floor(d6/2)", "is a function"),
        ("d20+@str", "is a variable"),
        ("4d6!kh3", "exploding dice is not supported"),
        ("(d8+d6+d4)kh2", "put commas between the dice"),
        ("(d6+1", "a bracket is left open"),
        ("d6/0", "divide by 1 to"),
        ("6/d6", "anything but a number"),
        ("d1!", "for ever"),
        ("d0", "1 to 1,000,000 sides"),
        ("0d6", "at least one die"),
        ("2d6kh3", "must keep from 1 to 2"),
        ("{d6,d66}kh1", "plain dice"),
        ("999999999999d6", "at most 1,000 dice"),
        ("600d6+600d6", "at most 1,000 dice"),
        ("d6+" * 100 + "1", "at most 200 characters"),
    ],
)
def test_a_bad_expression_is_refused_with_its_cause(text, cause):
    with pytest.raises(MalformedError) as refused:
        parse(text)
    assert cause in str(refused.value)


@pytest.mark.parametrize(
    "text", ["1000d1000", "2d1000kh1", "500d20kh250", "d1000000", "300d666", "200d100!"]
)
def test_odds_that_would_take_long_are_refused_but_the_dice_still_roll(text):
    assert parse(text).roll(Random(1)).total >= 1
    with pytest.raises(IllegalError, match="too many outcomes"):
        odds_of(parse(text))


PIECES = ["d", "2", "6", "0", "%", "+", "-", "*", "kh", "dl", "{", "}", ",", " ", "d4", "3d6", "٣"]
PIECES += ["(", ")", "/", "!", "r1", "ro2", "dF"]


@given(st.lists(st.sampled_from(PIECES), max_size=6).map("".join) | st.text(max_size=12))
def test_any_text_rolls_within_its_odds_or_is_refused(text):
    try:
        expression = parse(text)
        assert expression.roll(Random(0)).total in odds_of(expression).ways
    except QuickdelveError as error:
        assert "Try 2d6+1" in str(error) or "Use fewer" in str(error)


def test_the_commands_print_json(command):
    _, out, _ = command("roll", "2d6", "+", "1", "--seed", 4, "--json")
    rolled = json.loads(out)
    assert rolled["total"] == sum(rolled["dice"]) + 1
    assert command("roll", "2d6+1", "--seed", 4, "--json")[1] == out
    odds = json.loads(command("odds", "2d6", "--at-least", 7, "--json")[1])
    assert (odds["probability"], odds["mean"]) == ("7/12", 7)
    assert sum(map(Fraction, odds["distribution"].values())) == 1
    assert command("roll", "2x")[0] == 2


def test_rolling_a_die_loads_nothing_heavy():
    script = (
        "import sys, atexit; atexit.register(lambda: print(*sys.modules));"
        "from quickdelve.cli.main import run; run(['roll', 'd6'])"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "quickdelve.dice.notation" in loaded
    assert not {"pydantic", "icepool", "rich", "numpy"} & set(loaded.split())
