"""A roll table from a spreadsheet or a plain list: one result a row, with or without ranges."""

import re
from collections.abc import Sequence
from itertools import pairwise

from quickdelve.content import limits
from quickdelve.content.faces import Span, plain_die, read_faces
from quickdelve.content.importers.drafts import Draft, DraftRow, Reading
from quickdelve.content.importers.sheets import SheetRow
from quickdelve.content.spelling import singular, squeezed, whole_number
from quickdelve.dice.notation import parse
from quickdelve.errors import MalformedError

_ROLL = {"roll", "rolls", "range", "dice", "die", "face", "faces", "number", "diceroll", "dieroll"}
_RESULT = {"result", "results", "text", "outcome", "entry"}
_ENDS = (("min", "max"), ("from", "to"), ("low", "high"))
_HEADER_WITHIN = 10
_RANGE = r"[0-9]+(?:\s*(?:[-–—,]|to)\s*[0-9]+)*\+?"
_NUMBERED = re.compile(rf"({_RANGE})(\s*[:)|=;\t]\s*|\.\s+|\s*,\s*|\s+[-–—]\s+|\s+)(\S.*)")
_BULLET = re.compile(r"^[-*+•]\s+")


def dice_in(heading: str) -> str:
    """The dice that a column's heading names: `d6`, `dice: 2d6`, `Roll (1d20)`."""
    typed = re.sub(r"(?i)^\s*(dice|roll)\b|[:`*]", "", heading).strip()
    typed = typed[1:-1] if typed.startswith("(") and typed.endswith(")") else typed
    try:
        expression = parse(typed)
    except MalformedError:
        return ""
    return expression.text if expression.terms else ""


def read_list(text: str, reading: Reading) -> Draft:
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), start=1)]
    lines = [(number, line) for number, line in lines if line]
    reading.limit(len(lines) - _HEADER_WITHIN, limits.ROWS, "rows")
    draft = Draft(reading.id, reading.title)
    if len(lines) > 1 and _is_title(lines):
        draft.name = lines[0][1].strip("#: ")
        reading.note(lines.pop(0)[0], f"`{draft.name[:40]}` is taken as the title, not a result")
    for number, line in lines:
        if re.match(r"#+ ", line):
            reading.note(number, f"the heading `{line[:40]}` is left out")
    plain = [(number, _BULLET.sub("", line)) for number, line in lines if not re.match("#+ ", line)]
    split = [(number, line, _NUMBERED.fullmatch(line)) for number, line in plain]
    if not _are_rolls([found for *_, found in split if found], len(split)):
        return fill(draft, [SheetRow(number, (line,)) for number, line in plain], reading)
    rows = [
        SheetRow(number, (found[1], found[3]) if found else _unnumbered(line))
        for number, line, found in split
    ]
    draft = fill(draft, rows, reading)
    if len({row.roll for row in draft.rows}) == 1:  # Markdown lets every item be "1."
        draft.rows = [row._replace(roll="") for row in draft.rows]
    return draft


def _unnumbered(line: str) -> tuple[str, ...]:
    first, *rest = line.split(maxsplit=1)
    return (first, *rest) if dice_in(first) else (line,)


def _is_title(lines: Sequence[tuple[int, str]]) -> bool:
    """A first line that is marked as one, or that alone is set off by a blank line."""
    gaps = [after - before > 1 for (before, _), (after, _) in pairwise(lines)]
    set_off = len(gaps) > 1 and gaps[0] and not any(gaps[1:]) and not _NUMBERED.match(lines[0][1])
    return set_off or lines[0][1].startswith("#") or lines[0][1].endswith(":")


def _are_rolls(numbered: Sequence[re.Match[str]], lines: int) -> bool:
    """`3 goblins` is a result, unless the numbers count up through the list."""
    if len(numbered) * 2 <= lines:
        return False
    if all(found[2] != " " for found in numbered):
        return True
    spans = [span for found in numbered for span in read_faces(found[1]) or ()]
    steps = [after.low - before.high for before, after in pairwise(spans)]
    return any(span.low < span.high for span in spans) or steps.count(1) * 4 >= len(steps) * 3 > 0


def fill(draft: Draft, rows: Sequence[SheetRow], reading: Reading) -> Draft:
    """Give the draft these rows, finding the header and the column of ranges if there are any."""
    header, body = _split_header(rows, reading)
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
        if used and not (roll and (words or read_faces(roll))):
            reading.refuse(row.line, "this row has no range, though others do; give it one")
        draft.rows.append(DraftRow(roll, ", ".join(words), row.line))
    return draft


def _split_header(rows: Sequence[SheetRow], reading: Reading) -> tuple[SheetRow, list[SheetRow]]:
    top = rows[:_HEADER_WITHIN]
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


def _range_column(header: SheetRow, body: Sequence[SheetRow]) -> int | None:
    for column, cell in enumerate(header.cells):
        if (squeezed(cell) in _ROLL or dice_in(cell)) and any(row.cell(column) for row in body):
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
