"""One backup file holds everything, and goes anywhere."""

import shutil
import threading

import pytest

from quickdelve.app.campaigns import backups, listing
from quickdelve.app.campaigns.open_campaign import database
from quickdelve.app.homebrew.packs import installed, save_pack
from quickdelve.app.homebrew.starting import start_pack
from quickdelve.store import belongings
from tests.support.campaigns import duel
from tests.support.saves import closed_store, run_sql, step, uploaded_portrait, whole


@pytest.fixture
def everything(data_folder):
    """Makes a campaign, a pack and a picture, and gives a way to see what there is."""
    duel(), start_pack("Mine", "rocket"), uploaded_portrait()

    def look():
        campaigns = [whole(one.id) for one in listing.list_campaigns()]
        files = [*data_folder.glob("packs/*.toml"), *data_folder.glob("pictures/*")]
        return campaigns, {path.name: path.read_bytes() for path in files}

    return look


def test_a_folder_lost_but_for_its_backups_comes_back_by_itself(everything, data_folder):
    before = everything()
    backups.make()
    closed_store().unlink()
    for name in ("packs", "pictures"):
        shutil.rmtree(data_folder / name)
    assert everything() == before
    assert len(before[1]) == 2


def test_the_terminal_moves_everything_in_one_file(everything, command, data_folder, tmp_path):
    before = everything()
    assert command("backups", "make", "-o", tmp_path / "all")[0] == 0
    shutil.rmtree(closed_store().parent)
    assert command("backups", "restore", tmp_path / "all")[0] == 0
    assert everything() == before


def test_the_page_moves_everything_in_one_file_with_no_threads(everything, client, monkeypatch):
    def refuse(timer):
        raise RuntimeError("can't start new thread")

    before = everything()
    file = client.get("/backups/download").content
    database().backups.settle()
    shutil.rmtree(closed_store().parent)
    monkeypatch.setattr(threading.Timer, "start", refuse)
    step(duel(seed=2))
    assert [backup.reason for backup in backups.list_backups()] == ["made during play"]
    assert "Take it back" in client.post("/backups/upload", files={"file": ("a", file)}).text
    assert everything() == before


def test_a_restore_sets_a_pack_back_and_that_can_be_taken_back(everything):
    then, backup = installed()[0].text, backups.make()
    save_pack("mine", now := f"{then}# Later\n")
    kept = backups.restore(backup.name)
    assert installed()[0].text == then
    backups.restore(kept.name)
    assert installed()[0].text == now


def test_a_file_that_is_no_sound_backup_is_refused(everything, client, tmp_path):
    before, sound = everything(), backups.as_file().content

    def edited(script):
        (path := tmp_path / "edited").write_bytes(sound)
        run_sql(path, script)
        return path.read_bytes()

    outside = f"'../out.toml', x'', {belongings._checksum('../out.toml', b'')}"
    for content, said in [
        (b"", "the file is empty"),
        (b"{}" * 999, "cannot be read as a Quickdelve backup"),
        (sound[: len(sound) // 2], "cannot be read as a Quickdelve backup"),
        (sound.replace(b"Candle Wight", b"Candle Might"), "not as it was written"),
        (edited(f"INSERT INTO belongings VALUES ({outside})"), "not as it was written"),
        (edited("PRAGMA user_version = 99"), "mine.sqlite was saved by a newer Quickdelve"),
    ]:
        answer = client.post("/backups/upload", files={"file": ("mine.sqlite", content)})
        assert answer.is_error and said in answer.text
    assert (everything(), backups.list_backups()) == (before, [])


def test_a_commit_asks_macos_to_empty_the_drives_cache():
    with database().transaction() as db:
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)
