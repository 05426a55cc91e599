"""Saves as each format wrote them. If one fails here, people's saves would too: add a migration."""

import gzip
import json
from pathlib import Path

import pytest

from quickdelve.app.campaigns import backups, listing
from quickdelve.app.campaigns.transfer import import_campaign
from quickdelve.app.play import moves
from quickdelve.app.play.screen import look
from quickdelve.games.registry import GAMES
from quickdelve.store.formats import FORMAT
from tests.support.campaigns import play_to_the_end
from tests.support.saves import NOTE, notes, run_sql, whole


def thawed(version, name):
    path = Path(__file__).parent / "frozen" / f"format-{version}" / f"{name}.gz"
    return gzip.decompress(path.read_bytes()).decode()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("way", ["store", "export"])
@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_frozen_save_opens_whole_and_plays_on(version, way, game, data_folder):
    export = thawed(version, f"{game}.json")
    if way == "store":
        data_folder.mkdir()
        run_sql(data_folder / "quickdelve.sqlite", thawed(version, "store.sql"))
    else:
        import_campaign(export)
    id = listing.named(f"Frozen {game}").id
    then, now = json.loads(export), whole(id)
    for part, field in {"entries": "text", "facts": "lore", "moves": "number"}.items():
        assert [row[field] for row in now[part]] == [row[field] for row in then[part]]
    assert look(id).in_fight and look(id).roll
    moves.redo(id, None)
    assert play_to_the_end(id).chapter.result
    assert (notes(id), backups.take_notice()) == ([NOTE], "")
