"""Every write fails in turn. Each step is then refused whole, and works once there is room."""

import os
import re
import shutil
import sqlite3
import tempfile
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from quickdelve.app.campaigns import backups, listing
from quickdelve.app.campaigns.open_campaign import database
from quickdelve.app.campaigns.transfer import export_campaign, import_campaign
from quickdelve.app.journal import writing
from quickdelve.app.play import moves
from quickdelve.errors import StoreError
from tests.support.campaigns import duel, start
from tests.support.saves import closed_store, notes, step, whole

resource = pytest.importorskip("resource")


class Disk:
    """Lets so many writing statements through, and refuses the next as SQLite would."""

    def __init__(self):
        self.left = None

    def write(self, statement):
        if self.left is None or not statement.startswith(("INSERT", "UPDATE", "DELETE", "COMMIT")):
            return
        self.left -= 1
        if self.left == -1:
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorcode = sqlite3.SQLITE_FULL
            raise error


@pytest.fixture
def disk(monkeypatch):
    disk = Disk()

    class Connection(sqlite3.Connection):
        def execute(self, statement, *values):
            disk.write(statement)
            return super().execute(statement, *values)

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Connection))
    return disk


def everything():
    with database().transaction() as db:
        return list(db.iterdump())


STEPS = {
    "move": lambda id, _: step(id),
    "redo": lambda id, _: moves.redo(id, None),
    "note": lambda id, _: writing.add_note(id, "A note"),
    "start": lambda id, _: start(single="trap"),
    "copy": lambda id, _: listing.copy(id),
    "import": lambda _, export: import_campaign(export),
}


@pytest.fixture
def fight(disk):
    id = duel()
    step(id)
    writing.add_note(id, "On a move that is undone")
    moves.undo(id, None)
    return id


@pytest.mark.parametrize("name", STEPS)
def test_whichever_statement_fails_nothing_is_changed(name, disk, fight, data_folder):
    before, export = everything(), export_campaign(fight)
    for writes in count():
        disk.left = writes + (name == "move") * 1  # A move looks first, which commits once.
        try:
            STEPS[name](fight, export)
        except StoreError as error:
            assert "disk is full. Nothing was changed" in str(error)
        else:
            break
        assert everything() == before
    disk.left = None
    assert writes >= 2
    assert everything() != before
    assert not (data_folder / "damaged").exists()


def test_the_browser_is_told_at_every_failure_and_gets_its_words_back(disk, fight, client):
    before, export = everything(), export_campaign(fight)
    move = {"revision": listing.get(fight).revision, "do": "redo"}

    def previewed():
        page = client.post("/homebrew/import", files={"file": ("fight.json", export)}).text
        return re.search(r'action="(/homebrew/import/[^"]+)"', page)[1]

    for where, form in [
        (lambda: f"/campaigns/{fight}", move),
        (lambda: f"/campaigns/{fight}/note", {"note": "My only copy"}),
        (lambda: "/new/rocket", {"single": "trap", "seed": "1"}),
        (previewed, {}),
    ]:
        for writes in count():
            address = where()
            disk.left = writes
            answer = client.post(address, data=form, follow_redirects=False)
            if disk.left >= 0:
                break
            assert answer.is_error and "disk is full" in answer.text
            assert ("My only copy" in answer.text) == ("note" in form)
            assert everything() == before
        disk.left = None
        assert not answer.is_error
        assert before != (before := everything())


@contextmanager
def no_file_beyond(size):
    """The kernel's own limit. Python ignores the signal, so a write past it simply fails."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("name", ["move", "note", "start", "import"])
def test_wherever_the_log_meets_a_real_limit_nothing_is_changed(name, fight):
    before, export = everything(), export_campaign(fight)
    for size in count(0, 7000):
        closed_store()
        everything()
        try:
            with no_file_beyond(size):
                STEPS[name](fight, export)
        except StoreError:
            assert everything() == before
        else:
            break
    assert size > 0
    assert everything() != before


def test_a_first_start_on_a_full_disk_leaves_nothing_that_looks_damaged(data_folder):
    with no_file_beyond(5000):
        assert listing.list_campaigns() == []
        with pytest.raises(StoreError, match="disk has room"):
            start()
    step(start())
    assert backups.take_notice() == ""


def test_an_export_with_no_room_leaves_the_older_file_whole(command, tmp_path):
    name = listing.get(start()).name
    (older := tmp_path / "out" / "story.json").parent.mkdir()
    older.write_text("The older export")
    with no_file_beyond(2000):
        code, _, err = command("export", name, "-o", older)
    assert (code, "Cannot write" in err) == (2, True)
    assert [path.read_text() for path in older.parent.iterdir()] == ["The older export"]


def test_a_rescue_on_a_full_disk_waits_for_room():
    id = start()
    backups.make()
    closed_store().write_bytes(b"junk")
    with no_file_beyond(5000), pytest.raises(StoreError, match="disk has room"):
        listing.list_campaigns()
    assert database().path.read_bytes() == b"junk"
    step(id)


@pytest.fixture(params=["closed", "killed"])
def left_behind(request, monkeypatch):
    """A data folder as a process left it. A killed one's last note is only in the log."""
    id = duel()
    closed_store()
    writing.add_note(id, "The last note")
    expected = whole(id)
    if request.param == "closed":
        closed_store()
    with tempfile.TemporaryDirectory() as folder:
        for path in database().path.parent.glob("quickdelve.*"):
            if not path.name.endswith("-shm"):
                shutil.copy(path, folder)
        monkeypatch.setenv("QUICKDELVE_DATA", folder)
        yield Path(folder), expected
        closed_store()


def test_a_full_disk_still_reads_and_exports_and_plays_again_with_room(left_behind, client):
    with no_file_beyond(0):
        assert whole(1) == left_behind[1]
        assert "The last note" in client.get("/campaigns/1/journal").text
        assert client.post("/campaigns/1/note", data={"note": "No room"}).status_code == 503
    writing.add_note(1, "Room again")
    assert notes(1) == ["The last note", "Room again"]


@contextmanager
def read_only(folder):
    for path in folder.iterdir():
        path.chmod(0o444)
    folder.chmod(0o555)
    root = os.geteuid() == 0
    if root:
        os.seteuid(65534)  # Permissions do not bind root.
    try:
        yield
    finally:
        if root:
            os.seteuid(0)
        for path in (folder, *folder.iterdir()):
            path.chmod(0o700)


def test_a_read_only_folder_still_reads_and_exports(left_behind):
    folder, expected = left_behind
    files = {path: path.read_bytes() for path in folder.iterdir()}
    with read_only(folder):
        assert whole(1) == expected
        with pytest.raises(StoreError, match="can be written to"):
            writing.add_note(1, "Refused")
    assert {path: path.read_bytes() for path in folder.iterdir()} == files
    step(1)
