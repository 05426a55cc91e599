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
from quickdelve.app.homebrew import pictures
from quickdelve.errors import MalformedError
from quickdelve.games.registry import GAMES
from quickdelve.pocket.inside import photos
from quickdelve.pocket.inside.host import Wanted
from quickdelve.pocket.inside.requests import ask, framed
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
