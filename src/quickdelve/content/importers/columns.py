"""A roll table from rows of cells: its header, and which column holds the ranges."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from quickdelve.content.faces import Span, plain_die, read_faces
from quickdelve.content.importers.drafts import Draft, DraftRow, Reading
from quickdelve.content.importers.sheets import SheetRow
from quickdelve.content.spelling import singular, squeezed, whole_number
from quickdelve.dice.notation import parse
from quickdelve.errors import MalformedError

_ROLL = {"roll", "rolls", "range", "dice", "die", "face", "faces", "number", "diceroll", "dieroll"}
_RESULT = {"result", "results", "text", "outcome", "entry"}
_ENDS = (("min", "max"), ("from", "to"), ("low", "high"))
HEADER_WITHIN = 10
_RANGE_FIRST = re.compile(r"[\[(]?[0-9]+\s*([-–—]\s*[0-9]+\b|%)")


def is_result(heading: str) -> bool:
    return squeezed(heading) in _RESULT


def dice_in(heading: str) -> str:
    """The dice that a column's heading names: `d6`, `dice: 2d6`, `Roll (1d20)`."""
    typed = re.sub(r"(?i)^\s*(dice|roll)\b|[:`*]", "", heading).strip()
    typed = typed[1:-1] if typed.startswith("(") and typed.endswith(")") else typed
    try:
        expression = parse(typed)
    except MalformedError:
        return ""
    return expression.text if expression.sides else ""


def fill(draft: Draft, rows: Sequence[SheetRow], reading: Reading) -> Draft:
    """Give the draft these rows, finding the header and the column of ranges if there are any."""
    header, body = _split_header(rows, reading)
    return fill_under(draft, header, body, reading)


def fill_under(draft: Draft, header: SheetRow, body: Sequence[SheetRow], reading: Reading) -> Draft:
    header, body = _halves_stacked(header, body)
    names = [squeezed(cell) for cell in header.cells]
    rolls, used = _rolls(draft, header, body, reading)
    results = [column for column, name in enumerate(names) if name in _RESULT]
    if results:
        for column, cell in enumerate(header.cells):
            if cell and column not in (*results, *used):
                reading.note(header.line, f"the column `{cell}` is left out")
    for row, roll in zip(body, rolls, strict=True):
        words = [
            cell
            for column, cell in enumerate(row.cells)
            if cell and column not in used
            if not results or column in results or not header.cell(column)
        ]
        if used and not words and not read_faces(roll):
            roll, words = "", [roll]
        if used and not roll:
            reading.note(
                row.line, "this row has no range, though others do; give it one to roll it"
            )
        draft.rows.append(DraftRow(roll, ", ".join(words), row.line))
    if not used:
        _doubt_even_odds(body, reading)
    return draft


def _halves_stacked(header: SheetRow, body: Sequence[SheetRow]) -> tuple[SheetRow, list[SheetRow]]:
    """To save paper, a book prints a table's second half beside its first."""
    columns = [column for column in _ranged_columns(body) if _names_a_roll(header.cell(column))]
    if len(columns) < 2 or len({header.cell(column) for column in columns}) > 1:
        return header, list(body)
    halves = [
        [SheetRow(row.line, row.cells[start:end]) for row in body if any(row.cells[start:end])]
        for start, end in pairwise([*columns, None])
    ]
    if len({row.cell(0) for half in halves for row in half}) < sum(map(len, halves)):
        return header, list(body)
    header = SheetRow(header.line, header.cells[columns[0] : columns[1]])
    return header, [row for half in halves for row in half]


def _doubt_even_odds(body: Sequence[SheetRow], reading: Reading) -> None:
    """Rows that were meant to have odds must not lose them in silence."""
    for row in body:
        if found := next(filter(None, map(_RANGE_FIRST.match, row.cells)), None):
            doubt = f"`{found[0]}` looks like a range, but the rows are taken as equally likely"
            reading.note(row.line, f"{doubt}; if that is wrong, put the ranges in a `roll` column")
            return


def _split_header(rows: Sequence[SheetRow], reading: Reading) -> tuple[SheetRow, list[SheetRow]]:
    top = rows[:HEADER_WITHIN]
    first_ranged = next((index for index, row in enumerate(top) if _starts_ranged(row)), len(top))
    ranged = sum(map(_starts_ranged, rows)) * 2 >= len(rows) - first_ranged > 0
    above = top[:first_ranged] if ranged else top
    headers = [index for index, row in enumerate(above) if _is_header(row, index, ranged)]
    if headers:
        at = headers[0]
    elif rows and not ranged and _is_a_name(rows[0], reading):
        at = 0
        reading.note(rows[0].line, f"`{rows[0].filled[0][:40]}` is taken as a heading")
    elif ranged and first_ranged and not re.search("[0-9]", top[first_ranged - 1].filled[0]):
        at = first_ranged - 1
        reading.note(top[at].line, f"`{top[at].filled[0][:40]}` is taken as a heading")
    else:
        return SheetRow(0, ()), list(rows)
    for row in rows[:at]:
        reading.note(row.line, f"`{row.filled[0][:40]}` is above the header, and is left out")
    return rows[at], [row for row in rows[at + 1 :] if row.filled != rows[at].filled]


def _is_a_name(row: SheetRow, reading: Reading) -> bool:
    """`Name`, or `Rumor` at the top of rumors.csv."""
    return singular(squeezed(row.filled[0])) in ("name", singular(squeezed(reading.title)))


def _starts_ranged(row: SheetRow) -> bool:
    return len(row.filled) > 1 and read_faces(row.filled[0]) is not None


def _is_header(row: SheetRow, index: int, ranged: bool) -> bool:
    names = set(map(squeezed, row.filled))
    if ranged and (names & _ROLL or dice_in(row.filled[0])):
        return True
    if (
        not index
        and len(names) > 1
        and any(re.fullmatch(r"(?i)d(%|00|100|20)", cell) for cell in row.cells)
    ):
        return True
    if len(names) == 1 and not (index == 0 and names & _ROLL):
        return bool(names & _RESULT) and (index == 0 or names <= {"result", "results"})
    return bool(names & (_ROLL | _RESULT | {"weight"}))


def _rolls(
    draft: Draft, header: SheetRow, body: Sequence[SheetRow], reading: Reading
) -> tuple[list[str], tuple[int, ...]]:
    """Each row's range, and the columns that they came from."""
    names = [squeezed(cell) for cell in header.cells]
    for low, high in _ENDS:
        if low in names and high in names:
            ends = (names.index(low), names.index(high))
            return ["-".join(filter(None, map(row.cell, ends))) for row in body], ends
    column = _range_column(header, body)
    if column is not None:
        draft.dice = draft.dice or dice_in(header.cell(column))
        return [_range_in(row, column, reading) for row in body], (column,)
    if "weight" not in names:
        return [""] * len(body), ()
    rolls, total = [], 0
    for row in body:
        weight = whole_number(row.cell(names.index("weight")))
        if not weight or weight < 0:
            reading.refuse(row.line, "a weight must be a whole number, 1 or more")
        rolls.append(str(Span(total + 1, total + weight)))
        total += weight
    draft.dice = plain_die(total)
    return rolls, (names.index("weight"),)


def _names_a_roll(heading: str) -> bool:
    return squeezed(heading) in _ROLL or bool(dice_in(heading))


def _ranged_columns(body: Sequence[SheetRow]) -> list[int]:
    """Those in which most of what is written is a range."""
    cells = zip_longest(*(row.cells for row in body), fillvalue="")
    ranged = ([bool(read_faces(cell)) for cell in column if cell] for column in cells)
    return [column for column, each in enumerate(ranged) if sum(each) * 2 > len(each)]


def _range_column(header: SheetRow, body: Sequence[SheetRow]) -> int | None:
    named = [
        column
        for column, cell in enumerate(header.cells)
        if _names_a_roll(cell) and any(row.cell(column) for row in body)
    ]
    # `Number` may be how many monsters appear, so a die's own name counts for more.
    named.sort(key=lambda column: not dice_in(header.cell(column)))
    ranged = _ranged_columns(body)
    if named := [column for column in named if column in ranged] or [
        column for column in named if squeezed(header.cell(column)) != "number"
    ]:
        return named[0]
    for column in ranged:
        spans = sorted(span for row in body for span in read_faces(row.cell(column)) or ())
        unbroken = all(after.low == before.high + 1 for before, after in pairwise(spans))
        if len(spans) > 1 and unbroken and any(span.low < span.high for span in spans):
            return column
    if not body or sum(map(_starts_ranged, body)) * 2 < len(body):
        return None
    first = min(row.cells.index(row.filled[0]) for row in body)
    return None if squeezed(header.cell(first)) in (*_RESULT, "weight") else first


def _range_in(row: SheetRow, column: int, reading: Reading) -> str:
    cell = row.cell(column)
    if re.fullmatch(r"\d+[-/. ]+[A-Za-z]{3,4}\.?|[A-Za-z]{3}-\d+|\d+([-/.])\d+\1\d+", cell):
        reading.refuse(
            row.line,
            f"`{cell}` looks like a range that the spreadsheet turned into a date; "
            "format the column as text and type it again",
        )
    return cell
