"""Whether a file holds monsters or roll tables, and whose monsters they are."""

from collections.abc import Mapping
from pathlib import PurePath
from typing import NamedTuple

from quickdelve.content.definitions import Definition
from quickdelve.content.faces import read_faces
from quickdelve.content.importers.columns import dice_in
from quickdelve.content.importers.drafts import Reading
from quickdelve.content.importers.markdown import lone_table
from quickdelve.content.importers.monster_sheets import Columns, find_columns, read_monsters
from quickdelve.content.importers.sheets import SheetRow, read_sheet
from quickdelve.content.importers.tables import SHEETS, YAML, read_tables, tables_in_sheets
from quickdelve.content.problems import ProblemsError
from quickdelve.content.spelling import unused
from quickdelve.games.registry import ANY_GAME, GAMES, host_of

HOLDS = ("monsters", "tables")


class Found(NamedTuple):
    """`might_hold` is the other way to read the file, if there is one."""

    game: str
    definitions: list[Definition]
    might_hold: str = ""


def in_text(text: str, game: str, holds: str, reading: Reading) -> Found:
    is_a_note = PurePath(reading.file).suffix.lower() == ".md"
    rows = lone_table(text) if is_a_note else _as_sheet(text, reading)
    headers = _headers(rows, whole=is_a_note)
    if _are_monsters(rows, headers, holds, reading):
        return _monsters(rows, headers, game, reading)
    return Found("", [*read_tables(text, reading)], "monsters" if headers else "")


def in_workbook(
    sheets: Mapping[str, list[SheetRow]], game: str, holds: str, reading: Reading
) -> Found:
    """Each sheet is judged alone. The first that holds monsters settles the game."""
    monsters: dict[str, Definition] = {}
    tables, might_hold = {}, ""
    for name, rows in sheets.items():
        sheet = Reading(f"{reading.file}, sheet {name}", reading.notes)
        headers = _headers(rows)
        if not _are_monsters(rows, headers, holds if headers or len(sheets) == 1 else "", sheet):
            tables[name], might_hold = rows, "monsters" if headers else might_hold
            continue
        game, found, might_hold = _monsters(rows, headers, game, sheet)
        for one in found:
            id = unused(one.id, monsters)
            monsters[id] = one.but(id=id)
    for name in list(tables) if monsters else ():
        if not any(
            dice_in(cell) or read_faces(cell) for row in tables[name] for cell in row.filled[:1]
        ):
            reading.note(None, f"the sheet `{name}` has no monsters and no ranges, and is left out")
            del tables[name]
    rolled = tables_in_sheets(tables, reading) if tables else []
    return Found(game if monsters else "", [*monsters.values(), *rolled], might_hold)


def _headers(rows: list[SheetRow], whole: bool = False) -> dict[str, Columns]:
    """By game, where the header names that game's stats, or all of them if it must be `whole`."""
    found = {game: find_columns(rows, host_of(game).monster_kind) for game in GAMES}
    return {game: one for game, one in found.items() if one and not (whole and one.missing)}


def _are_monsters(
    rows: list[SheetRow], headers: dict[str, Columns], holds: str, reading: Reading
) -> bool:
    if holds == "tables":
        return False
    if not headers:
        _refuse_if_sideways(rows, reading)
        if holds:
            reading.refuse(
                None, "has no header that names a monster's stats; add one as its top row"
            )
        return False
    header = next(iter(headers.values())).header
    if not holds and (dice := next(filter(dice_in, header.filled), None)):
        reading.note(
            header.line, f"has a `{dice}` column, so it is read as a roll table, not as monsters"
        )
        return False
    return True


def _monsters(
    rows: list[SheetRow], found: dict[str, Columns], game: str, reading: Reading
) -> Found:
    most = max(columns.stats for columns in found.values())
    likely = [one for one, columns in found.items() if columns.stats == most]
    line = found[likely[0]].header.line
    if game and game not in likely and (game not in found or found[game].missing):
        reading.refuse(line, f"these are the columns of `{likely[0]}` monsters, not `{game}` ones")
    if not game and len(likely) > 1:
        reading.refuse(
            line,
            f"these could be either game's monsters, or a roll table; name the game ({ANY_GAME}), "
            "or say that it holds tables",
        )
    host = host_of(game or likely[0])
    monsters = read_monsters(rows, found[host.id], host.monster_kind, host.bundled(), reading)
    return Found(host.id, monsters, "tables")


def _as_sheet(text: str, reading: Reading) -> list[SheetRow]:
    """No rows, if it is some other kind of file."""
    suffix = PurePath(reading.file).suffix.lower()
    try:
        return [] if suffix in (".json", *YAML) else read_sheet(text, reading)
    except ProblemsError:
        if suffix in SHEETS:
            raise
        return []


def _refuse_if_sideways(rows: list[SheetRow], reading: Reading) -> None:
    """Or monsters that stand in columns would come in as a roll table."""
    down_the_side = [SheetRow(1, tuple(row.cell(0) for row in rows if row.filled[1:]))]
    if _headers(down_the_side, whole=True):
        reading.refuse(rows[0].line, "has a monster in each column; transpose it to one a row")
