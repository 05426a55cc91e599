"""Roll tables from a file of any kind that we know."""

import re
from collections.abc import Mapping
from pathlib import PurePath

from quickdelve.content import limits
from quickdelve.content.faces import read_faces
from quickdelve.content.importers.columns import fill
from quickdelve.content.importers.documents import read_json, read_yaml
from quickdelve.content.importers.drafts import Draft, Reading, finish
from quickdelve.content.importers.lists import read_lists
from quickdelve.content.importers.markdown import read_markdown
from quickdelve.content.importers.sheets import SheetRow, read_sheet
from quickdelve.content.roll_tables import Table

SHEETS = (".csv", ".tsv", ".tab")
YAML = (".yml", ".yaml")


def read_tables(text: str, reading: Reading) -> list[Table]:
    suffix = PurePath(reading.file).suffix.lower()
    if suffix == ".json" or re.match(r'\s*(\[\s*)?\{\s*"', text):
        drafts = read_json(text, reading)
    elif text.count("\n") > limits.LINES:
        reading.refuse(None, f"has more than the limit of {limits.LINES:,} lines; split the file")
    elif suffix in YAML:
        drafts = read_yaml(text, reading)
    elif suffix in SHEETS or _has_a_range_column(text):
        return tables_in_sheets({reading.title: read_sheet(text, reading)}, reading)
    else:
        drafts = read_markdown(text, reading) or read_lists(_without_front_matter(text), reading)
    return _finished(drafts, reading)


def tables_in_sheets(sheets: Mapping[str, list[SheetRow]], reading: Reading) -> list[Table]:
    drafts = []
    for id, (name, rows) in zip(reading.ids(list(sheets)), sheets.items(), strict=True):
        draft = fill(Draft(id, name if len(sheets) > 1 else reading.title), rows, reading)
        if draft.rows and draft.rows[0].line == rows[0].line and not draft.rows[0].roll:
            first = f"`{draft.rows[0].text[:40]}` is taken as a result"
            reading.note(rows[0].line, f"{first}; if it is a heading, change it to `Result`")
        drafts.append(draft)
    return _finished(drafts, reading)


def _finished(drafts: list[Draft], reading: Reading) -> list[Table]:
    return finish([draft for draft in drafts if _has_rows(draft, drafts, reading)], reading)


def _has_rows(draft: Draft, drafts: list[Draft], reading: Reading) -> bool:
    if not draft.rows and len(drafts) > 1:
        reading.note(draft.line, f"`{draft.name}` has no rows, and is left out")
    return bool(draft.rows)


def _has_a_range_column(text: str) -> bool:
    """Whether a text file is really cells, as when a spreadsheet is pasted or saved as .txt."""
    lines = text.strip().split("\n")[:20]
    firsts = (line.partition("\t") for line in lines)
    ranged = sum(bool(tab and read_faces(first.strip('"'))) for first, tab, _ in firsts)
    return ranged * 2 >= len(lines) or bool(re.match(r'(?i)"?(roll|range|\d*d\d+)"?[,;]', lines[0]))


def _without_front_matter(text: str) -> str:
    return re.sub(r"(?s)\A---\n.*?\n---\n", lambda found: "\n" * found[0].count("\n"), text)
