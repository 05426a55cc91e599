"""The browser edition's Python, run natively."""

import asyncio
import io
import re
from base64 import b64encode
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from PIL import Image

import quickdelve
from quickdelve import advice
from quickdelve.app.campaigns.open_campaign import database
from quickdelve.app.homebrew import pictures
from quickdelve.app.homebrew.files import write_whole
from quickdelve.app.homebrew.packs import save_pack
from quickdelve.app.lab import questions
from quickdelve.errors import MalformedError, StoreError
from quickdelve.games.registry import GAMES
from quickdelve.pocket.inside import opening_answer, own_advice, photos, stand_ins
from quickdelve.pocket.inside.host import Wanted
from quickdelve.pocket.inside.requests import ask, framed
from quickdelve.press.typeset import _glyph_warning
from quickdelve.web.server import create_app

ROOT = "/a/folder/app"


def in_the_frame(app, method, address, body=b""):
    headers = {"content-type": "application/x-www-form-urlencoded"}
    return framed(asyncio.run(ask(app, method, address, headers, body)), ROOT, "<meta name=ours>")


@pytest.mark.parametrize("game", GAMES)
def test_no_address_leaves_the_subfolder_and_no_word_is_taken_for_one(game):
    app = create_app()
    begun = in_the_frame(app, "POST", f"/new/{game}", b'name=A+href="/b')
    assert begun.headers["location"] == f"{ROOT}/campaigns/1"
    for address in ("/", "/campaigns/1", "/campaigns/1/journal", "/campaigns/1/settings", "/print"):
        page = BeautifulSoup(in_the_frame(app, "GET", address).body, "html.parser")
        assert page.head.select("[name=ours]")
        found = [
            tag[name]
            for name in ("href", "action", "formaction")
            for tag in page.select(f"[{name}^='/']")
        ]
        assert found
        assert [one for one in found if not one.startswith(ROOT)] == []
    assert 'A href="/b' in page.text
    assert b"name=ours" not in in_the_frame(app, "GET", "/campaigns/1/export/html").body


def test_no_script_goes_to_an_address_from_the_root():
    """The service worker hears every fetch, but no navigation outside its folder."""
    leaves = re.compile(r"""(location\.(assign|replace)\(|(location|\.href) = |\bopen\()["'`]/""")
    scripts = Path(quickdelve.__file__).parent.rglob("static/*.js")
    assert [path.name for path in scripts if leaves.search(path.read_text("utf-8"))] == []


@pytest.fixture
def in_a_browser(monkeypatch):
    for name in vars(advice).keys() & vars(own_advice).keys():
        monkeypatch.setattr(advice, name, getattr(advice, name))
    stand_ins.advise_for_a_browser()


def test_each_piece_of_advice_for_a_computer_has_one_for_a_browser():
    assert vars(advice).keys() == vars(own_advice).keys()


def test_no_page_names_a_folder_or_a_font_to_install(in_a_browser, client, data_folder):
    save_pack("ours", '[pack]\ngame = "simple"\n[[monsters]]\nname = "Toad"')
    said = [
        client.get("/homebrew/packs/ours").text,
        client.post("/homebrew/packs/ours/remove").text,
    ]
    said.append(_glyph_warning(["字"]))
    said.append(str(database()._refusal(OSError("full"))))
    (data_folder / "blocked").write_text("")
    with pytest.raises(StoreError) as refusal:
        write_whole(data_folder / "blocked" / "ours.toml", b"")
    said.append(str(refusal.value))
    assert "ours.toml, line 3" in said[0]
    for words in said:
        assert not re.search(rf"{re.escape(str(data_folder))}|folder|disk|Install", words)


def test_the_labs_opening_question_is_answered_by_the_build(monkeypatch, tmp_path):
    monkeypatch.setattr(opening_answer, "FILE", tmp_path / "answer")
    opening_answer.FILE.write_bytes(kept := opening_answer.worked_out())
    assert b"numpy" not in kept
    assert b"pydantic" not in kept
    asked = questions.example(questions.OPENING)
    assert opening_answer.recalled() == questions.findings(asked, lambda *_: None)


def picture(kind, side, **options):
    Image.new("RGB", (side, 10), "teal").save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def test_a_picture_from_the_other_edition_keeps_its_name():
    theirs = pictures.redrawn(picture("JPEG", 2000))
    assert photos.redrawn(theirs) == theirs


@pytest.mark.parametrize(
    "raw",
    [
        picture("JPEG", 10),
        picture("PNG", 641),
        picture("PNG", 10, exif=b"Exif\0\0MM\0*\0\0\0\x08\0\0"),
        picture("PNG", 10)[:-5],
    ],
    ids=["a photo", "too wide", "with its whereabouts", "cut short"],
)
def test_any_other_goes_to_the_canvas(raw):
    with pytest.raises(Wanted):
        photos.redrawn(raw)
    photos.take(Wanted.latest["digest"], b64encode(b"redrawn").decode())
    assert photos.redrawn(raw) == b"redrawn"
    photos.take(Wanted.latest["digest"], "")
    with pytest.raises(MalformedError, match="cannot read that as a picture"):
        photos.redrawn(raw)
    photos.forget()
