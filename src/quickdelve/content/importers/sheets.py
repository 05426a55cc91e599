"""A spreadsheet saved as text, with commas, semicolons or tabs."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from itertools import islice
from typing import NamedTuple

from quickdelve.content import limits
from quickdelve.content.importers.drafts import Reading

_DELIMITERS = "\t;,|"
_SAMPLED = 200
_ABOVE_THE_ROWS = 50


class SheetRow(NamedTuple):
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read_sheet(text: str, reading: Reading) -> list[SheetRow]:
    """The rows that hold anything, with their cells trimmed."""
    delimiter = delimiter_of(text)
    text = re.sub(r'\A"?sep=."?(?=\n)', "", text)
    # Strictly, or a quote left open would swallow the rest of the file without a word.
    padless = re.sub(rf'(?m)(?<=") +(?={re.escape(delimiter)}|$)', "", text)
    reader = csv.reader(StringIO(padless), delimiter=delimiter, skipinitialspace=True, strict=True)

    def numbered() -> Iterator[tuple[int, list[str]]]:
        line = 1
        try:
            for cells in reader:
                yield line, cells
                line = reader.line_num + 1
        except csv.Error:
            reading.refuse(
                line, 'a quote (") is left open or stands mid-cell; close it or double it'
            )

    return sheet_rows(numbered(), reading)


def sheet_rows(numbered: Iterable[tuple[int, Sequence[str]]], reading: Reading) -> list[SheetRow]:
    rows = []
    for line, cells in numbered:
        if any(trimmed := tuple(map(_trimmed, cells))):
            rows.append(SheetRow(line, trimmed))
            reading.limit(len(rows) - _ABOVE_THE_ROWS, limits.ROWS, "rows")
    return rows


def delimiter_of(text: str) -> str:
    """The one that Excel's `sep=` line names, or else the one that splits the most rows."""
    if stated := re.match(rf'"?sep=([{_DELIMITERS}])"?\n', text):
        return stated[1]

    def rows_split(delimiter: str) -> int:
        rows = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            return sum(len(cells) > 1 for cells in islice(rows, _SAMPLED))
        except csv.Error:
            return 0

    best = max(_DELIMITERS, key=rows_split)
    return best if rows_split(best) else ","


def _trimmed(cell: str) -> str:
    """Also without the guards that keep a spreadsheet from taking text for a formula or a date."""
    cell = cell.replace("\xa0", " ").strip().strip("\u200b\ufeff")
    if guarded := re.fullmatch(r'="([^"]*)"|\'([=+@-].*)', cell, re.DOTALL):
        return guarded[1] or guarded[2] or ""
    return cell
