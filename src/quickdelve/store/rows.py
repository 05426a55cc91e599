"""Records to rows and back. Table and column names come from the records, never from users."""

import json
import sqlite3
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeVar

from pydantic_core import to_json

from quickdelve.store.records import Entry, Record

Row = TypeVar("Row", bound=Record)


def select(
    db: sqlite3.Connection, kind: type[Row], where: str, *values: Any, index: str = ""
) -> list[Row]:
    """Name an `index` where SQLite, with no statistics, would pick one that scans far more."""
    table = f"{kind.table} INDEXED BY {index}" if index else kind.table
    names = ", ".join(kind.model_fields)
    found = db.execute(f"SELECT {names} FROM {table} WHERE {where}", values)
    read = _entry if kind is Entry else _record
    return [read(kind, row) for row in found]


def put(db: sqlite3.Connection, campaign: int, records: Iterable[Record]) -> None:
    """Add a campaign's records, or replace those with the same number."""
    for record in records:
        row = {"campaign": campaign, **columns(record)}
        marks = ", ".join("?" * len(row))
        db.execute(
            f"INSERT OR REPLACE INTO {record.table} ({', '.join(row)}) VALUES ({marks})",
            list(row.values()),
        )


def columns(record: Record) -> dict[str, Any]:
    row = dict(vars(record))
    for name in record.json_columns:
        if row[name] is not None:
            row[name] = to_json(row[name]).decode()
    return row


def _record(kind: type[Record], values: tuple[Any, ...]) -> Any:
    row = dict(zip(kind.model_fields, values, strict=True))
    for name in kind.json_columns:
        if row[name] is not None:
            row[name] = json.loads(row[name])
    return kind.model_validate(row)


# Every redraw reads the chapter's entries again, and nearly all are as they were.
_entry = lru_cache(maxsize=2048)(_record)
