"""Freezes a save of today's format: `python -m tests.store.freeze`.

Run it once for each new format. Once a format is released, its files are never made again: they
stand for the saves that people have.
"""

import gzip
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from quickdelve.app.campaigns.open_campaign import database
from quickdelve.app.campaigns.transfer import export_campaign
from quickdelve.games.registry import GAMES
from quickdelve.store.formats import APPLICATION_ID, FORMAT
from tests.support.saves import mid_fight, uploaded_portrait


def freeze(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for game in GAMES:
        campaign = mid_fight(game, f"Frozen {game}", uploaded_portrait())
        write(folder / f"{game}.json.gz", export_campaign(campaign))
    with database().transaction() as db:
        dump = [*db.iterdump()]
    marks = [f"PRAGMA application_id = {APPLICATION_ID};", f"PRAGMA user_version = {FORMAT};"]
    write(folder / "store.sql.gz", "\n".join(dump + marks))


def write(path, text):
    path.write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    with TemporaryDirectory() as data:
        os.environ["QUICKDELVE_DATA"] = data
        freeze(Path(__file__).parent / "frozen" / f"format-{FORMAT}")
        database().close()
