"""Dice Roller's rolls inside a note's results."""

import re
from dataclasses import replace
from functools import partial
from urllib.parse import unquote

from quickdelve.content.importers.columns import dice_in
from quickdelve.content.importers.drafts import Reading
from quickdelve.content.importers.markdown_blocks import Block
from quickdelve.content.importers.markup import without_markdown
from quickdelve.content.importers.sheets import SheetRow
from quickdelve.content.spelling import slug, squeezed

_TARGET = r"(?:\[\[|\[[^\[\]]*\]\()([^\[\]()#^]*)#?(?:\^|%5E)([\w-]+)(?:\]\]|\))"
_DICE = r"dice(?:[+-]|-mod)?:"
_ROLLER = re.compile(
    rf"`?{_DICE}\s*([0-9]{{0,2}})d?\s*{_TARGET}(?:([^`\n]*)`)?|`{_DICE}([^`]*)`", re.IGNORECASE
)
# Our links stand aside while Obsidian's own, which look the same, are removed.
_ASIDE = re.compile("\ue000([0-9]+)\ue001")


class Links:
    """A roll on one column of a table makes that column a table too, in `columns`."""

    def __init__(self, text: str, blocks: list[Block], ids: list[str], reading: Reading) -> None:
        self.reading = reading
        self.here = {
            slug(one.name): (id, one) for one, id in zip(blocks, ids, strict=True) if one.name
        }
        self.columns: dict[str, Block] = {}
        self.targets: list[str] = []
        # A file is often renamed on its way here, so a note is this one if all its blocks are.
        # But a row that would then roll on its own table more likely means a namesake's.
        self.elsewhere = {
            note
            for block in blocks
            for row in block.rows
            for note, name in re.findall(_TARGET, " ".join(row.cells))
            if slug(name) not in self.here
            or (slug(name) == slug(block.name) and not self._named_outside(note, text))
        }

    def _named_outside(self, note: str, text: str) -> bool:
        """Whether the note also leads to another block of this file."""
        names = {slug(name) for other, name in re.findall(_TARGET, text) if other == note}
        return len(names & set(self.here)) > 1

    def worded(self, block: Block) -> Block:
        """The block with only words in its cells, and its rolls set aside."""
        rows = []
        for row in block.rows:
            if re.search(r"\]\((oracle_rollable|datasworn|id):", " ".join(row.cells)):
                self.reading.note(
                    row.line, "links to an oracle outside this file; its name is kept"
                )
            rolled = partial(self._rolled, row.line)
            cells = (without_markdown(_ROLLER.sub(rolled, cell)) for cell in row.cells)
            rows.append(SheetRow(row.line, tuple(cells)))
        header = block.header._replace(cells=tuple(map(without_markdown, block.header.cells)))
        return replace(block, header=header, rows=[row for row in rows if row.filled])

    def restored(self, words: str) -> str:
        targets = dict(enumerate(self.targets))
        return _ASIDE.sub(lambda found: f"[[{targets.get(int(found[1]), '')}]]", words)

    def _rolled(self, line: int, found: re.Match[str]) -> str:
        if found[5] is None:
            column = (found[4] or "").strip(" |").partition("|")[0]
            target = self._table(unquote(found[2]).removesuffix(".md"), found[2], found[3], column)
        elif not (target := dice_in(found[5].split("|")[0])):
            self.reading.note(line, f"{found[0][:60]} cannot be rolled here; it is kept as words")
            return found[0]
        self.targets.append(target)
        return ", ".join([f"\ue000{len(self.targets) - 1}\ue001"] * max(1, int(found[1] or 1)))

    def _table(self, path: str, written: str, name: str, column: str) -> str:
        note, name = slug(path.rpartition("/")[2]), slug(name)
        ours = written not in self.elsewhere or note == self.reading.id or not path
        if not ours or name not in self.here:
            return f"{note}#{name}"
        id, block = self.here[name]
        headings = [squeezed(cell) for cell in block.header.cells]
        if not column or squeezed(column) not in headings or len(headings) == 1:
            return id
        ranges = [0] if stated_dice(block.header.cell(0)) else []
        kept = [*ranges, headings.index(squeezed(column))]
        header, *rows = (
            SheetRow(row.line, tuple(map(row.cell, kept))) for row in (block.header, *block.rows)
        )
        id = slug(f"{id}-{column}")
        self.columns[id] = Block(header, block.heading, rows)
        return id


def stated_dice(heading: str) -> list[str]:
    """One die or sum for each digit, or none if the heading names no dice."""
    digits = [dice_in(part) for part in heading.split(";")]
    return digits if all(digits) else []
