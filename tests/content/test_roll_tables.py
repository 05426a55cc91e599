from collections import Counter
from random import Random

import pytest

from quickdelve.content.bundled import bundled_tables
from quickdelve.content.roll_tables import Table, draw, survey
from quickdelve.errors import IllegalError


def table(*rows, dice=""):
    return Table(id="t", name="T", dice=dice, rows=rows)


def test_rows_without_ranges_follow_the_dice():
    bell = table("low", "middle", "high", dice="2d2")
    random = Random(3)
    counts = Counter(draw(bell, {}, random).text for _ in range(2000))
    assert counts["middle"] == pytest.approx(1000, abs=70)
    assert counts["low"] == pytest.approx(500, abs=70)


def test_the_app_rolls_past_a_gap_and_real_dice_are_told_of_it():
    holed = table({"roll": "1-2", "text": "a"}, {"roll": 6, "text": "b"}, dice="d6")
    assert {holed.roll_face(Random(seed)) for seed in range(40)} == {1, 2, 6}
    with pytest.raises(IllegalError, match="no row for 4"):
        draw(holed, {}, Random(0), face=4)
    with pytest.raises(IllegalError, match="give 1-6, not 7"):
        draw(holed, {}, Random(0), face=7)


def test_a_table_that_never_ends_is_stopped():
    endless = table("[[t]] and [[t]]")
    with pytest.raises(IllegalError, match="past the limit of 20 deep"):
        draw(endless, {"t": endless}, Random(0))


def test_a_row_beyond_the_dice_is_pointed_out():
    odd = table({"roll": "1+", "text": "a"}, {"roll": 9, "text": "b"}, dice="d6")
    assert list(survey(odd, {})) == ["row 2 has 9, which d6 cannot roll"]


def test_every_face_of_our_own_tables_gives_finished_words():
    tables = {one.id: one for one in bundled_tables().all(Table)}
    assert len(tables) >= 8
    for one in tables.values():
        assert list(survey(one, tables)) == []
        assert not any("[[" in draw(one, tables, Random(0), face).text for face in one.ways)
