"""Reading an exported campaign: its limits, its format and the order of its rows."""

import json
from bisect import bisect_right
from typing import Any, Final, Literal

from pydantic import Field, ValidationError

from quickdelve import advice
from quickdelve.content import limits
from quickdelve.content.definitions import Model, Name
from quickdelve.errors import MalformedError, StoreError
from quickdelve.games.registry import state_steps
from quickdelve.store.records import Chapter, Count, Entry, Fact, Mark, Move
from quickdelve.store.upgrades import FORMAT, upgrade

KIND: Final = "quickdelve-campaign"

_UNCHANGED: Final = "Nothing was imported."
_HIGHEST: Final = 10**9


class CampaignFile(Model):
    format: Literal["quickdelve-campaign"]
    version: int = Field(ge=1, le=FORMAT)
    name: Name
    game: str
    seed: str = Field(pattern=r"^-?[0-9]{1,4000}$")
    settings: dict[str, Any]
    cursor: Count
    chapters: list[Chapter] = Field(fail_fast=True)
    moves: list[Move] = Field(fail_fast=True)
    entries: list[Entry] = Field(fail_fast=True)
    facts: list[Fact] = Field(fail_fast=True)
    marks: list[Mark] = Field(fail_fast=True)
    pictures: dict[str, str]


def read_campaign(text: str) -> CampaignFile:
    """In today's format, whichever it was written in."""
    # Counted in the text, since parsing a file of tiny values takes 25 times its size.
    _check_limit(sum(map(text.count, ",[{")), limits.CAMPAIGN_VALUES, "values")
    try:
        plain = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise MalformedError(
            f"This campaign file is cut short or damaged ({error}). {_UNCHANGED} "
            "Copy or export it again."
        ) from error
    if not isinstance(plain, dict) or plain.get("format") != KIND:
        raise MalformedError(
            f"This is not a Quickdelve campaign. {_UNCHANGED} Export one as JSON, and import that."
        )
    if isinstance(version := plain.get("version"), int) and version > FORMAT:
        raise MalformedError(
            f"This campaign comes from a newer Quickdelve (format {version}; this one reads "
            f"{FORMAT}). {_UNCHANGED} {advice.UPGRADE}"
        )
    try:
        _check_sizes(plain)
        if isinstance(version, int) and version > 0:
            upgrade(plain, version, state_steps)
        file = CampaignFile.model_validate(plain)
        _check_order(file)
    except (ValueError, RecursionError, StoreError) as error:
        raise damaged(error) from error
    return file


def damaged(error: Exception) -> MalformedError:
    cause = str(error).rstrip(".") or "its game cannot be opened"
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        cause = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    return MalformedError(f"This campaign file is damaged ({cause}). {_UNCHANGED} Export it again.")


def _check_limit(count: int, most: int, what: str) -> None:
    if count > most:
        raise MalformedError(
            f"This campaign file has more than the limit of {most:,} {what}. {_UNCHANGED}"
        )


def _check_sizes(plain: dict[str, Any]) -> None:
    tables = {name: rows for name, rows in plain.items() if isinstance(rows, list)}
    for name, rows in tables.items():
        _check_limit(len(rows), limits.CAMPAIGN_ROWS.get(name, limits.CAMPAIGN_OTHER_ROWS), name)
    apart = {*tables, "pictures"}
    heading = {name: plain[name] if name not in apart else 0 for name in plain}
    for row in (heading, *(row for rows in tables.values() for row in rows)):
        # This also raises for what no store holds: half a surrogate pair, or NaN.
        size = len(json.dumps(row, ensure_ascii=False, allow_nan=False).encode())
        _check_limit(size, limits.CAMPAIGN_ROW_BYTES, "bytes in one row")


def _check_order(file: CampaignFile) -> None:
    """A row with another's number would take its place, and one with no chapter would vanish."""
    for kind in (Chapter, Move, Entry, Fact):
        numbers = [row.number for row in getattr(file, kind.table)]
        if len({*numbers}) < len(numbers) or not all(0 < one < _HIGHEST for one in numbers):
            raise ValueError(f"its {kind.table} are misnumbered")
    chapters = {chapter.number for chapter in file.chapters}
    if chapters != {*range(1, len(chapters) + 1)}:
        raise ValueError("a chapter is missing")
    begun = {chapter.number: chapter.move for chapter in file.chapters}
    beginnings = [begun[number] for number in sorted(begun)]
    for move in file.moves:
        if move.chapter != bisect_right(beginnings, move.number):
            raise ValueError(f"move {move.number} is in the wrong chapter")
    for entry in file.entries:
        if not entry.aside and entry.move < begun.get(entry.chapter, _HIGHEST):
            raise ValueError(f"line {entry.number} has no place in the story")
