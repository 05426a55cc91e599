import threading
from datetime import UTC, datetime, timedelta

import pytest

from quickdelve.app.campaigns import backups, listing
from quickdelve.app.campaigns.open_campaign import database
from quickdelve.app.journal import premises, writing
from quickdelve.app.play import moves
from quickdelve.app.play.screen import look
from quickdelve.errors import IllegalError, StaleError, StoreError
from quickdelve.store import backups as rolling
from tests.support.campaigns import start
from tests.support.saves import closed_store, notes, spoil_page_holding, step, whole


def end_the_process():
    database().backups.settle()


def test_a_move_leaves_its_backup_to_another_thread(monkeypatch):
    monkeypatch.setattr(rolling, "SOONEST_SECONDS", 0)
    begun, go_on, makers = threading.Event(), threading.Event(), []

    verify, ours = rolling.verify, str(database().backups.folder)

    def slow_verify(db, version):
        if ours in db.execute("PRAGMA database_list").fetchone()[2]:
            makers.append(threading.current_thread())
            begun.set()
            assert go_on.wait(30)
        verify(db)

    monkeypatch.setattr(rolling, "verify", slow_verify)
    id = start()
    assert begun.wait(30)
    monkeypatch.setattr(rolling, "SOONEST_SECONDS", 600)
    writing.add_note(id, "Written while the backup was stuck.")
    go_on.set()
    makers[0].join()
    assert [backup.campaigns for backup in backups.list_backups()] == [(listing.get(id).name,)]


def test_only_a_process_that_changed_something_backs_up_as_it_ends():
    id = start()
    end_the_process()
    whole(id)
    end_the_process()
    assert len(backups.list_backups()) == 1


def test_a_large_store_is_backed_up_at_exit_only_when_that_is_due(monkeypatch):
    monkeypatch.setattr(rolling, "_SMALL_BYTES", 0)
    id = start()
    end_the_process()
    step(id)
    end_the_process()
    assert len(backups.list_backups()) == 1


def test_a_year_of_play_keeps_the_latest_and_some_days_and_months():
    evenings = [datetime(2026, 1, 1, 19, tzinfo=UTC) + timedelta(weeks=n) for n in range(52)]
    kept = set()
    for made in (evening + timedelta(minutes=10 * n) for evening in evenings for n in range(6)):
        new = rolling.Backup(made, "rolling", None)
        kept = rolling.worth_keeping(sorted({*kept, new}, reverse=True))
    assert [f"{backup.made:%m-%d %H:%M}" for backup in sorted(kept)] == [
        *("09-24 19:50", "10-29 19:50", "11-26 19:50"),
        *("12-03 19:50", "12-10 19:50", "12-17 19:50"),
        *("12-24 19:20", "12-24 19:30", "12-24 19:40", "12-24 19:50"),
    ]


def test_thinning_out_spares_backups_made_by_hand_and_other_files():
    id = start()
    mine = backups.make()
    (stranger := backups.folder() / "mine.sqlite").write_text("A copy of my own")
    for _ in range(7):
        step(id)
        end_the_process()
    names = [backup.name for backup in backups.list_backups()]
    assert names[-1] == mine.name
    assert 5 <= len(names) <= 6  # One more, if midnight has just passed.
    assert stranger.exists()


def test_play_goes_on_when_backups_cannot_be_written(data_folder):
    id = start()
    (data_folder / "backups").write_text("A file where the folder should be")
    end_the_process()
    writing.add_note(id, "Still here")
    assert notes(id) == ["Still here"]
    with pytest.raises(StoreError, match="Cannot use the saves"):
        backups.make()


def test_a_damaged_store_pushes_no_backup_out_and_is_mended_at_the_next_step(as_if_large):
    old = start(seed=1)
    premises.rewrite_quest(old, 1, "Long", "A page nobody is reading " * 400, [])
    good = backups.make()
    spoil_page_holding(closed_store(), "A page nobody is reading")
    writing.add_note(old, "Tonight")
    end_the_process()
    assert backups.list_backups() == [good]
    assert look(old).chapter.quest.text.startswith("A page nobody is reading")
    assert "set aside" in backups.take_notice()


def test_a_restore_can_be_taken_back(command):
    id = start()
    then = whole(id)
    command("backups", "make")
    writing.add_note(id, "Later")
    now = whole(id)
    name = command("backups")[1].split()[0]
    code, out, _ = command("backups", "restore", name)
    assert (code, whole(id)) == (0, then)
    command("backups", "restore", out.split()[-1])
    assert whole(id) == now


def test_a_tab_from_before_a_restore_cannot_move_in_the_restored_game():
    id = start()
    backup = backups.make()
    step(id)
    seen, later = listing.get(id).revision, start(seed=2)
    backups.restore(backup.name)
    step(id)
    with pytest.raises(StaleError):
        moves.undo(id, seen)
    assert start(seed=3) != later


def test_an_unknown_or_damaged_backup_is_refused(command):
    id = start()
    name, before = backups.make().name, whole(id)
    assert (
        "There is no backup called `../quickdelve`"
        in (command("backups", "restore", "../quickdelve")[2])
    )
    (backups.folder() / f"{name}.sqlite").write_bytes(b"spoiled" * 999)
    assert "cannot be read" in command("backups", "list")[1]
    with pytest.raises(IllegalError, match="pick another"):
        backups.restore(name)
    assert whole(id) == before


def test_the_page_backs_up_restores_and_takes_that_back(client):
    id = start()
    listing.rename(id, "<b>Bold</b>")
    assert "None yet" in client.get("/backups").text
    assert "&lt;b&gt;Bold" in client.post("/backups").text
    writing.add_note(id, "Later")
    page = client.post("/backups/restore", data={"backup": backups.list_backups()[0].name})
    assert ("Take it back" in page.text, notes(id)) == (True, [])
    client.post("/backups/restore", data={"backup": page.url.params["kept"]})
    assert notes(id) == ["Later"]
