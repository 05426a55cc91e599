"""Monsters from a spreadsheet: a header with `name` and the game's stats, then one a row."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from quickdelve.content import limits
from quickdelve.content.definitions import Definition
from quickdelve.content.importers.drafts import Reading
from quickdelve.content.importers.sheets import SheetRow
from quickdelve.content.library import Library
from quickdelve.content.packs import loose_ends
from quickdelve.content.problems import Problem, ProblemsError, check
from quickdelve.content.shapes import Shape, Slot, fields_of
from quickdelve.content.spelling import meant, slug, squeezed, unused

_HEADER_WITHIN = 50
_TOTALS = ("total", "totals", "grandtotal", "sum", "average")
_NOTHING = ("", "-", "–", "—", "none", "n/a")


class Columns(NamedTuple):
    """Which column holds which field. `stats` counts those that hold numbers."""

    header: SheetRow
    keys: Mapping[int, str]
    stats: int
    missing: tuple[str, ...]


def find_columns(rows: Sequence[SheetRow], kind: type[Definition]) -> Columns | None:
    """The header, if this is a sheet of such monsters. Titles may stand above it."""
    fields = fields_of(kind)
    for row in rows[:_HEADER_WITHIN]:
        named = ((column, _key_of(cell, fields)) for column, cell in enumerate(row.cells) if cell)
        keys = {column: key for column, key in named if key}
        stats = sum(fields[key].shape.kind == "number" for key in set(keys.values()))
        if stats and stats + ("name" in keys.values()) >= 2:
            needed = (key for key, slot in fields.items() if slot.info.is_required())
            missing = tuple(key for key in needed if key not in ("id", *keys.values()))
            return Columns(row, keys, stats, missing)
    return None


def _key_of(heading: str, fields: Mapping[str, Slot]) -> str | None:
    """`Wounds (hits)` is `wounds`, and a list may take several columns: `Special 2`."""
    bare = re.sub(r"\(.*\)\s*$", "", heading)
    bare = re.sub(r"(?i)\s(value|score|rating|bonus|number|stat)$", "", bare.strip())
    listed = [key for key, slot in fields.items() if slot.shape.kind == "many"]
    return meant(bare, fields) or meant(bare.rstrip("0123456789"), listed)


def read_monsters(
    rows: Sequence[SheetRow],
    columns: Columns,
    kind: type[Definition],
    beneath: Library,
    reading: Reading,
) -> list[Definition]:
    header = columns.header
    keys = _usable_columns(columns, kind, reading)
    for row in rows[: rows.index(header)]:
        reading.note(row.line, f"`{row.filled[0][:40]}` is above the header, and is left out")
    body = [row for row in rows if row.line > header.line and row.filled != header.filled]
    if body and squeezed(body[-1].filled[0]) in _TOTALS:
        reading.note(body.pop().line, "a row of totals is left out")
    reading.limit(len(body), limits.DEFINITIONS, "monsters")
    sections = {slot.shape.section for slot in fields_of(kind).values()} | {kind.section}
    known = {section: beneath.section(section) for section in sections if section}
    monsters: dict[str, Definition] = {}
    problems = []
    for row in body:
        if stray := [cell for cell in row.cells[len(header.cells) :] if cell]:
            message = f'`{stray[0]}` is past the last column; put a list in quotes: "grab, daze"'
            problems.append(Problem(reading.file, row.line, "", message))
            continue
        for column, cell in enumerate(row.cells):
            if cell and not header.cell(column):
                reading.note(row.line, f"`{cell[:40]}` is under no heading, and is left out")
        data = _data_of(row, keys, kind)
        data["id"] = slug(data.get("id") or data.get("name", ""))
        if data["id"] in monsters:
            data["id"] = unused(data["id"], monsters)
            reading.note(row.line, f"a name is used twice, so this one's id is `{data['id']}`")
        monster, faults = check(kind, data)
        for place, message in faults or loose_ends(kind, monster, known):
            problems.append(
                Problem(reading.file, row.line, str(place[0]) if place else "", message)
            )
        if monster:
            monsters[monster.id] = monster
    if problems:
        raise ProblemsError(problems)
    if not monsters:
        reading.refuse(header.line, "has a header but no monsters; add one a row beneath it")
    return list(monsters.values())


def _usable_columns(columns: Columns, kind: type[Definition], reading: Reading) -> dict[int, str]:
    header = columns.header
    keys: dict[int, str] = {}
    for column, key in columns.keys.items():
        if key in keys.values() and fields_of(kind)[key].shape.kind != "many":
            reading.refuse(header.line, f"two columns hold `{key}`; remove or rename one")
        keys[column] = key
    if missing := [f"`{key}`" for key in columns.missing]:
        reading.refuse(header.line, f"the header has no {' or '.join(missing)} column; add it")
    for column, cell in enumerate(header.cells):
        if cell and column not in keys:
            reading.note(header.line, f"the column `{cell}` is not a monster's, and is left out")
    return keys


def _data_of(row: SheetRow, keys: Mapping[int, str], kind: type[Definition]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for column, key in keys.items():
        cell, shape = row.cell(column), fields_of(kind)[key].shape
        if shape.kind == "many":
            listed = [] if cell.lower() in _NOTHING else _listed(cell, shape)
            data[key] = data.get(key, []) + listed
        elif cell:
            data[key] = " ".join(cell.split()) if key == "name" else cell
    return data


def _listed(cell: str, shape: Shape) -> list[str]:
    """`grab, daze`, `grab; daze`, `["grab", "daze"]` or `grab daze`; `Wild attack` is one."""
    parts = [part.strip(" \"'") for part in re.split(r"[,;|/\n\t&+]| and ", cell.strip("[]"))]
    item = shape.inner[0].fitting("")
    if item.kind == "group":
        item = next(iter(item.fields.values())).shape
    options = {squeezed(str(option)) for option in item.options}
    found: list[str] = []
    for part in filter(None, parts):
        several = all(squeezed(word) in options for word in part.split())
        found += part.split() if several else [part]
    return found
