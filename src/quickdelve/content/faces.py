"""The faces of a roll table's row: `1-3`, `01–50`, `11,12`, `96-00`, `12+`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_NO_END = 10**12
_NUMBER = r"([+-]?[0-9]{1,7})(?:\.0)?"
_BETWEEN = re.compile(rf"{_NUMBER}(?:\s*(?:-+|to|\.\.)\s*{_NUMBER})?")
_OR_MORE = re.compile(rf"{_NUMBER}\s*(?:\+|or more|or higher)")
_OR_LESS = re.compile(rf"{_NUMBER}\s*or (?:less|lower)")
_DASHES = str.maketrans("‐‑‒–—−", "------")


class Span(NamedTuple):
    low: int
    high: int

    def __str__(self) -> str:
        if self.high == _NO_END:
            return f"{self.low}+"
        if self.low == -_NO_END:
            return f"{self.high} or less"
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


def read_faces(text: str) -> tuple[Span, ...] | None:
    """None if the text is not a range.

    >>> read_faces("1, 96–00")
    (Span(low=1, high=1), Span(low=96, high=100))
    """
    typed = text.lower().translate(_DASHES).strip().removeprefix("'")
    spans = [_read_span(part.strip()) for part in typed.split(",")]
    return tuple(filter(None, spans)) if all(spans) else None


def _read_span(text: str) -> Span | None:
    if found := _OR_MORE.fullmatch(text):
        return Span(int(found[1]), _NO_END)
    if found := _OR_LESS.fullmatch(text):
        return Span(-_NO_END, int(found[1]))
    if not (found := _BETWEEN.fullmatch(text)):
        return None
    first, last = found[1], found[2] or found[1]
    low, high = int(first), int(last)
    # Percentile dice show 100 as 00, and a d10 shows 10 as 0.
    if high == 0 and (low > 0 or first == last == "00"):
        high = 10 ** len(last)
        low = low or high
    return Span(low, high) if low <= high else None


def write_faces(spans: Iterable[Span]) -> str:
    return ", ".join(map(str, spans))


def runs(faces: Iterable[int]) -> list[Span]:
    """
    >>> write_faces(runs([1, 2, 3, 7]))
    '1-3, 7'
    """
    found: list[Span] = []
    for face in faces:
        follows = found and found[-1].high == face - 1
        found.append(Span(found.pop().low if follows else face, face))
    return found


def likely_dice(spans: Iterable[Span]) -> str:
    """The dice that a table with these faces must have meant."""
    ends = [end for span in spans for end in span if abs(end) != _NO_END]
    low, high = min(ends), max(ends)
    if (low, high) in ((11, 66), (111, 666)) and not set("".join(map(str, ends))) & set("0789"):
        return f"d{high}"
    if 2 <= low <= 4 and high % low == 0 and high // low in (4, 6, 8, 10, 12, 20):
        return f"{low}d{high // low}"
    return f"{plain_die(high - low + 1)}{low - 1:+}" if low < 1 else plain_die(high)


def plain_die(sides: int) -> str:
    """One die numbered from 1. `d66` and `d666` are taken: they are read as digits."""
    return {66: "d6*11+d11-11", 666: "d6*111+d111-111"}.get(sides, f"d{sides}")
