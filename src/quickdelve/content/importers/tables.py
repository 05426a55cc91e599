"""Roll tables from a file of any kind that we know."""

import json
import re
from pathlib import PurePath

from quickdelve.content import limits
from quickdelve.content.faces import read_faces
from quickdelve.content.importers.datasworn import read_datasworn
from quickdelve.content.importers.drafts import Draft, Reading, finish
from quickdelve.content.importers.foundry import is_foundry, read_foundry
from quickdelve.content.importers.lists import fill, read_list
from quickdelve.content.importers.markdown import read_markdown
from quickdelve.content.importers.sheets import read_sheet
from quickdelve.content.roll_tables import Table

SHEETS = (".csv", ".tsv", ".tab")


def read_tables(text: str, reading: Reading) -> list[Table]:
    suffix = PurePath(reading.file).suffix.lower()
    if suffix == ".json" or re.match(r'\s*(\[\s*)?\{\s*"', text):
        drafts = _from_json(text, reading)
    elif text.count("\n") > limits.LINES:
        reading.refuse(None, f"has more than the limit of {limits.LINES:,} lines; split the file")
    elif suffix in SHEETS or _has_a_range_column(text):
        drafts = [_from_sheet(text, reading)]
    else:
        drafts = read_markdown(text, reading) or [read_list(_without_front_matter(text), reading)]
    return finish([draft for draft in drafts if _has_rows(draft, drafts, reading)], reading)


def _from_sheet(text: str, reading: Reading) -> Draft:
    rows = read_sheet(text, reading)
    draft = fill(Draft(reading.id, reading.title), rows, reading)
    if draft.rows and draft.rows[0].line == rows[0].line and not draft.rows[0].roll:
        first = f"`{draft.rows[0].text[:40]}` is taken as a result"
        reading.note(rows[0].line, f"{first}; if it is a heading, change it to `Result`")
    return draft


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


def _from_json(text: str, reading: Reading) -> list[Draft]:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        reading.refuse(error.lineno, f"not valid JSON ({error.msg}); export the file again")
    except (RecursionError, ValueError):
        reading.refuse(None, "nests too deep, or has a number too long, to be a roll table")
    drafts = read_foundry(data, reading) if is_foundry(data) else read_datasworn(data, reading)
    if not drafts:
        reading.refuse(
            None,
            "is not a campaign export, a Foundry VTT RollTable (with `results`) or Datasworn "
            "oracles (with `rows`); export it as one of those",
        )
    return drafts
