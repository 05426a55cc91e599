import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import quickdelve
from quickdelve.art import fonts
from quickdelve.art.dice import die_svg
from quickdelve.art.pictures import is_picture, picture_file

PACKAGE = Path(quickdelve.__file__).parent
DIGEST = "0123456789abcdef" * 4
SIZES = (4, 6, 8, 10, 12, 20, 100)


@pytest.mark.parametrize("emoji", ["🐉", "⚔️", "🧙‍♀️", "🧙🏽", "1️⃣", "👁️‍🗨️", "🏴‍☠️"])
def test_an_emoji_is_found_with_or_without_variation_selectors(emoji, tmp_path):
    found = picture_file(emoji, tmp_path)
    assert is_picture(emoji)
    assert found == picture_file(emoji.replace("\ufe0f", ""), tmp_path)
    assert found != picture_file("", tmp_path)


def test_an_upload_comes_from_its_folder(tmp_path):
    (tmp_path / f"{DIGEST}.png").write_bytes(b"a drawing")
    assert picture_file(f"upload:{DIGEST}.png", tmp_path) == (b"a drawing", "image/png")


def test_a_lost_upload_gets_the_stand_in(tmp_path):
    assert picture_file(f"upload:{DIGEST}.png", tmp_path) == picture_file("drawn:unknown", tmp_path)


@pytest.mark.parametrize(
    "picture",
    ["", "dragon", "🐉🐉", "drawn:nobody", "drawn:../portraits/orc", "upload:../ab.png", "\0"],
)
def test_anything_else_gets_the_stand_in(picture, tmp_path):
    uploads = tmp_path / "uploads"
    uploads.mkdir()
    (tmp_path / "ab.png").write_bytes(b"not an upload")
    assert not is_picture(picture)
    assert picture_file(picture, uploads) == picture_file("drawn:unknown", uploads)


def test_every_drawing_that_the_app_names_exists():
    sources = [path for kind in ("py", "toml", "html") for path in PACKAGE.rglob(f"*.{kind}")]
    texts = (path.read_text(encoding="utf-8") for path in sources)
    named = {name for text in texts for name in re.findall(r"drawn:[a-z-]*[a-z](?=[\"'])", text)}
    assert named
    assert [name for name in sorted(named) if not is_picture(name)] == []


def test_portraits_are_square_and_covers_are_wide():
    for path in PACKAGE.rglob("portraits/*"):
        frame = "0 0 480 220" if path.stem.startswith("cover-") else "0 0 72 72"
        assert ElementTree.parse(path).getroot().get("viewBox") == frame


def test_the_fonts_are_installed():
    assert all(path.is_file() for path in (fonts.TEXT, fonts.TEXT_ITALIC, fonts.HEADING))


def test_each_size_of_die_has_its_own_shape_and_color():
    bodies = [ElementTree.fromstring(die_svg(sides))[0] for sides in SIZES]
    assert len({body.get("d") for body in bodies}) == len(SIZES)
    assert len({body.get("fill") for body in bodies}) == len(SIZES)


@pytest.mark.parametrize("face", range(1, 7))
def test_a_d6_shows_pips(face):
    assert die_svg(6, face).count("<circle") == face


def test_every_face_of_a_die_looks_different():
    assert len({die_svg(100, face).partition(">")[2] for face in range(1, 101)}) == 100


@pytest.mark.parametrize("sides", SIZES)
def test_a_die_in_ink_is_black_and_white(sides):
    assert set(re.findall(r"#\w+", die_svg(sides, 3, ink=True))) == {"#000", "#fff"}
