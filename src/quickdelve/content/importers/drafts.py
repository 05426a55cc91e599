"""Roll tables on their way in from another format."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import NamedTuple, NoReturn

from quickdelve.content import limits
from quickdelve.content.faces import read_faces, write_faces
from quickdelve.content.problems import Problem, ProblemsError, check
from quickdelve.content.roll_tables import Table
from quickdelve.content.spelling import slug, unused

_LONGEST_NAME = 80
_LONGEST_ID = 74


class DraftRow(NamedTuple):
    roll: str
    text: str
    line: int | None = None


@dataclass
class Draft:
    id: str
    name: str
    dice: str = ""
    text: str = ""
    line: int | None = None
    rows: list[DraftRow] = field(default_factory=list)


@dataclass
class Reading:
    """One file being read: its name, and what its owner should be told about it."""

    file: str
    notes: list[str] = field(default_factory=list)

    @property
    def id(self) -> str:
        return slug(PurePath(self.file).stem)

    @property
    def title(self) -> str:
        words = " ".join(PurePath(self.file).stem.replace("_", " ").replace("-", " ").split())
        return (words[:1].upper() + words[1:])[:_LONGEST_NAME] or "Imported"

    def ids(self, names: Sequence[str]) -> list[str]:
        """The file's own id for a lone table; for several, that and each one's name."""
        if len(names) == 1:
            return [self.id]
        found: dict[str, None] = {}
        for name in names:
            id = f"{self.id}-{slug(name)}"[:_LONGEST_ID].strip("-")
            found[unused(id, found)] = None
        return list(found)

    def note(self, line: int | None, message: str) -> None:
        self.notes.append(str(Problem(self.file, line, "", message)))

    def refuse(self, line: int | None, message: str) -> NoReturn:
        raise ProblemsError([Problem(self.file, line, "", message)])

    def limit(self, count: int, most: int, things: str) -> None:
        if count > most:
            self.refuse(None, f"has more than the limit of {most:,} {things}; split the file")


def finish(drafts: Sequence[Draft], reading: Reading) -> list[Table]:
    """The tables, or every problem in them."""
    reading.limit(len(drafts), limits.DEFINITIONS, "tables")
    tables, problems = [], []
    for draft in drafts:
        reading.limit(len(draft.rows), limits.ROWS, "rows in a table")
        for row in draft.rows:
            if not row.text.strip():
                reading.note(row.line, f"the row for `{row.roll}` has no result, and is left out")
        rows = [row for row in draft.rows if row.text.strip()]
        if not rows:
            reading.refuse(draft.line, f"`{draft.name}` has ranges but no results; add them")
        rows = _with_zero_as_ten(rows, draft)
        data = {
            "id": draft.id,
            "name": draft.name.strip()[:_LONGEST_NAME] or reading.title,
            "text": draft.text,
            "dice": draft.dice,
            "rows": [{"roll": _respelled(row.roll), "text": row.text} for row in rows],
        }
        table, faults = check(Table, data)
        for place, message in faults:
            if len(place) > 1 and isinstance(index := place[1], int):
                where = rows[index].line, f"{draft.id}, row {index + 1}"
            else:
                where = draft.line, ", ".join([draft.id, *map(str, place)])
            problems.append(Problem(reading.file, *where, message))
        if table:
            if table.ranged and not table.dice:
                reading.note(draft.line, f"names no dice; from its ranges, {table.die} is used")
            tables.append(table.but(dice=table.die) if table.ranged else table)
    if problems:
        raise ProblemsError(problems)
    if not tables:
        reading.refuse(None, "holds no rows; write one result a line")
    return tables


def _with_zero_as_ten(rows: list[DraftRow], draft: Draft) -> list[DraftRow]:
    """A d10's tenth face is marked 0, and so is a d100's hundredth."""
    top = {"d10": "10", "d100": "100", "d%": "100", "d00": "100"}.get(draft.dice.removeprefix("1"))
    rolls = [row.roll for row in rows]
    if not draft.dice and rolls[-2:] == ["9", "0"]:
        top = "10"
    if not top or any(span.high >= int(top) for roll in rolls for span in read_faces(roll) or ()):
        return rows
    for place, row in enumerate(rows):
        match read_faces(row.roll):
            case ((0, high),):
                rows[place] = row._replace(roll=f"1-{high}, {top}" if high else top)
    return rows


def _respelled(roll: str) -> str:
    spans = read_faces(roll)
    return write_faces(spans) if spans else roll
