"""Saves as each release wrote them. If one fails here, people's saves would too: add an upgrade."""

import gzip
import json
import shutil
import tarfile

import pytest

from quickdelve.app.campaigns import backups, listing
from quickdelve.app.campaigns.listing import CONTENTS
from quickdelve.app.campaigns.open_campaign import database
from quickdelve.app.campaigns.transfer import import_campaign
from quickdelve.app.computer.folders import pictures_folder
from quickdelve.app.journal import world, writing
from quickdelve.app.play import adventures, moves
from quickdelve.app.play.screen import look
from quickdelve.engine.plain import from_plain
from quickdelve.errors import StoreError
from quickdelve.games.registry import host_of, state_steps
from quickdelve.store import upgrades
from tests.store.freeze import FROZEN, MOMENTS
from tests.support.campaigns import play_to_the_end, start
from tests.support.saves import NOTE, closed_store, notes, run_sql, spoil_page_holding, step, whole

ARCHIVES = sorted(FROZEN.glob("format-*/moments.tar.xz"))


@pytest.fixture(scope="module", params=ARCHIVES, ids=lambda path: path.parent.name)
def thawed(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("thawed")
    with tarfile.open(request.param) as tar:
        tar.extractall(folder, filter="data")
    return folder


def exported(thawed, name):
    return (thawed / "exports" / f"{name}.json").read_text("utf-8")


@pytest.fixture(scope="module")
def upgraded(thawed, tmp_path_factory):
    """The frozen data folder, once today's Quickdelve has opened it."""
    folder = shutil.copytree(thawed, tmp_path_factory.mktemp("upgraded") / "data")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("QUICKDELVE_DATA", str(folder))
        listing.list_campaigns()
        closed_store()
    return folder


def position(id):
    """All but what differs between two copies of one campaign."""
    return {part: rows for part, rows in whole(id).items() if part not in ("name", "version")}


def assert_nothing_lost(id, then):
    now = whole(id)
    for part, field in {"entries": "text", "moves": "number", "marks": "mark"}.items():
        assert [row[field] for row in now[part]] == [row[field] for row in then[part]]
    for old, new in zip(then["facts"], now["facts"], strict=True):
        assert old["lore"].items() <= new["lore"].items()
    assert now["cursor"] == then["cursor"]


@pytest.mark.parametrize("name", MOMENTS)
def test_a_frozen_moment_opens_whole_and_plays_on(name, thawed, upgraded, data_folder):
    shutil.copytree(upgraded, data_folder, ignore=shutil.ignore_patterns("exports", "backups"))
    export, id = exported(thawed, name), listing.named(name).id
    assert_nothing_lost(id, json.loads(export))
    # Equal campaigns play on alike, so one game stands for the store's and the export's.
    assert position(listing.named(import_campaign(export)).id) == position(id)
    assert notes(id) == [NOTE]
    assert [entry.text for entry in writing.set_aside(id)] == ["Set aside by undo"]
    assert "Old Mab" in repr(world.read_world(id))
    assert (pictures_folder() / look(id).board.party[0].picture.removeprefix("upload:")).exists()
    moves.redo(id, None)
    moves.undo(id, None)
    ended = play_to_the_end(id).chapter.number
    adventures.next_adventure(id, None)
    step(id)
    assert (look(id).chapter.number, backups.take_notice()) == (ended + 1, "")


@pytest.mark.parametrize("thawed", ARCHIVES[:1], ids=["format-1"], indirect=True)
def test_an_old_campaign_can_begin_a_saga_and_its_heroes_get_wants(thawed):
    id = listing.named(import_campaign(exported(thawed, "rocket at an ending"))).id
    assert not any(hero.nature for hero in look(id).board.party)
    adventures.next_adventure(id, None, saga="any")
    board = look(id).board
    assert board.saga.chapter == 1
    assert all(hero.nature.want for hero in board.party if hero.id.startswith("hero"))


def checksums():
    with database().transaction() as db:
        return [sorted(db.execute(f"SELECT checksum FROM {kind.table}")) for kind in CONTENTS]


def test_a_frozen_backup_restores_the_very_rows_that_played_on(thawed, upgraded, data_folder):
    shutil.copytree(upgraded, data_folder, ignore=shutil.ignore_patterns("exports", "backups"))
    expected = checksums()
    shutil.rmtree(closed_store().parent)
    start()
    shutil.copytree(thawed / "backups", data_folder / "backups")
    backups.restore(backups.list_backups()[0].name)
    assert (checksums(), len(listing.list_campaigns())) == (expected, len(MOMENTS))


def test_every_step_takes_every_frozen_state(thawed):
    """An upgrade passes over a state that a step trips on. Here the step's fault is shown."""
    for name in MOMENTS:
        file = json.loads(exported(thawed, name))
        for move in file["moves"]:
            for format in range(file["version"] + 1, upgrades.FORMAT + 1):
                for upgrade in state_steps(file["game"]).get(format, ()):
                    upgrade(move["state"])
            from_plain(host_of(file["game"]).state_type, move["state"])


@pytest.fixture
def first_store(data_folder):
    """A small store of format 1, with a campaign of each game in a fight."""
    data_folder.mkdir()
    run_sql(data_folder / "quickdelve.sqlite", unzipped("store.sql"))
    return data_folder / "quickdelve.sqlite"


def unzipped(name):
    return gzip.decompress((FROZEN / "format-1" / f"{name}.gz").read_bytes()).decode()


@pytest.mark.parametrize("game", ["rocket", "simple"])
def test_store_backup_and_export_pass_through_the_same_steps(game, first_store, monkeypatch):
    def retitle(campaign):
        campaign["chapters"][0]["quest"]["title"] = "Upgraded"

    def retheme(state):
        state["theme"] = "upgraded"

    monkeypatch.setitem(upgrades.STEPS, 2, (*upgrades.STEPS[2], retitle))
    monkeypatch.setitem(state_steps(game), 2, (*state_steps(game)[2], retheme))
    id = listing.named(f"Frozen {game}").id
    assert_nothing_lost(id, json.loads(unzipped(f"{game}.json")))
    (backup,) = backups.list_backups()
    assert (backup.reason, len(backup.campaigns)) == ("kept before an upgrade", 2)
    screens = [look(id)]
    backups.restore(backup.name)
    screens += [look(id), look(listing.named(import_campaign(unzipped(f"{game}.json"))).id)]
    assert {(one.chapter.quest.title, one.state.theme) for one in screens} == {
        ("Upgraded", "upgraded")
    }


@pytest.mark.parametrize("game", ["rocket", "simple"])
def test_a_campaign_that_was_saved_with_too_many_rooms_opens_and_goes_on(game, first_store):
    run_sql(first_store, "UPDATE chapters SET setup = json_set(setup, '$.rooms', 13)")
    file = json.loads(unzipped(f"{game}.json"))
    file["chapters"][0]["setup"]["rooms"] = 13
    for name in (f"Frozen {game}", import_campaign(json.dumps(file))):
        id = listing.named(name).id
        ended = play_to_the_end(id).chapter.number
        adventures.next_adventure(id, None)
        assert (look(id).chapter.number, look(id).setup.rooms) == (ended + 1, 12)


def test_an_upgrade_that_fails_changes_nothing(first_store, monkeypatch):
    before = first_store.read_bytes()
    monkeypatch.setitem(upgrades.STEPS, 2, (lambda campaign: campaign["nothing"],))
    with pytest.raises(StoreError, match="could not be brought up to format"):
        listing.list_campaigns()
    assert closed_store().read_bytes() == before


def test_a_damaged_store_of_an_older_format_is_rescued(first_store):
    first_line = "campaign = 1 AND number = 1"
    run_sql(first_store, f"UPDATE entries SET text = '{'Lost ' * 2000}' WHERE {first_line}")
    spoil_page_holding(first_store, "Lost " * 700)
    assert notes(listing.named("Frozen simple").id) == notes(1) == [NOTE]
    assert "“Frozen rocket” was salvaged" in backups.take_notice()
