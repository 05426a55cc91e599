"""A whole campaign as one JSON file, and back."""

import base64
import json
import re
from random import Random
from typing import Any, Literal

from pydantic import Field, ValidationError

from quickdelve.app.campaigns.listing import CONTENTS, free_name
from quickdelve.app.campaigns.open_campaign import Sitting, database, reading
from quickdelve.app.computer.folders import pictures_folder
from quickdelve.app.homebrew import pictures
from quickdelve.app.journal.chapters import tell
from quickdelve.content.definitions import Model, Name
from quickdelve.engine import Ended, Roll, Stock
from quickdelve.engine.autoplay import autoplay
from quickdelve.errors import MalformedError, StoreError
from quickdelve.games.registry import state_steps
from quickdelve.store import campaigns
from quickdelve.store.files import is_passing
from quickdelve.store.records import Campaign, Chapter, Count, Entry, Fact, Mark, Move
from quickdelve.store.upgrades import FORMAT, upgrade
from quickdelve.story.narration import Narrator

_KIND = "quickdelve-campaign"
_UPLOAD = re.compile(r"upload:([0-9a-f]{64}\.png)")
_UNCHANGED = "Nothing was imported."
_STEPS_REHEARSED = 200
_HIGHEST = 10**9


class _File(Model):
    format: Literal["quickdelve-campaign"]
    version: int = Field(ge=1, le=FORMAT)
    name: Name
    game: str
    seed: str = Field(pattern=r"^-?[0-9]{1,4000}$")
    settings: dict[str, Any]
    cursor: Count
    chapters: list[Chapter]
    moves: list[Move]
    entries: list[Entry]
    facts: list[Fact]
    marks: list[Mark]
    pictures: dict[str, str]


def export_campaign(campaign: int) -> str:
    """Everything: the position, what can be undone and redone, the journal, world and pictures."""
    with reading(campaign) as sitting:
        whole: dict[str, Any] = {"format": _KIND, "version": FORMAT}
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
    file = _read(text)
    with database().transaction(write=True) as db:
        ours = file.model_dump(include={"game", "seed", "settings", "cursor"})
        campaign = campaigns.add(db, Campaign(id=0, name=free_name(db, [file.name]), **ours))
        try:
            _check_order(file)
            pngs = _pictures_in(file)
            sitting = Sitting(db, campaign)
            for kind in CONTENTS:
                sitting.save.put(*getattr(file, kind.table))
            _try_out(sitting, file)
        except Exception as error:  # The rules may trip over a wrong state in any way at all.
            if is_passing(error):
                raise
            raise MalformedError(
                f"This campaign file is damaged ({_cause(error)}). {_UNCHANGED} Export it again."
            ) from error
        for png in pngs:
            pictures.keep(png)
        return campaign.name


def _read(text: str) -> _File:
    try:
        plain = json.loads(text)
        # No store holds half of a surrogate pair, or a number that is not one.
        json.dumps(plain, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError) as error:
        raise MalformedError(
            f"This campaign file is cut short or damaged ({error}). {_UNCHANGED} "
            "Copy or export it again."
        ) from error
    if not isinstance(plain, dict) or plain.get("format") != _KIND:
        raise MalformedError(
            f"This is not a Quickdelve campaign. {_UNCHANGED} "
            "Export the whole campaign, as JSON, to make one."
        )
    if isinstance(version := plain.get("version"), int) and version > FORMAT:
        raise MalformedError(
            f"This campaign comes from a newer Quickdelve (format {version}; this one reads "
            f"{FORMAT}). {_UNCHANGED} Upgrade Quickdelve to open it."
        )
    try:
        if isinstance(version, int) and version > 0:
            upgrade(plain, version, state_steps)
        return _File.model_validate(plain)
    except (ValidationError, StoreError) as error:
        raise MalformedError(
            f"This campaign file is damaged ({_cause(error)}). {_UNCHANGED} Export it again."
        ) from error


def _check_order(file: _File) -> None:
    """A row with another's number would take its place, and one with no chapter would vanish."""
    for kind in (Chapter, Move, Entry, Fact):
        numbers = [row.number for row in getattr(file, kind.table)]
        if len({*numbers}) < len(numbers) or not all(0 < one < _HIGHEST for one in numbers):
            raise ValueError(f"its {kind.table} are misnumbered")
    chapters = {chapter.number for chapter in file.chapters}
    if chapters != {*range(1, len(chapters) + 1)}:
        raise ValueError("a chapter is missing")
    begun = {chapter.number: chapter.move for chapter in file.chapters}
    for move in file.moves:
        if move.chapter != max(n for n, first in {0: 0, **begun}.items() if first <= move.number):
            raise ValueError(f"move {move.number} is in the wrong chapter")
    for entry in file.entries:
        if not entry.aside and entry.move < begun.get(entry.chapter, _HIGHEST):
            raise ValueError(f"line {entry.number} has no place in the story")


def _try_out(sitting: Sitting, file: _File) -> None:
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


def _pictures_in(file: _File) -> list[bytes]:
    pngs = []
    for name, encoded in file.pictures.items():
        pngs.append(png := base64.b64decode(encoded, validate=True))
        if f"upload:{name}" != pictures.name_of(png) or not png.startswith(b"\x89PNG"):
            raise ValueError("a picture does not match its name")
    return pngs


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    return str(error).rstrip(".") or "its game cannot be opened"
