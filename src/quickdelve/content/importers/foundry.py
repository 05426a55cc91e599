"""Foundry VTT's RollTable JSON, from before and after version 13."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from quickdelve.content import limits
from quickdelve.content.faces import Span, plain_die
from quickdelve.content.importers.drafts import Draft, DraftRow, Reading
from quickdelve.content.importers.markup import without_html
from quickdelve.content.spelling import slug, whole_number

_DOCUMENT_LINK = re.compile(r"@\w+\[[^\[\]]*\]\{([^{}]*)\}")
_NAMELESS_LINK = re.compile(r"@\w+\[[^\[\]]*\]")
_INLINE_ROLL = re.compile(r"\[\[/\w+ ([^\[\]#]*)(?:#[^\[\]]*)?\]\](?:\{[^{}]*\})?")


def is_foundry(data: Any) -> bool:
    tables = data if isinstance(data, list) else [data]
    return bool(tables) and all(
        isinstance(table, dict) and isinstance(table.get("results"), list) for table in tables
    )


def read_foundry(data: Any, reading: Reading) -> list[Draft]:
    tables = data if isinstance(data, list) else [data]
    ids = reading.ids([str(table.get("name") or "table") for table in tables])
    here = {str(table.get("_id")): id for table, id in zip(tables, ids, strict=True)}
    drafts = []
    for table, id in zip(tables, ids, strict=True):
        reading.limit(len(table["results"]), limits.ROWS, "rows in a table")
        # An export of one table has no id of its own, so its rows can only point at its name.
        links = {str(table.get("name")): id, **here}
        results = [
            (_span(result, number, reading), _words(result, links))
            for number, result in enumerate(table["results"], start=1)
        ]
        draft = Draft(
            id, _text(table, "name"), _text(table, "formula"), _text(table, "description")
        )
        if digits := re.fullmatch("1?d(66|666)", draft.dice):
            draft.dice = plain_die(int(digits[1]))  # To Foundry it is one die of that many sides.
        draft.rows = _rows(results, id, reading)
        for row in draft.rows:
            if nameless := _NAMELESS_LINK.search(row.text):
                link = f"`{nameless[0]}`, whose name is not in this file"
                reading.note(None, f"the row for {row.roll} of `{id}` holds {link}; type it in")
        drafts.append(draft)
    return drafts


def _text(holder: Mapping[str, Any], key: str) -> str:
    value = holder.get(key)
    words = without_html("" if value is None else str(value))
    return _INLINE_ROLL.sub(r"[[\1]]", _DOCUMENT_LINK.sub(r"\1", words))


def _span(result: Any, number: int, reading: Reading) -> Span:
    given = result.get("range") if isinstance(result, dict) else None
    ends = [whole_number(str(end)) for end in given] if isinstance(given, list) else []
    low, high = ends if len(ends) == 2 else (None, None)
    if low is None or high is None or low > high:
        reading.refuse(None, f"result {number} needs a `range` of two whole numbers, like [1, 3]")
    return Span(low, high)


def _words(result: Mapping[str, Any], links: Mapping[str, str]) -> tuple[str, str]:
    """What a result says, and the link to the table that it points at, if it does."""
    name = _text(result, "text") or _text(result, "name")
    description = _text(result, "description")
    pointer = str(result.get("documentUuid") or "")
    target = str(result.get("documentId") or pointer.rpartition(".")[2])
    if target and target in links:
        return description, f"[[{links[target]}]]"
    if "RollTable" in pointer or result.get("documentCollection") == "RollTable":
        return description, f"[[{links.get(name) or slug(name)}]]"
    return ": ".join(dict.fromkeys(filter(None, (name, description)))), ""


def _rows(
    results: Sequence[tuple[Span, tuple[str, str]]], id: str, reading: Reading
) -> list[DraftRow]:
    """Foundry gives every result whose range holds the roll, so those that overlap are joined."""
    edges = sorted({edge for span, _ in results for edge in (span.low, span.high + 1)})
    waiting = sorted(results, key=lambda result: result[0].low)[::-1]
    holding: list[tuple[Span, tuple[str, str]]] = []
    rows = []
    for low, beyond in pairwise(edges):
        holding = [result for result in holding if result[0].high >= low]
        while waiting and waiting[-1][0].low == low:
            holding.append(waiting.pop())
        reading.limit(len(holding), limits.TABLE_ROLLS, "results on one roll")
        span = Span(low, beyond - 1)
        if len(holding) > 1:
            reading.notes.append(
                f"{id}: overlap at {span}: {len(holding)} results share it, "
                "and all are given, as in Foundry"
            )
        if holding:
            said = "; ".join(dict.fromkeys(words for _, (words, _) in holding if words))
            linked = "; ".join(link for _, (_, link) in holding if link)
            rows.append(
                DraftRow(str(span), f"{said} → {linked}" if said and linked else said + linked)
            )
    return rows
