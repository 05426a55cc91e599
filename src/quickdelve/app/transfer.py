"""A whole campaign as one JSON file, and back."""

import base64
import hashlib
import json
import re
from typing import Any, Literal

from pydantic import ValidationError

from quickdelve.app.campaigns import CONTENTS, free_name
from quickdelve.app.home import pictures_folder
from quickdelve.app.journal import tell
from quickdelve.app.sitting import Sitting, database, reading
from quickdelve.content.definitions import Model, Name
from quickdelve.errors import MalformedError, NotFoundError, StoreError
from quickdelve.store import campaigns
from quickdelve.store.database import FORMAT
from quickdelve.store.records import Campaign, Chapter, Count, Entry, Fact, Mark, Move

_KIND = "quickdelve-campaign"
_UPLOAD = re.compile(r"upload:([0-9a-f]{64}\.png)")
_UNCHANGED = "Nothing was imported."


class _File(Model):
    format: Literal["quickdelve-campaign"]
    version: int
    name: Name
    game: str
    seed: str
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
            sitting = Sitting(db, campaign)
            for kind in CONTENTS:
                sitting.save.put(*getattr(file, kind.table))
            _try_out(sitting, file)
        except (ValueError, LookupError, TypeError, AttributeError, NotFoundError) as error:
            raise MalformedError(
                f"This campaign file is damaged: its game cannot be opened ({_cause(error)}). "
                f"{_UNCHANGED} Export it again."
            ) from error
        _keep_pictures(file.pictures)
        return campaign.name


def _read(text: str) -> _File:
    try:
        plain = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise MalformedError(
            f"This campaign file is cut short or damaged ({error}). {_UNCHANGED} "
            "Copy or export it again."
        ) from error
    if not isinstance(plain, dict) or plain.get("format") != _KIND:
        raise MalformedError(
            f"This is not a Quickdelve campaign. {_UNCHANGED} "
            "Make one with `quickdelve export NAME --format json`."
        )
    if isinstance(version := plain.get("version"), int) and version > FORMAT:
        raise MalformedError(
            f"This campaign comes from a newer Quickdelve (format {version}; this one reads "
            f"{FORMAT}). {_UNCHANGED} Upgrade Quickdelve to open it."
        )
    try:
        return _File.model_validate(plain)
    except ValidationError as error:
        raise MalformedError(
            f"This campaign file is damaged ({_cause(error)}). {_UNCHANGED} Export it again."
        ) from error


def _try_out(sitting: Sitting, file: _File) -> None:
    """Open everything now, so that a damaged file is refused and not found out in play."""
    if not sitting.save.has_move(file.cursor) or file.cursor == 0:
        raise LookupError("the current move is missing")
    for move in file.moves:
        there = sitting.moved_to(move.number)
        _ = there.prompt, there.setup
    for chapter in sitting.save.chapters():
        tell(sitting, chapter)


def _keep_pictures(pictures: dict[str, str]) -> None:
    checked = {}
    for name, encoded in pictures.items():
        try:
            content = base64.b64decode(encoded, validate=True)
        except ValueError:
            content = b""
        if name != f"{hashlib.sha256(content).hexdigest()}.png" or content[:4] != b"\x89PNG":
            raise MalformedError(f"A picture in this campaign file is damaged. {_UNCHANGED}")
        checked[name] = content
    try:
        for name, content in checked.items():
            pictures_folder().mkdir(parents=True, exist_ok=True)
            if not (pictures_folder() / name).exists():
                (pictures_folder() / name).write_bytes(content)
    except OSError as error:
        raise StoreError(f"Cannot keep the campaign's pictures: {error}. {_UNCHANGED}") from error


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    return str(error)
