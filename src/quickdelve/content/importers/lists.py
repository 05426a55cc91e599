"""Roll tables from plain lists: one result a line, with or without ranges."""

import re
from collections.abc import Sequence
from itertools import pairwise
from pathlib import PurePath

from quickdelve.content import limits
from quickdelve.content.faces import read_faces
from quickdelve.content.importers.columns import HEADER_WITHIN, dice_in, fill
from quickdelve.content.importers.drafts import Draft, Reading
from quickdelve.content.importers.markup import without_markdown
from quickdelve.content.importers.sheets import SheetRow

_RANGE = r"[0-9]+(?:\s*(?:[-–—,]|to)\s*[0-9]+)*\+?"
_NUMBERED = re.compile(rf"({_RANGE})(\s*[:)|=;\t]\s*|\.\s+|\s*,\s*|\s+[-–—]\s+|\s+)(\S.*)")
_HEADING = re.compile(r"#+ ")
_BULLET = re.compile(r"^[-*+•]\s+")


def read_lists(text: str, reading: Reading) -> list[Draft]:
    """One list, or one under each heading."""
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), start=1)]
    lines = [(number, line) for number, line in lines if line]
    reading.limit(len(lines) - HEADER_WITHIN, limits.ROWS, "rows")
    sections: list[list[tuple[int, str]]] = []
    for place, (number, line) in enumerate(lines):
        set_off = not place or number - lines[place - 1][0] > 1
        if not sections or _HEADING.match(line) or (set_off and _is_named(line)):
            sections.append([])
        sections[-1].append((number, line))
    for section in sections[:]:
        if len(section) == 1 < len(sections):
            reading.note(section[0][0], f"`{section[0][1][:40]}` has no list, and is left out")
            sections.remove(section)
    drafts = [_read_list(section, reading) for section in sections]
    for draft, id in zip(drafts, reading.ids([draft.name for draft in drafts]), strict=True):
        draft.id = id
    return drafts


def _read_list(lines: list[tuple[int, str]], reading: Reading) -> Draft:
    draft = Draft(reading.id, reading.title)
    if len(lines) > 1 and _is_title(lines):
        draft.name = lines[0][1].strip("#:* ")
        reading.note(lines.pop(0)[0], f"`{draft.name[:40]}` is taken as the title, not a result")
    plain = [(number, _BULLET.sub("", line)) for number, line in lines]
    if PurePath(reading.file).suffix.lower() == ".md":
        plain = [(number, without_markdown(line) or line) for number, line in plain]
    split = [(number, line, _NUMBERED.fullmatch(line)) for number, line in plain]
    if not _are_rolls([found for *_, found in split if found], len(split)):
        return fill(draft, [SheetRow(number, (line,)) for number, line in plain], reading)
    rows: list[SheetRow] = []
    for number, line, found in split:
        if found:
            rows.append(SheetRow(number, (found[1], found[3])))
        elif rows and read_faces(rows[-1].cell(0)):
            reading.note(number, f"`{line[:40]}` has no number, so it is joined to the line above")
            rows[-1] = rows[-1]._replace(cells=(rows[-1].cell(0), f"{rows[-1].cell(1)} {line}"))
        else:
            rows.append(SheetRow(number, _unnumbered(line)))
    draft = fill(draft, rows, reading)
    if len({row.roll for row in draft.rows}) == 1:  # Markdown lets every item be "1."
        draft.rows = [row._replace(roll="") for row in draft.rows]
    return draft


def _is_named(line: str) -> bool:
    """`Hats:`, `**Hats**` or `d6 Hats`."""
    return bool(re.fullmatch(r"[^-*+•0-9].*:|\*\*[^*]+\*\*:?|[dD][0-9]+\s+[A-Z][^.]*", line))


def _unnumbered(line: str) -> tuple[str, ...]:
    first, *rest = line.split(maxsplit=1)
    return (first, *rest) if dice_in(first) else (line,)


def _is_title(lines: Sequence[tuple[int, str]]) -> bool:
    """A first line that is marked as one, or that alone is set off by a blank line."""
    gaps = [after - before > 1 for (before, _), (after, _) in pairwise(lines)]
    set_off = len(gaps) > 1 and gaps[0] and not any(gaps[1:]) and not _NUMBERED.match(lines[0][1])
    return set_off or lines[0][1].startswith(("#", "**")) or lines[0][1].endswith(":")


def _are_rolls(numbered: Sequence[re.Match[str]], lines: int) -> bool:
    """`3 goblins` is a result, unless the numbers count up through the list."""
    spans = [span for found in numbered for span in read_faces(found[1]) or ()]
    steps = [after.low - before.high for before, after in pairwise(spans)]
    if len(numbered) * 2 <= lines:
        # Pasted from a PDF, most lines may be the wrapped ends of numbered ones.
        return len(steps) > 1 and set(steps) == {1} and len(numbered) * 8 > lines
    if all(found[2] != " " for found in numbered):
        return True
    return any(span.low < span.high for span in spans) or steps.count(1) * 4 >= len(steps) * 3 > 0
