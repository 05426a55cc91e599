"""Records to rows and back. Table and column names come from the records, never from users.

Each row carries a checksum, so a row is changed only by putting it whole, never by an UPDATE.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar
from zlib import crc32

from pydantic_core import to_json

from quickdelve.store.records import Entry, Record

Row = TypeVar("Row", bound=Record)
Columns: TypeAlias = dict[str, Any]


class DamageError(sqlite3.DatabaseError):
    """SQLite can read the file, but it is not a sound store."""


def select(
    db: sqlite3.Connection, kind: type[Row], where: str, *values: Any, index: str = ""
) -> list[Row]:
    """Name an `index` where SQLite, with no statistics, would pick one that scans far more."""
    table = f"{kind.table} INDEXED BY {index}" if index else kind.table
    found = db.execute(f"SELECT * FROM {table} WHERE {where}", values)
    names = tuple(column[0] for column in found.description)
    read = _entry if kind is Entry else _record
    return [read(kind, names, row) for row in found]


def select_plain(
    db: sqlite3.Connection, kind: type[Record], where: str, *values: Any
) -> list[Columns]:
    """As in an export, whatever the store's format."""
    return [_plain(kind, row) for row in checked_rows(db, kind, where, *values)]


def checked_rows(
    db: sqlite3.Connection, kind: type[Record], where: str, *values: Any
) -> Iterator[Columns]:
    found = db.execute(f"SELECT * FROM {kind.table} WHERE {where}", values)
    names = tuple(column[0] for column in found.description)
    return (_checked(kind, names, row) for row in found)


def put(db: sqlite3.Connection, campaign: int, records: Iterable[Record]) -> None:
    """Add a campaign's records, or replace those with the same number."""
    for record in records:
        insert(db, record, "INSERT OR REPLACE", campaign=campaign)


def insert(db: sqlite3.Connection, record: Record, verb: str = "INSERT", **more: int) -> None:
    row = columns(record, **more)
    marks = ", ".join("?" * len(row))
    db.execute(f"{verb} INTO {record.table} ({', '.join(row)}) VALUES ({marks})", [*row.values()])


def columns(record: Record, **more: int) -> Columns:
    row = {name: int(v) if isinstance(v, bool) else v for name, v in vars(record).items()} | more
    for name in record.json_columns:
        if row[name] is not None:
            row[name] = to_json(row[name]).decode()
    return row | {"checksum": _checksum(row)}


def _checksum(row: Columns) -> int:
    return crc32("\x1f".join([str(row[name]) for name in sorted(row)]).encode())


def _checked(kind: type[Record], names: tuple[str, ...], values: tuple[Any, ...]) -> Columns:
    row = dict(zip(names, values, strict=True))
    # Format 1 had no checksums.
    if "checksum" in row and row.pop("checksum") != _checksum(row):
        raise DamageError(f"a row of {kind.table} is not as it was written")
    return row


def _plain(kind: type[Record], row: Columns) -> Columns:
    row.pop("campaign", None)
    for name in kind.json_columns:
        if row.get(name) is not None:
            row[name] = json.loads(row[name])
    return row


def _record(kind: type[Record], names: tuple[str, ...], values: tuple[Any, ...]) -> Any:
    return kind.model_validate(_plain(kind, _checked(kind, names, values)))


# Every redraw reads the chapter's entries again, and nearly all are as they were.
_entry = lru_cache(maxsize=2048)(_record)
