"""Records to rows and back. Table and column names come from the records, never from users."""

import json
import sqlite3
from collections.abc import Iterable
from typing import Any, TypeVar

from quickdelve.store.records import Record

Row = TypeVar("Row", bound=Record)


def select(db: sqlite3.Connection, kind: type[Row], where: str, *values: Any) -> list[Row]:
    names = list(kind.model_fields)
    found = db.execute(f"SELECT {', '.join(names)} FROM {kind.table} WHERE {where}", values)
    return [_record(kind, dict(zip(names, row, strict=True))) for row in found]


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
    row = record.model_dump()
    for name in record.json_columns:
        if row[name] is not None:
            row[name] = json.dumps(row[name], separators=(",", ":"))
    return row


def _record(kind: type[Row], row: dict[str, Any]) -> Row:
    for name in kind.json_columns:
        if row[name] is not None:
            row[name] = json.loads(row[name])
    return kind.model_validate(row)
