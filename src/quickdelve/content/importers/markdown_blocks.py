"""The tables and lists of a note, with the `^name` that Obsidian writes under one.

A CommonMark parser would take that name for a row, and split a cell at the bar in `[[Note|alias]]`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from quickdelve.content.importers.sheets import SheetRow

_RULE = re.compile(r"(?=.*-)(?=.*\|)[|:\s–—-]+")
_CELL = re.compile(r"(?:\\.|\[\[[^\[\]]*\]\]|`[^`]*`|[^|])+|(?<=\|)(?=\|)")
_ITEM = re.compile(r"(?:[-*+]|[0-9]+[.)])\s+(.*)")
_BLOCK_NAME = re.compile(r"\^([\w-]+)")


@dataclass
class Block:
    """A table, or a list, whose `header` has no cells."""

    header: SheetRow
    heading: str
    rows: list[SheetRow] = field(default_factory=list)
    name: str = ""


def blocks_of(text: str) -> Iterator[Block]:
    lines = [line.strip().lstrip("> ") for line in text.split("\n")]
    block, heading, fenced, is_open = None, "", False, False
    for number, (line, after) in enumerate(zip(lines, [*lines[1:], ""], strict=True), start=1):
        fenced ^= line.startswith(("```", "~~~"))
        if fenced or _RULE.fullmatch(line):
            continue
        item = _ITEM.fullmatch(line)
        in_table = bool(block and is_open and block.header.cells)
        if "|" in line and _RULE.fullmatch(after):
            block, is_open = Block(SheetRow(number, _cells(line)), heading), True
            yield block
        elif block and in_table and "|" in line:
            block.rows.append(SheetRow(number, _cells(line)))
        elif item:
            if not block or in_table or not is_open:
                block, is_open = Block(SheetRow(number, ()), heading), True
                yield block
            block.rows.append(SheetRow(number, (item[1],)))
        elif block and (name := _BLOCK_NAME.fullmatch(line)):
            block.name, block = name[1], None
        elif re.match("#+ ", line):
            heading, block = line.strip("# "), None
        elif line or not (in_table and after.startswith("|")):
            is_open = False


def _cells(line: str) -> tuple[str, ...]:
    return tuple(cell.strip().replace("\\|", "|") for cell in _CELL.findall(line))
