"""Roll tables in Markdown, as Obsidian's Dice Roller and Iron Vault write them."""

import re
from collections.abc import Sequence
from itertools import product
from math import prod

from quickdelve.content import limits
from quickdelve.content.faces import read_faces, runs, write_faces
from quickdelve.content.importers.columns import dice_in, fill_under, is_result
from quickdelve.content.importers.drafts import Draft, Reading
from quickdelve.content.importers.markdown_blocks import Block, blocks_of
from quickdelve.content.importers.markdown_links import Links, stated_dice
from quickdelve.content.importers.markup import without_markdown
from quickdelve.content.importers.sheets import SheetRow


def read_markdown(text: str, reading: Reading) -> list[Draft]:
    """Every table, and every list that has a `^name`."""
    found = list(blocks_of(text))
    blocks = [block for block in found if block.rows and (block.header.cells or block.name)]
    for block in found:
        if blocks and not (block.rows and (block.header.cells or block.name)):
            reading.note(block.header.line, "an empty table, or a list with no ^name, is left out")
    ids = reading.ids([block.name or str(number) for number, block in enumerate(blocks, start=1)])
    links = Links(text, blocks, ids, reading)
    drafts = [
        _draft(links.worded(block), id, reading) for block, id in zip(blocks, ids, strict=True)
    ]
    drafts += [_draft(links.worded(block), id, reading) for id, block in [*links.columns.items()]]
    for draft in drafts:
        draft.rows = [row._replace(text=links.restored(row.text)) for row in draft.rows]
    if len(drafts) == 1:
        drafts[0].name = _property(text, "name") or drafts[0].name
        drafts[0].text = _property(text, "description")
    return drafts


def lone_table(text: str) -> list[SheetRow]:
    """The header and rows of a note's only table, unless it is rolled on."""
    match [block for block in blocks_of(text) if block.header.cells]:
        case [table] if not dice_in(table.header.cell(0)):
            rows = (table.header, *table.rows)
            return [
                row._replace(cells=tuple(map(without_markdown, row.cells)))
                for row in rows
                if row.filled
            ]
    return []


def _property(text: str, key: str) -> str:
    front = re.match(r"---\n(.*?)\n---", text, re.DOTALL)
    found = re.search(rf"(?m)^{key}:(.*)$", front[1]) if front else None
    return found[1].strip(" \"'") if found else ""


def _draft(block: Block, id: str, reading: Reading) -> Draft:
    header, rows = block.header, block.rows
    if header.cells and not header.filled and rows and not read_faces(rows[0].cell(0)):
        header, *rows = rows  # Markdown wants a header, so converters put in a blank one.
        reading.note(header.line, f"`{header.filled[0][:40]}` is taken as a heading")
    digits = stated_dice(header.cell(0))
    if re.match(r"(?i)dice\s*:", header.cell(0)) and not digits:
        reading.refuse(
            header.line, f"cannot read the dice in `{header.cell(0)}`; write `dice: 1d6`"
        )
    draft = Draft(id, without_markdown(block.heading), line=header.line)
    if len(header.cells) < 2:
        header = SheetRow(header.line, ("",) if digits else header.cells)
    elif len(digits) > 1:
        draft.dice, header = _digit_dice(digits), header._replace(cells=("roll", *header.cells[1:]))
        rows = [
            row._replace(cells=(_digit_faces(row.cell(0)) or row.cell(0), *row.cells[1:]))
            for row in rows
        ]
    # Dice Roller gives a whole row, so no column is left out.
    columns = header._replace(cells=tuple("" if is_result(cell) else cell for cell in header.cells))
    fill_under(draft, columns, rows, reading)
    named = header.cell(bool(draft.rows and draft.rows[0].roll))
    if named and not is_result(named) and not dice_in(named):
        draft.name = named
    return draft


def _digit_dice(dice: Sequence[str]) -> str:
    """`1d6;1d6` reads its dice as tens and units."""
    if len(dice) in (2, 3) and set(dice) <= {"d6", "1d6"}:
        return "d" + "6" * len(dice)
    worths = (f"*{10**power}" if power else "" for power in reversed(range(len(dice))))
    return "+".join(die + worth for die, worth in zip(dice, worths, strict=True))


def _digit_faces(roll: str) -> str | None:
    """
    >>> _digit_faces("1-2;3-6")
    '13-16, 23-26'
    """
    digits = [read_faces(part) or () for part in roll.split(";")]
    if prod(sum(high - low + 1 for low, high in spans) for spans in digits) > limits.ROWS:
        return None
    if len(digits) == 1 or not all(digits):
        return None
    faces = [[face for low, high in spans for face in range(low, high + 1)] for spans in digits]
    totals = (
        sum(face * 10**power for power, face in enumerate(reversed(shown)))
        for shown in product(*faces)
    )
    return write_faces(runs(sorted(totals)))
