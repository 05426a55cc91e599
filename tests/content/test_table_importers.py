import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quickdelve.content.importers.drafts import Reading
from quickdelve.content.importers.tables import read_tables
from quickdelve.content.roll_tables import draw, survey
from quickdelve.errors import MalformedError, QuickdelveError


def imported(file, text):
    """The tables by id, and all that their owner is told."""
    reading = Reading(file)
    tables = {table.id: table for table in read_tables(text, reading)}
    remarks = [remark for table in tables.values() for remark in survey(table, tables)]
    return tables, "\n".join(reading.notes + remarks)


def results(table):
    return [table.row_at(face).text for face in table.covered]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("t.csv", 'roll,result\n1-2,"Rats, wet"\n3,Bats\n4,Mud\n'),
        ("t.csv", "1-2,Rats, wet\n3,Bats\n4,Mud"),
        ("t.csv", "Cellar;;\n\n ROLL ; Result ;Notes\n01–02;Rats, wet;x\n;;\n3.0;Bats;\n+4;Mud;"),
        ("t.csv", 'sep=;\nResult;d4\nRats, wet;="1-2"\nBats;3\nMud;4'),
        ("t.csv", ',Die,Encounter\n,"1,2","Rats, wet"\n,3,Bats\n,4,Mud'),
        ("t.csv", 'min,max,text\n1,2,"Rats, wet"\n3,3,Bats\n4,,Mud'),
        ("t.csv", 'result,weight\n"Rats, wet",2\nBats,1\nMud,1'),
        ("t.csv", "Rats, wet\nRats, wet\nBats\nMud"),
        ("t.csv", "Name\nRats, wet\nRats, wet\nBats\nMud"),
        ("t.txt", "d4\tWhat\n1-2\tRats, wet\n3\tBats\n4\tMud"),
        ("t.txt", "Cellar:\n1-2. Rats, wet\n3) Bats\n4: Mud"),
        ("t.txt", "1 – 2 Rats, wet\n3 Bats\n4 Mud"),
        ("t.txt", "Cellar\n\nRats, wet\nRats, wet\nBats\nMud\n"),
        ("t.md", "# Cellar\n- Rats, wet\n- Rats, wet\n- Bats\n- Mud"),
        ("t.md", "| dice: 1d4 | What |\n|-|-|\n| 1,2 | **Rats**, wet |\n|3|[[Zoo|Bats]]|\n|4|Mud|"),
        ("t.md", "| Who | How |\n|:-:|--|\n|Rats|wet|\n|Rats|wet|\n|Bats||\n|Mud| |"),
    ],
)
def test_a_table_reads_the_same_however_it_was_written(file, text):
    tables, _ = imported(file, text)
    assert results(tables["t"]) == ["Rats, wet", "Rats, wet", "Bats", "Mud"]


def test_numbers_that_do_not_count_up_belong_to_the_results():
    tables, _ = imported("t.txt", "3 goblins\n12 rats\n2 ogres")
    assert results(tables["t"]) == ["3 goblins", "12 rats", "2 ogres"]


@pytest.mark.parametrize(
    ("ranges", "dice"),
    [("2-6 7 8-12", "2d6"), ("01-50 51-00", "d100"), ("11-36 41-66", "d66"), ("0-4 5-9", "d10-1")],
)
def test_unnamed_dice_follow_from_the_ranges_and_are_stated(ranges, dice):
    tables, told = imported("t.csv", "\n".join(f"{roll},Rats" for roll in ranges.split()))
    assert tables["t"].die == dice
    assert told == f"t.csv: names no dice; from its ranges, {dice} is used"


def test_a_list_of_66_is_not_read_as_tens_and_units():
    tables, _ = imported("t.txt", "\n".join(f"Rat {number}" for number in range(66)))
    assert tables["t"].ways == dict.fromkeys(range(1, 67), 1)


NOTE = """
Roll it: `dice: [[Old Name#^top]]`

|dice:1d%| Catch |
|:--:|:--:|
| 1-60 | `dice: [[Old Name#^Fish]]` and `dice: 1d1+1` boots |
| 60-80 | `dice:[[Shore#^shells]]` |
| 91–100 | Weed |
^top

| Fish |
| --- |
| Pike |

^Fish

```
| not | a table |
|---|---|
| 1 | 2 |
```
| dice: 1d6;1d6 | Result |
|---|---|
| 1;1-2 | Calm |
| 1;3-6 | [Storm](oracle_rollable:sea/storm) |
| 2-6;1-6 | Fog |
"""


def test_obsidian_tables_roll_on_each_other_and_their_gaps_and_overlaps_are_told():
    tables, told = imported("Lake Notes.md", NOTE)
    assert list(tables) == ["lake-notes-top", "lake-notes-fish", "lake-notes-3"]
    assert draw(tables["lake-notes-top"], tables, Random(0), 60).text == "Pike and 2 boots"
    assert "overlap at 60: rows 1 and 2" in told
    assert "gap at 81-90" in told
    assert "`shore#shells`, which is not here yet" in told
    weather = tables["lake-notes-3"]
    assert (weather.die, results(weather)) == ("d66", ["Calm"] * 2 + ["Storm"] * 4 + ["Fog"] * 30)


def test_a_link_to_another_note_works_once_that_is_imported():
    tables = imported("Lake.md", NOTE)[0] | imported("Shore.md", "- Conch\n^shells")[0]
    assert draw(tables["lake-top"], tables, Random(0), 70).text == "Conch"


def test_foundry_tables_of_both_versions_and_a_row_that_points_at_its_own():
    again = {"range": [4, 4], "description": "<p>Twice</p>", "documentUuid": "A.RollTable.x1"}
    rows = [
        {"range": [1, 2], "text": "Salt &amp; @UUID[Item.9]{pepper}"},
        {"range": [3, 3], "name": "Coins", "description": "<p>[[/r 1d1]] <b>gold</b></p>"},
        again,
        again,
    ]
    text = json.dumps({"_id": "x1", "name": "Loot", "formula": "1d4", "results": rows})
    tables, told = imported("loot.json", text)
    assert results(tables["loot"])[1:] == [
        "Salt & pepper",
        "Coins: [[1d1]] gold",
        "Twice → [[loot]]; [[loot]]",
    ]
    assert "overlap at 4" in told
    assert len(draw(tables["loot"], tables, Random(1), 4).rolls) >= 3


@pytest.mark.parametrize("ranged", [lambda ends: ends, lambda ends: {"roll": ends}])
def test_datasworn_oracles_of_both_versions(ranged):
    def row(low, high, text, **more):
        return ranged({"min": low, "max": high}) | {"text": text} | more

    further = [{"oracle": "sea/wind", "auto": True, "number_of_rolls": 1}]
    sky = [row(None, None, "By day"), row(1, 6, "[Cloud](id:x)", oracle_rolls=further)]
    contents = {
        "sky": {"name": "Sky", "dice": "1d6", "rows": sky},
        "wind": {"_id": "sea/wind", "name": "Wind", "dice": "1d2", "rows": [row(1, 2, "Gale")]},
    }
    tables, told = imported("sea.json", json.dumps({"oracles": {"all": {"contents": contents}}}))
    assert draw(tables["sea-sky"], tables, Random(0)).text == "Cloud → Gale"
    assert told == "row 1 has no range, so it is kept but never rolled"


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("t.csv", "roll,result\n03-Jan,Rats\n4,Bats", "line 2: `03-Jan` looks like a range"),
        ("t.csv", "1,Rats\n5-2,Bats\n6,Mud", "line 2, t, row 2: `5-2` is not a range"),
        ("t.csv", '1,Rats\n2,"Bats\n3,Mud', "line 2: a quote"),
        ("t.csv", "roll\n1-2\n3", "has ranges but no results"),
        ("t.txt", "Rat\n" * 10_001, "limit of 10,000 rows"),
        ("t.md", "\n" * 200_001, "limit of 200,000 lines"),
        ("t.md", "|dice: lots|a|\n|-|-|\n|1|b|", "line 1: cannot read the dice"),
        ("t.md", "|dice: d4|a|\n|-|-|\n|7|b|", "d4 cannot roll any of the rows"),
        ("t.json", '{\n"results": [', "line 2: not valid JSON"),
        ("t.json", '{"results": [{"text": "a"}]}', "result 1 needs a `range`"),
        ("t.json", "[" * 100_000, "nests too deep"),
        ("t.json", '{"a": 1}', "is not a campaign export"),
    ],
    ids=lambda value: value[:20],
)
def test_an_unclear_file_is_refused_with_its_row_and_cause(file, text, cause):
    with pytest.raises(MalformedError) as refused:
        imported(file, text)
    assert cause in str(refused.value)


def assert_rolls_or_is_refused(file, text):
    try:
        tables, _ = imported(file, text)
        assert all(draw(table, tables, Random(0)).text for table in tables.values())
    except QuickdelveError as error:
        assert file in str(error) or "keeps rolling" in str(error)


CELLS = st.sampled_from(
    [
        *("1", "2-4", "00", "6+", "1;2", "-3", "Rat", "", '"', "roll", "weight", "dice: 1d6;1d6"),
        *("---", "^a", "`dice: [[#^a]]`", "[[t]]", "# T", "- x", "min", "max", "result", "d6"),
    ]
)
JSON = st.recursive(
    st.none() | st.integers(-2, 8) | st.floats() | st.sampled_from(["d6", "Rat", "", "\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["range", "text", "min", "max", "roll", "oracle_rolls", "auto"]), inner
        )
    ),
    max_leaves=8,
)


@given(
    st.sampled_from(["t.csv", "t.txt", "t.md"]),
    st.sampled_from([",", "\t", " ", "|"]),
    st.lists(st.lists(CELLS, max_size=3), max_size=6),
)
def test_any_rows_give_a_table_that_rolls_or_a_clear_error(file, delimiter, rows):
    assert_rolls_or_is_refused(file, "\n".join(map(delimiter.join, rows)))


@given(st.sampled_from(["results", "rows"]), st.lists(JSON, max_size=3), JSON)
def test_any_json_gives_a_table_that_rolls_or_a_clear_error(key, rows, dice):
    assert_rolls_or_is_refused("t.json", json.dumps({key: rows, "dice": dice, "formula": dice}))
