"""The list of campaigns."""

import sqlite3
from datetime import UTC, datetime

from quickdelve.errors import NotFoundError
from quickdelve.store.records import Campaign
from quickdelve.store.rows import columns, select


def every(db: sqlite3.Connection) -> list[Campaign]:
    """The last played first, deleted ones too."""
    return select(db, Campaign, "1 ORDER BY played DESC, id DESC")


def get(db: sqlite3.Connection, id: int) -> Campaign:
    found = select(db, Campaign, "id = ?", id) if 0 <= id < 2**63 else []
    if not found:
        raise NotFoundError(f"There is no campaign number {id}; pick one from the first screen.")
    return found[0]


def add(db: sqlite3.Connection, campaign: Campaign) -> Campaign:
    """Store it under a new id."""
    row = columns(campaign.but(played=_now())) | {"id": None}
    marks = ", ".join("?" * len(row))
    added = db.execute(
        f"INSERT INTO campaigns ({', '.join(row)}) VALUES ({marks})", [*row.values()]
    )
    return get(db, added.lastrowid or 0)


def update(db: sqlite3.Connection, campaign: Campaign) -> Campaign:
    campaign = campaign.but(changes=campaign.changes + 1, played=_now())
    row = columns(campaign)
    settings = ", ".join(f"{name} = ?" for name in row if name != "id")
    values = [value for name, value in row.items() if name != "id"]
    db.execute(f"UPDATE campaigns SET {settings} WHERE id = ?", [*values, campaign.id])
    return campaign


def progress(db: sqlite3.Connection, campaign: Campaign) -> tuple[int, int]:
    """How many of its adventures have ended, and the number of the latest chapter."""
    chapter, outcome = db.execute(
        "SELECT chapter, outcome FROM moves WHERE campaign = ? AND number = ?",
        (campaign.id, campaign.cursor),
    ).fetchone()
    return chapter if outcome else chapter - 1, chapter


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")
