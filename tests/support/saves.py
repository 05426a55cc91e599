"""Campaigns worth losing, and ways to spoil the file that holds them."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from io import BytesIO

from quickdelve.app.campaigns.open_campaign import database
from quickdelve.app.campaigns.transfer import export_campaign
from quickdelve.app.homebrew.pictures import store_picture
from quickdelve.app.journal import writing
from quickdelve.app.play import adventures, moves
from quickdelve.app.play.screen import look
from quickdelve.games.registry import host_of
from quickdelve.kit.settings import Settings
from quickdelve.kit.setup import Recruit, Setup

NOTE = "Zoë's “note”: the door was *ajar* 🗝️"


def mid_fight(game="rocket", name="", portrait=""):
    """A campaign in its first fight, with a note written, a roll due and a move to redo."""
    first, *others = host_of(game).usual_party
    party = (Recruit(class_id=first, picture=portrait), *(Recruit(class_id=c) for c in others))
    setup = Setup(party=party, rooms=3, adventure="generated")
    id = adventures.start(game, setup, name=name, seed=3, settings=Settings(real_dice=True))
    while not ((screen := look(id)).in_fight and screen.roll):
        step(id)
    writing.add_note(id, NOTE)
    step(id)
    moves.undo(id, None)
    return id


def step(campaign):
    """The smallest move there is: one roll, one suggested choice, or the next adventure."""
    screen = look(campaign)
    revision = screen.campaign.revision
    if screen.chapter.result:
        adventures.next_adventure(campaign, revision)
    elif screen.roll:
        moves.roll(campaign, revision)
    else:
        moves.choose(campaign, revision, screen.suggested.option.key)


def uploaded_portrait():
    from PIL import Image

    png = BytesIO()
    Image.new("RGB", (8, 8), "teal").save(png, "PNG")
    return store_picture(png.getvalue())


def whole(campaign):
    return json.loads(export_campaign(campaign))


def notes(campaign):
    return [entry.text for entry in look(campaign).chapter.entries if entry.kind == "note"]


def closed_store():
    """The store's file, with everything in it, as it is between two runs of the app."""
    database().close()
    return database().path


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def spoil_page_holding(path, text):
    content = bytearray(path.read_bytes())
    at = content.index(text.encode())
    while at >= 0:
        page = at // 4096 * 4096
        content[page : page + 4096] = b"\xa5" * 4096
        at = content.find(text.encode())
    path.write_bytes(content)


def child(script, *arguments, **options):
    """Another process on the same data folder, with pipes to talk to it."""
    return subprocess.Popen(
        [sys.executable, "-u", "-c", script, *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONUTF8": "1"},
        **options,
    )
