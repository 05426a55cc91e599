import json
from io import BytesIO

import pytest
from PIL import Image, PngImagePlugin

from quickdelve.app.campaigns.transfer import export_campaign
from quickdelve.app.homebrew import pictures
from quickdelve.app.homebrew.imports import plan_import
from quickdelve.app.homebrew.packs import installed, save_pack
from quickdelve.app.play import adventures
from quickdelve.errors import MalformedError
from tests.support.campaigns import start

SHEET = 'name,attack,defense,wounds,specials\nZoë’s Toad,7,5,2,"grab, wild-attack"\nNewt,6,6,1,\n'


def picture(size=(30, 20), kind="PNG", **options):
    saved = BytesIO()
    Image.new("RGB", size, "green").save(saved, kind, **options)
    return saved.getvalue()


@pytest.mark.parametrize(
    "raw",
    [
        SHEET.encode("utf-16"),
        f"```csv\n{SHEET}Total,13,11,3,\n```\n".encode(),
        SHEET.replace("\n", "\r\n").encode("windows-1252"),
        "Our monsters;;\n\n NAME ;Attack;Defence;Hit Points;Specials;Drawn by\n"
        "Zoë’s Toad;+7;5,0;2.0;Grab, Wild Attack;Zoë\n;;;;;\nNewt;6;6;1;–;\n".encode("utf-8-sig"),
        "wounds\tname\tdefense\tattack\tspecials\n2\tZoë’s Toad\t5\t7\tgrab wild-attack\n"
        "1\tNewt\t6\t6".encode(),
        "Name,Attack (7),Defense,Hearts,Special 1,Special 2\n"
        '"Zoë’s\nToad",７,5,2,Grab,Wild attack\n'
        "Newt,6,6,1,,".encode(),
    ],
)
def test_monsters_are_the_same_however_the_sheet_was_saved(raw):
    toad, newt = plan_import(raw, "pond.csv").pack.definitions
    assert (toad.id, toad.name, toad.specials) == (
        "zoes-toad",
        "Zoë’s Toad",
        ("grab", "wild-attack"),
    )
    assert (toad.attack, toad.defense, toad.wounds, newt.specials) == (7, 5, 2, ())


def test_a_markdown_table_of_monsters_is_monsters_unless_it_is_rolled_on():
    note = "# Pond\n\n| Name | Fight |\n|---|---|\n| **Eel** | 2 |\n"
    (eel,) = plan_import(note.encode(), "pond.md").pack.definitions
    assert (eel.section, eel.name, eel.fight) == ("monsters", "Eel", 2)
    rolled = "| dice: 1d2 | Name | Fight |\n|---|---|---|\n| 1-2 | Eel | 2 |\n"
    assert plan_import(rolled.encode(), "pond.md").pack.contents == "1 table"


@pytest.mark.parametrize("cell", ['"Undead, Boss"', "UNDEAD boss"])
def test_tags_reach_the_rules_however_they_are_typed(cell):
    (eel,) = plan_import(f"name,fight,tags\nEel,2,{cell}".encode(), "m.csv").pack.definitions
    assert eel.tags == ("undead", "boss")


def test_what_is_left_out_or_replaced_is_told():
    plan = plan_import(b"Foes\nname,fight,hp,notes\nGoblin,1,1,x\nGoblin,2,1,y", "m.csv")
    assert [monster.id for monster in plan.pack.definitions] == ["goblin", "goblin-2"]
    told = "\n".join(plan.notes)
    for note in ("line 1: `Foes` is above", "column `notes`", "used twice", "place of the bundled"):
        assert note in told


@pytest.mark.parametrize(
    ("text", "game", "cause"),
    [
        (SHEET + "Eel,7,1.000,2,regen", "", "line 4, defense: must be a whole number"),
        (SHEET + "Eel,7,,2,regen", "", "line 4, specials: no special `regen`; did you mean"),
        (SHEET + "Eel,7,5,2,grab,daze", "", "line 4: `daze` is past the last column"),
        (SHEET + ",7,5,2,", "", "line 4, name: `name` is missing"),
        (SHEET, "rocket", "columns of `simple` monsters"),
        ("name,attack,wounds\nEel,7,2", "", "no `defense` column"),
        ("name,fight,hp,hit points\nEel,1,2,3", "", "two columns hold `hp`"),
        ("name,hp\nEel,2", "", "name the game (rocket or simple)"),
        ("name,fight,tags\nEel,2,undaed", "", "line 2, tags: the rules know no tag `undaed`"),
        ("Name,Eel,Rat\nFight,2,0\nHP,2,1", "", "a monster in each column"),
        (" \n", "", "is empty"),
    ],
    ids=range(11),
)
def test_a_failed_import_names_the_cause_and_changes_nothing(
    command, tmp_path, data_folder, text, game, cause
):
    (tmp_path / "m.csv").write_text(text, "utf-8")
    code, _, err = command("import", tmp_path / "m.csv", "--game", game)
    assert code == 2
    assert cause in err
    assert not data_folder.exists()


def test_a_table_is_listed_and_rolled_by_its_files_name(command, tmp_path):
    (tmp_path / "Pond Life.txt").write_text("1-3 Frogs\n4-6 Newts")
    assert command("import", tmp_path / "Pond Life.txt", "--preview")[0] == 0
    assert installed() == []
    command("import", tmp_path / "Pond Life.txt")
    listed = json.loads(command("table", "list", "--json")[1])
    assert listed[-1] == {"id": "pond-life", "name": "Pond Life", "dice": "d6", "rows": 2}
    rolled = json.loads(command("table", "roll", "pond-life", "--face", 4, "--json")[1])
    assert rolled["text"] == "Newts"


def test_importing_again_keeps_the_earlier_version_and_the_other_games(
    command, tmp_path, data_folder
):
    for text in (SHEET, SHEET.replace("Newt", "Eft"), "name,fight\nEel,1"):
        (tmp_path / "m.csv").write_text(text, "utf-8")
        command("import", tmp_path / "m.csv")
    assert {pack.id: pack.definitions[-1].name for pack in installed()} == {
        "m": "Eft",
        "m-rocket": "Eel",
    }
    (earlier,) = data_folder.glob("packs/earlier/*/m.toml")
    assert "Newt" in earlier.read_text("utf-8")


def test_a_campaign_goes_to_the_campaigns_even_when_cut_short(command, tmp_path):
    whole = export_campaign(adventures.start("rocket", name="Moss", seed=1))
    for text, code, said in (
        (whole, 0, "“Moss 2”"),
        (whole[:900], 2, "cut"),
        (whole[:16], 2, "cut"),
    ):
        (tmp_path / "c.json").write_text(text, "utf-8")
        answer = command("import", tmp_path / "c.json")
        assert answer[0] == code
        assert said in answer[1] + answer[2]


def test_a_pack_travels_as_one_file_with_its_pictures(command, tmp_path, monkeypatch):
    drawing = pictures.store_picture(picture())
    png = pictures.path_of(drawing).read_bytes()
    text = '[pack]\ngame = "rocket"\n# Hers\n[[monsters]]\n'
    text += f'name = "A"\nfight = 1\npicture = "{drawing}"\n'
    save_pack("ours", text)
    command("pack", "export", "ours", "-o", tmp_path / "ours.toml")
    monkeypatch.setenv("QUICKDELVE_DATA", str(tmp_path / "a friend's"))
    assert command("import", tmp_path / "ours.toml")[::2] == (0, "")
    assert [pack.text for pack in installed()] == [text]
    assert pictures.path_of(drawing).read_bytes() == png


@pytest.mark.parametrize("line", ["'../x.png' = 'AAAA'", f"'upload:{'0' * 64}.png' = 'PHN2Zz4='"])
def test_a_pack_carries_nothing_but_pictures(line):
    with pytest.raises(MalformedError, match=r"line 3, pictures.*damaged"):
        plan_import(f"[pack]\n[pictures]\n{line}".encode(), "p.toml")


def test_a_photo_is_turned_upright_shrunk_and_stripped():
    sideways = Image.Exif()
    sideways[0x0112] = 6
    stored = pictures.redrawn(picture((2000, 1000), "JPEG", exif=sideways))
    with Image.open(BytesIO(stored)) as image:
        assert (image.format, image.size, dict(image.getexif())) == ("PNG", (320, 640), {})
    words = PngImagePlugin.PngInfo()
    words.add_text("Comment", "<script>")
    assert b"script" not in pictures.redrawn(picture(pnginfo=words) + b"<script>")


@pytest.mark.parametrize("raw", [b"", b"<svg><script/></svg>", picture((300, 300))[:200]])
def test_what_is_not_a_picture_is_refused(raw):
    with pytest.raises(MalformedError, match="not a whole PNG"):
        pictures.store_picture(raw)


def test_a_picture_with_too_many_pixels_is_refused_unopened():
    huge = BytesIO()
    Image.new("1", (9000, 9000)).save(huge, "PNG")
    with pytest.raises(MalformedError, match="80 million pixels"):
        pictures.store_picture(huge.getvalue())


def test_a_campaign_copied_out_of_a_chat_is_read():
    export = export_campaign(start("rocket"))
    plan = plan_import(f"```json\n{export}\n```\n".encode(), "pasted.txt")
    assert json.loads(plan.campaign) == json.loads(export)
