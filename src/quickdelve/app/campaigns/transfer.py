"""A whole campaign as one JSON file, and back."""

import base64
import json
import re
import sqlite3
from contextlib import closing
from random import Random
from typing import Any

from quickdelve.app.campaigns.campaign_file import KIND, CampaignFile, damaged, read_campaign
from quickdelve.app.campaigns.listing import CONTENTS, free_name
from quickdelve.app.campaigns.open_campaign import Sitting, database, reading
from quickdelve.app.computer.folders import pictures_folder
from quickdelve.app.homebrew import pictures
from quickdelve.app.journal.chapters import tell
from quickdelve.engine import Ended, Roll, Stock
from quickdelve.engine.autoplay import autoplay
from quickdelve.store import campaigns
from quickdelve.store.files import is_passing
from quickdelve.store.formats import blank
from quickdelve.store.records import Campaign
from quickdelve.store.upgrades import FORMAT
from quickdelve.story.narration import Narrator

_UPLOAD = re.compile(r"upload:([0-9a-f]{64}\.png)")
_STEPS_REHEARSED = 200


def export_campaign(campaign: int) -> str:
    """Everything: the position, what can be undone and redone, the journal, world and pictures."""
    with reading(campaign) as sitting:
        whole: dict[str, Any] = {"format": KIND, "version": FORMAT}
        whole |= sitting.campaign.model_dump(include={"name", "game", "seed", "settings", "cursor"})
        for kind in CONTENTS:
            whole[kind.table] = [row.model_dump() for row in sitting.save.everything(kind)]
    paths = [pictures_folder() / name for name in sorted({*_UPLOAD.findall(json.dumps(whole))})]
    whole["pictures"] = {
        path.name: base64.b64encode(path.read_bytes()).decode() for path in paths if path.exists()
    }
    return json.dumps(whole, ensure_ascii=False) + "\n"


def import_campaign(text: str) -> str:
    """Add an exported campaign beside the others, never over one. Returns the name that it got."""
    file = read_campaign(text)
    with database().transaction(write=True) as db:
        name, pngs = _add(db, file)
        for png in pngs:
            pictures.keep(png)
        return name


def try_campaign(text: str) -> None:
    """Refuses whatever an import would, and keeps nothing."""
    with closing(blank()) as db:
        _add(db, read_campaign(text))


def _add(db: sqlite3.Connection, file: CampaignFile) -> tuple[str, list[bytes]]:
    ours = file.model_dump(include={"game", "seed", "settings", "cursor"})
    campaign = campaigns.add(db, Campaign(id=0, name=free_name(db, [file.name]), **ours))
    try:
        pngs = _pictures_in(file)
        sitting = Sitting(db, campaign)
        for kind in CONTENTS:
            sitting.save.put(*getattr(file, kind.table))
        _try_out(sitting, file)
    except Exception as error:  # The rules may trip over a wrong state in any way at all.
        if is_passing(error):
            raise
        raise damaged(error) from error
    return campaign.name, pngs


def _try_out(sitting: Sitting, file: CampaignFile) -> None:
    """Open everything now, so that a damaged file is refused and not found out in play."""
    if not sitting.save.has_move(file.cursor):
        raise LookupError("the current move is missing")
    host, last = sitting.host, max(move.number for move in file.moves)
    host.house_rules.read(sitting.settings.rules)
    for move in file.moves:
        there = sitting.moved_to(move.number)
        host.house_rules.read(there.setup.rules)
        # Play goes on from the cursor, or from the end of what can be redone.
        _rehearse(there, _STEPS_REHEARSED if move.number in (file.cursor, last) else 1)
    for chapter in sitting.save.chapters():
        tell(sitting, chapter)
    host.overrides(sitting.state, sitting.library)


def _rehearse(sitting: Sitting, most_steps: int) -> None:
    """Play on to the next new room, keeping nothing. Only the rules know a state that is off."""
    host, state, random = sitting.host, sitting.state, Random(0)
    narrator = Narrator(sitting.library, random, sitting.move.phrases)
    steps = autoplay(host.game, state, host.suggest, random)
    for _ in range(most_steps):
        host.board(state)
        prompt = host.game.prompt(state)
        if isinstance(prompt, Ended | Stock):
            break
        if isinstance(prompt, Roll):
            host.word_roll(state, prompt)
        _, after, events = next(steps)
        host.narrate(state, events, after, narrator)
        state = after
    host.memories(state)


def _pictures_in(file: CampaignFile) -> list[bytes]:
    pngs = []
    for name, encoded in file.pictures.items():
        pngs.append(png := base64.b64decode(encoded, validate=True))
        if f"upload:{name}" != pictures.name_of(png) or not png.startswith(b"\x89PNG"):
            raise ValueError("a picture does not match its name")
    return pngs
