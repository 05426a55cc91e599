"""Roll tables in Markdown, as Obsidian's Dice Roller and Iron Vault write them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import prod

from quickdelve.content import limits
from quickdelve.content.faces import read_faces, runs, write_faces
from quickdelve.content.importers.drafts import Draft, DraftRow, Reading
from quickdelve.content.importers.lists import dice_in
from quickdelve.content.importers.markup import without_markdown
from quickdelve.content.importers.sheets import SheetRow
from quickdelve.content.spelling import slug, squeezed

_RULE = re.compile(r"(?=.*-)(?=.*\|)[|:\s–—-]+")
_CELL = re.compile(r"(?:\\.|\[\[[^\[\]]*\]\]|`[^`]*`|[^|])+|(?<=\|)(?=\|)")
_ITEM = re.compile(r"(?:[-*+]|[0-9]+[.)])\s+(.*)")
_BLOCK_NAME = re.compile(r"\^([\w-]+)")
_TARGET = r"\[\[([^\[\]#]*)#\^([\w-]+)\]\]"
_ROLLER = re.compile(
    rf"`?dice[+-]?:\s*([0-9]{{0,2}})d?\s*{_TARGET}(?:[^`\n]*`)?|`dice[+-]?:([^`]*)`", re.IGNORECASE
)
_PLAIN_HEADINGS = ("", "result", "results", "text")


@dataclass
class _Block:
    """A table, or a list, whose `header` has no cells."""

    header: SheetRow
    heading: str
    rows: list[SheetRow] = field(default_factory=list)
    name: str = ""


def read_markdown(text: str, reading: Reading) -> list[Draft]:
    """Every table, and every list that has a `^name`."""
    found = list(_blocks(text))
    blocks = [block for block in found if block.rows and (block.header.cells or block.name)]
    for block in found:
        if blocks and not (block.rows and (block.header.cells or block.name)):
            reading.note(block.header.line, "an empty table, or a list with no ^name, is left out")
    ids = reading.ids([block.name or str(number) for number, block in enumerate(blocks, start=1)])
    here = {slug(block.name): id for block, id in zip(blocks, ids, strict=True) if block.name}
    # A file is often renamed on its way here, so a note is this one if all its blocks are.
    elsewhere = {note for note, name in re.findall(_TARGET, text) if slug(name) not in here}

    def rolled(found: re.Match[str]) -> str:
        if found[4] is not None:
            return f"\0{dice}\1" if (dice := dice_in(found[4].split("|")[0])) else found[0]
        note, name = slug(found[2].rpartition("/")[2]), slug(found[3])
        ours = found[2] not in elsewhere or note == reading.id or not found[2]
        target = here[name] if ours and name in here else f"{note}#{name}"
        return ", ".join([f"\0{target}\1"] * max(1, int(found[1] or 1)))

    drafts = [_draft(block, id, reading) for block, id in zip(blocks, ids, strict=True)]
    for draft in drafts:
        for index, row in enumerate(draft.rows):
            if re.search(r"\]\((oracle_rollable|datasworn|id):", row.text):
                reading.note(row.line, "links to an oracle outside this file; its name is kept")
            # Our links stand aside while Obsidian's own, which look the same, are removed.
            words = without_markdown(_ROLLER.sub(rolled, row.text))
            draft.rows[index] = row._replace(text=words.replace("\0", "[[").replace("\1", "]]"))
    if len(drafts) == 1:
        drafts[0].name = _property(text, "name") or drafts[0].name
        drafts[0].text = _property(text, "description")
    return drafts


def lone_table(text: str) -> list[SheetRow]:
    """The header and rows of a note's only table, unless it is rolled on."""
    match [block for block in _blocks(text) if block.header.cells]:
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


def _blocks(text: str) -> Iterator[_Block]:
    lines = [line.strip().lstrip("> ") for line in text.split("\n")]
    block, heading, fenced, is_open = None, "", False, False
    for number, (line, after) in enumerate(zip(lines, [*lines[1:], ""], strict=True), start=1):
        fenced ^= line.startswith(("```", "~~~"))
        if fenced or _RULE.fullmatch(line):
            continue
        item = _ITEM.fullmatch(line)
        in_table = bool(block and is_open and block.header.cells)
        if "|" in line and _RULE.fullmatch(after):
            block, is_open = _Block(SheetRow(number, _cells(line)), heading), True
            yield block
        elif block and in_table and "|" in line:
            block.rows.append(SheetRow(number, _cells(line)))
        elif item:
            if not block or in_table or not is_open:
                block, is_open = _Block(SheetRow(number, ()), heading), True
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


def _draft(block: _Block, id: str, reading: Reading) -> Draft:
    first = block.header.cell(0).strip("`* ")
    stated = re.match(r"(?i)dice\s*:(.*)", first)
    digits = [dice_in(part) for part in (stated[1] if stated else first).split(";")]
    rows = [row for row in block.rows if row.filled]
    if stated and not all(digits):
        reading.refuse(block.header.line, f"cannot read the dice in `{first}`; write `dice: 1d6`")
    looked_up = all(digits) or (
        len(block.header.cells) > 1
        and squeezed(first) in ("", "roll", "range", "die", "dice")
        and all(read_faces(row.cell(0)) for row in rows)
    )
    column = block.header.cell(looked_up)
    name = block.heading if squeezed(column) in _PLAIN_HEADINGS else column
    draft = Draft(id, without_markdown(name), line=block.header.line)
    draft.dice = _digit_dice(digits) if all(digits) else ""
    if len(block.header.cells) == 1 and looked_up:
        looked_up, draft.dice = False, ""
    for row in rows:
        roll = row.cell(0).strip("`* ") if looked_up else ""
        if len(digits) > 1:
            roll = _digit_faces(roll) or roll
        words = ", ".join(filter(None, row.cells[looked_up:]))
        draft.rows.append(DraftRow(roll, words, row.line))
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
