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


@pytest.mark.parametrize(
    ("content", "cause"),
    [('\ufeff{"format": "quickdelve-campaign"}'.encode(), "import it"), (b"PK\3\4", "Unpack it")],
)
def test_another_kind_of_file_is_told_where_to_go(content, cause, client):
    refused = client.post("/backups/upload", files={"file": ("mine", content)})
    assert (refused.status_code, cause in refused.text) == (400, True)


def test_a_backup_that_is_imported_is_told_where_to_go(everything, client):
    refused = client.post("/homebrew/import", files={"file": ("all", backups.as_file().content)})
    assert "restore it under Backups" in refused.text


def test_rescued_words_can_be_had_without_a_folder(client, data_folder):
    assert "rescued-words" not in client.get("/backups").text
    (folder := data_folder / "damaged" / "2026-01-01-000000-x").mkdir(parents=True)
    (folder / "rescued-words.txt").write_text("Zoë’s note", "utf-8")
    assert 'href="/backups/rescued-words"' in client.get("/backups").text
    assert client.get("/backups/rescued-words").text == "Zoë’s note"
