"""Files as people really have them. `files/cases.toml` holds the right values."""

import json
import re
import tomllib
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from starlette.testclient import TestClient

from quickdelve.app.homebrew.imports import carry_out, plan_file, plan_import
from quickdelve.app.homebrew.libraries import library_of
from quickdelve.app.homebrew.packs import find_pack, save_pack
from quickdelve.app.homebrew.sheet_imports import in_workbook
from quickdelve.content.importers.drafts import Reading
from quickdelve.content.importers.sheets import SheetRow
from quickdelve.errors import MalformedError
from quickdelve.web.server import create_app

FILES = Path(__file__).parent / "files"
CASES = tomllib.loads((FILES / "cases.toml").read_text("utf-8"))["case"]
WANDERERS = b"d6,Monster,HP\n1-3,Rat,1\n4-6,Toad,2\n"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["files"][-1])
def test_a_file_gives_the_right_values(case, command):
    for name in case["files"]:
        assert command("import", FILES / name)[0] == 0
    id = Path(name).stem.lower()
    made = find_pack(id).definitions
    for face, text in case.get("rolls", {}).items():
        _, out, _ = command("table", "roll", case.get("table", id), "--face", face, "--json")
        # One result begins with rolled tens, and two end with how many appear.
        assert re.fullmatch(rf"[2-5]?{re.escape(text)}(, 1d[23])?", json.loads(out)["text"])
    assert len(made) == case.get("tables", len(made))
    if "monster" in case:
        assert [made[0].name, made[0].attack, made[0].defense, made[0].wounds] == case["monster"]


def rows_of(plan):
    return [[row.text for row in table.rows] for table in plan.pack.definitions]


def test_dice_rollers_other_forms_are_rolled():
    assert rows_of(plan_file(FILES / "obsidian-link-form-d.md")) == [
        ["[[1d4]] rats", "[[d12+d8]] coins"]
    ]
    note = "|d2|A|\n|-|-|\n|1-2|`dice: [fish](Old%20Pond.md#^fish)`|\n"
    assert rows_of(plan_import(note.encode(), "a.md")) == [["[[old-pond#fish]]"]]


def test_oracles_of_one_name_can_be_told_apart():
    assert {
        one.id: one.name for one in plan_file(FILES / "same-names-a.json").pack.definitions
    } == {
        "same-names-a-marsh-towns-north": "North (marsh, towns)",
        "same-names-a-desert-towns-north": "North (desert, towns)",
    }


def test_a_raw_tab_in_json_is_a_space():
    assert rows_of(plan_file(FILES / "json-raw-tab-a.json")) == [["A whelk", "A limpet"]]


@pytest.mark.parametrize(
    ("file", "text", "told"),
    [
        (
            "t.md",
            "|What|When|\n|-|-|\n|Rain|1-3 in spring|\n|Sun|4-6|",
            "line 3: `1-3` looks like a range",
        ),
        ("t.txt", "[1-5] Rain\n[6] Sun", "line 1: `[1-5` looks like a range"),
        ("t.csv", "result\n70% Rain\n30% Sun", "line 2: `70%` looks like a range"),
        ("t.csv", "roll,result\n1,Rats\n,Bats", "line 3: this row has no range"),
        ("t.txt", "1. Rats\n2. Bats\nand mud\n3. Cats", "line 3: `and mud` has no number"),
        (
            "t.md",
            "|d2|A|\n|-|-|\n|1-2|`dice: 3d6!!` rats|",
            "line 3: `dice: 3d6!!` cannot be rolled",
        ),
    ],
)
def test_an_unsure_reading_says_so_with_its_line(file, text, told):
    assert told in "\n".join(plan_import(text.encode(), file).notes)


def test_yaml_may_be_plain_lists():
    plan = plan_import(b"Soups: [Leek, Eel]\nHats:\n  - Felt\n", "t.yaml")
    assert rows_of(plan) == [["Leek", "Eel"], ["Felt"]]


def zipped(size):
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sheet.xml", b" " * size)
    return packed.getvalue()


LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("file", "raw", "cause"),
    [
        ("t.yml", lambda: b"a: [1\nb: 2", "line 2: not valid YAML"),
        ("t.yml", LAUGHS.encode, "aliases are written out"),
        ("t.yml", lambda: b"a: !!python/object:os.system x", "not valid YAML"),
        ("t.xlsx", lambda: (FILES / "workbook-a.xlsx").read_bytes()[:900], "is damaged"),
        ("t.xlsx", lambda: zipped(10), "is damaged"),
        ("t.xlsx", lambda: zipped(52 * 2**20), "limit of 50 MB once unpacked"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(file, raw, cause):
    with pytest.raises(MalformedError, match=cause):
        plan_import(raw(), file)


def test_a_sheet_that_could_be_either_is_read_as_its_owner_says():
    assert rows_of(plan_import(WANDERERS, "w.csv")) == [["Rat, 1", "Toad, 2"]]
    sheet = b"name,fight\nEel,2\nRat,0"
    assert plan_import(sheet, "w.csv", holds="tables").pack.contents == "1 table"
    with pytest.raises(MalformedError, match="names a monster's stats"):
        plan_import(b"Rain\nSun", "w.csv", holds="monsters")


def test_the_preview_offers_the_other_reading():
    client = TestClient(create_app(), base_url="http://127.0.0.1")
    page = client.post(
        "/homebrew/import", files={"file": ("w.csv", b"d2,Name,Fight\n1,Eel,2\n2,Rat,0")}
    ).text
    assert "It holds 1 table" in page
    other = re.search(r'href="([^"]+)">No, these are monsters', page)[1]
    assert "It holds 2 monsters" in client.get(other).text


def test_a_photo_added_in_the_app_outlives_the_sheets_next_version():
    carry_out(plan_import(b"name,fight\nEel,2", "pond.csv"))
    photo = f"upload:{'a' * 64}.png"
    save_pack("pond", find_pack("pond").text + f'picture = "{photo}"\n')
    plan = plan_import(b"name,fight\nEel,3", "pond.csv")
    carry_out(plan)
    eel = library_of("rocket").section("monsters")["eel"]
    assert (eel.fight, eel.picture) == (3, photo)
    assert "`Eel` keeps the picture" in plan.notes[0]


def test_a_sheet_pasted_from_a_terminal_or_saved_with_exponents():
    sheet = "name,attack,defense,wounds\n\x1b[32mZoë’s Toad\x1b[0m,7.00E+00,5,2\n"
    (toad,) = plan_import(sheet.encode(), "m.csv").pack.definitions
    assert (toad.name, toad.attack) == ("Zoë’s Toad", 7)


def test_a_workbook_of_monsters_keeps_its_tables_and_leaves_out_its_remarks():
    def rows(*lines):
        return [SheetRow(number, tuple(line.split(","))) for number, line in enumerate(lines, 1)]

    sheets = {"About": rows("Ours"), "Foes": rows("name,fight", "Eel,2"), "Rain": rows("1-2,Wet")}
    reading = Reading("b.xlsx")
    found = in_workbook(sheets, "", "", reading)
    assert [one.section for one in found.definitions] == ["monsters", "tables"]
    assert "the sheet `About`" in reading.notes[0]
