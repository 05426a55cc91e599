"""Answers as CSV, one fight a row."""

import csv
import io
from collections.abc import Iterable, Sequence

from quickdelve.app.lab.answers import Answer

_FIGURES = ("method", "error", "win", "lose", "stalemate", "rounds", "rolls", "minutes")


def sheet(headings: Sequence[str], rows: Iterable[tuple[Sequence[int | str], Answer]]) -> bytes:
    """Each row begins with what sets its fight apart, under `headings`."""
    written = io.StringIO()
    writer = csv.writer(written)
    writer.writerow(map(_cell, (*headings, *_FIGURES, "heroes_down", "played", "warnings")))
    for values, answer in rows:
        figures = answer.figures()
        rest = sum(answer.odds.falls), answer.tactics, " ".join(answer.warnings())
        writer.writerow(map(_cell, (*values, *(figures[name] for name in _FIGURES), *rest)))
    text = written.getvalue()
    # Excel needs the mark to see UTF-8, and scripts trip on it, so it is there only when needed.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _cell(value: float | str) -> str:
    """Text that a spreadsheet would run as a formula is marked as text."""
    if not isinstance(value, str):
        return f"{value:.12g}"
    return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value
