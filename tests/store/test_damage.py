import shutil
import sqlite3
from contextlib import closing, suppress
from random import Random
from subprocess import PIPE

import pytest

from quickdelve.app.campaigns import backups, listing, open_campaign
from quickdelve.app.campaigns.transfer import export_campaign, import_campaign
from quickdelve.app.journal import chapters, writing
from quickdelve.app.play.screen import look
from quickdelve.errors import StoreError
from quickdelve.store.records import Move
from tests.support.campaigns import start
from tests.support.saves import child, closed_store, notes, run_sql, spoil_page_holding, step, whole

pytestmark = pytest.mark.usefixtures("as_if_large")


def someone_elses(version):
    def replace(path):
        path.unlink()
        run_sql(path, f"CREATE TABLE recipes (name); PRAGMA user_version = {version}")

    return replace


RUINS = {
    "garbage": lambda path: path.write_bytes(Random(1).randbytes(50_000)),
    "emptied": lambda path: path.write_bytes(b""),
    "one byte": lambda path: path.write_bytes(b"S"),
    "truncated": lambda path: path.write_bytes(path.read_bytes()[:6000]),
    "no header": lambda path: path.write_bytes(bytes(100) + path.read_bytes()[100:]),
    "foreign": someone_elses(0),
    "foreign, numbered as ours": someone_elses(1),
    "foreign, numbered higher": someone_elses(57),
}


def set_aside(data_folder):
    return [path.read_bytes() for path in data_folder.glob("damaged/*/quickdelve.sqlite")]


def miswrite(id, number):
    """As a fault in the app would: the row is sound, and its state makes no sense."""
    with open_campaign.writing(id) as sitting:
        sitting.save.put(sitting.save.numbered(Move, number).but(state={}))
        sitting.save.update()


def found_later(read):
    with pytest.raises(StoreError, match=r"has been set aside.*try it again"):
        read()
    return backups.take_notice()


@pytest.mark.parametrize("ruin", RUINS)
def test_a_ruined_store_is_set_aside_and_the_backup_takes_its_place(ruin, data_folder, caplog):
    id = start()
    before = whole(id)
    backups.make()
    RUINS[ruin](path := closed_store())
    ruined = path.read_bytes()
    assert whole(id) == before
    assert set_aside(data_folder) == [ruined]
    assert caplog.messages == [backups.take_notice()]
    assert "is back as it was in the backup of" in caplog.text
    assert backups.take_notice() == ""
    step(id)


def test_with_no_backup_each_ruin_is_kept_and_play_starts_afresh(data_folder):
    start()
    for ruin in (b"first", b"second"):
        closed_store().write_bytes(ruin)
        (data_folder / "quickdelve.lock").write_bytes(ruin)
        assert listing.list_campaigns() == []
        assert "there was no backup" in backups.take_notice()
        step(start())
    assert sorted(set_aside(data_folder)) == [b"first", b"second"]


def test_a_missing_store_comes_back_from_the_newest_sound_backup():
    id = start()
    for note in ("One", "Two", "Three"):
        writing.add_note(id, note)
        newest = backups.make()
    spoil_page_holding(backups.folder() / f"{newest.name}.sqlite", "Three")
    closed_store().unlink()
    assert notes(id) == ["One", "Two"]
    assert "was missing" in backups.take_notice()


def test_a_bad_page_sets_back_only_its_campaign_and_later_play_is_salvaged(data_folder):
    hurt, other = start(seed=1), start(seed=2)
    name = listing.get(hurt).name
    writing.add_note(hurt, "Before the backup")
    backups.make()
    writing.add_note(hurt, "x" * 5000 + " On the bad page " + "x" * 9000)
    writing.add_note(hurt, "After the backup")
    step(other)
    untouched = whole(other)
    spoil_page_holding(closed_store(), "On the bad page")
    assert "The other campaigns are whole" in found_later(lambda: look(hurt))
    assert whole(other) == untouched
    assert notes(hurt) == ["Before the backup"]
    assert notes(listing.named(f"{name} (salvaged)").id)[-1] == "After the backup"
    assert "After the backup" in next(data_folder.glob("damaged/*/*.txt")).read_text("utf-8")


@pytest.mark.parametrize("state", ["'{\"cut sh'", "'{}'", "x'ff00'"])
def test_a_damaged_last_move_falls_back_one_move_and_keeps_its_note(state):
    id = start()
    step(id)
    before = look(id).state
    step(id)
    writing.add_note(id, "On the last move")
    last = listing.get(id).cursor
    run_sql(closed_store(), f"UPDATE moves SET state = {state} WHERE number = {last}")
    found_later(lambda: look(id))
    assert look(id).state == before
    assert [entry.text for entry in writing.set_aside(id)] == ["On the last move"]
    import_campaign(export_campaign(id))
    step(id)


def test_a_move_that_reads_but_will_not_open_costs_that_move_and_not_the_evening():
    id = start()
    backups.make()
    step(id)
    step(id)
    last = listing.get(id).cursor
    miswrite(id, last)
    assert "back at the last move that opens" in found_later(lambda: look(id))
    assert (look(id).campaign.cursor, len(listing.list_campaigns())) == (last - 1, 1)


def test_a_campaign_whose_own_row_is_lost_borrows_it_from_a_backup():
    id = start()
    backups.make()
    step(id)
    latest = look(id).state
    run_sql(closed_store(), "UPDATE campaigns SET settings = '{'")
    found_later(listing.list_campaigns)
    (salvaged,) = (one for one in listing.list_campaigns() if one.id != id)
    assert look(salvaged.id).state == latest


def test_a_campaign_that_opens_nowhere_is_left_for_a_mended_app(data_folder):
    stuck, fine = start(seed=1), start(seed=2)
    miswrite(stuck, 1)
    with pytest.raises(StoreError, match="cannot be opened, here or in any backup"):
        look(stuck)
    step(fine)
    assert set_aside(data_folder) == []


def test_whichever_page_goes_bad_the_campaign_comes_back_and_plays():
    id = start()
    writing.add_note(id, "Keep me")
    backups.make()
    sound = closed_store().read_bytes()
    for page in range(0, len(sound), 4096):
        closed_store().write_bytes(
            sound[:page] + Random(page).randbytes(4096) + sound[page + 4096 :]
        )
        with suppress(StoreError):
            backups.make()  # It reads every page.
        assert "set aside" in backups.take_notice()
        assert notes(id) == ["Keep me"]
        assert chapters.search(id, "keep me")


def test_one_wrong_letter_in_an_old_move_costs_only_that_undo_step():
    id = start()
    backups.make()
    for _ in range(3):
        step(id)
    writing.add_note(id, "Since the backup")
    before = whole(id)
    run_sql(
        closed_store(), "UPDATE moves SET state = replace(state, 'now', 'mow') WHERE number = 2"
    )
    assert "has its whole story, but Undo" in found_later(lambda: whole(id))
    del before["moves"][1]
    assert whole(id) == before
    import_campaign(export_campaign(id))


@pytest.mark.parametrize("backed_up", [False, True])
def test_a_damaged_log_is_kept_and_told_of(backed_up, data_folder, monkeypatch):
    id = start()
    closed_store()
    for number in range(40):
        writing.add_note(id, f"Note {number}")
        if backed_up and number == 29:
            backups.make()
    killed = shutil.copytree(data_folder, data_folder.with_name("killed"))
    log = bytearray((killed / "quickdelve.sqlite-wal").read_bytes())
    log[log.index(b"Note 3")] ^= 1
    (killed / "quickdelve.sqlite-wal").write_bytes(log)
    monkeypatch.setenv("QUICKDELVE_DATA", str(killed))
    assert len(notes(id)) == (30 if backed_up else 3)
    assert "latest moves and notes could not be read" in backups.take_notice()
    assert [path.read_bytes() for path in killed.glob("damaged/*/*-wal")] == [log]
    closed_store()
    assert (len(listing.list_campaigns()), backups.take_notice()) == (1, "")


def test_a_fault_in_the_app_is_not_taken_for_damage(data_folder):
    id = start()
    with pytest.raises(KeyError), writing.writing(id):
        raise KeyError("a bug")
    assert set_aside(data_folder) == []


def test_the_terminal_is_told_once_and_json_stays_clean(command, caplog):
    start()
    backups.make()
    closed_store().write_bytes(b"")
    script = "from quickdelve.cli.main import run; run(['campaigns', '--json'])"
    out, err = child(script, stderr=PIPE).communicate()
    assert "set aside" in err and out.startswith('[{"name"')
    assert (command("campaigns", "--json"), caplog.text) == ((0, out, ""), "")


def test_the_first_screen_tells_once(client):
    start()
    closed_store().write_bytes(b"junk")
    assert ["set aside" in client.get("/").text for _ in range(2)] == [True, False]


def test_a_store_emptied_under_a_running_app_is_mended():
    id = start()
    backups.make()
    path = closed_store()
    look(id)
    path.write_bytes(b"")
    writing.add_note(id, "Carried on")
    closed_store()
    assert notes(id) == ["Carried on"]


@pytest.mark.parametrize("running", [False, True])
def test_a_newer_store_is_refused_untouched(running, command, data_folder):
    id = start()
    name = backups.make().name
    path = closed_store()
    if running:
        look(id)
    with closing(sqlite3.connect(path)) as db:
        db.executescript("ALTER TABLE moves RENAME TO turns; PRAGMA user_version = 99")
        db.execute("PRAGMA wal_checkpoint")
    before = path.read_bytes()
    for words in (["campaigns"], ["play", "--auto"], ["backups", "restore", name]):
        code, _, err = command(*words)
        assert (code, "newer Quickdelve (format 99" in err) == (2, True)
    assert (closed_store().read_bytes(), set_aside(data_folder)) == (before, [])
