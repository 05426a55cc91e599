"""The list of campaigns."""

import sqlite3
import time
from datetime import UTC, datetime

from quickdelve.errors import NotFoundError
from quickdelve.store.records import Campaign
from quickdelve.store.rows import columns, insert, select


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
    campaign = campaign.but(id=highest_id(db) + 1, played=_now())
    insert(db, campaign)
    return get(db, campaign.id)


def update(db: sqlite3.Connection, campaign: Campaign) -> Campaign:
    campaign = campaign.but(changes=campaign.changes + 1, played=_now())
    rewrite(db, campaign)
    return campaign


def rewrite(db: sqlite3.Connection, campaign: Campaign) -> None:
    """In place, since a row that is replaced takes the campaign's other rows with it."""
    row = columns(campaign)
    del row["id"]
    settings = ", ".join(f"{name} = ?" for name in row)
    db.execute(f"UPDATE campaigns SET {settings} WHERE id = ?", [*row.values(), campaign.id])


def highest_id(db: sqlite3.Connection) -> int:
    """Of all that there have ever been."""
    ids = "SELECT seq FROM sqlite_sequence UNION SELECT max(id) FROM campaigns"
    return int(db.execute(f"SELECT coalesce(max(seq), 0) FROM ({ids})").fetchone()[0])


def outdate_screens(db: sqlite3.Connection, highest: int) -> None:
    """See that no open tab's campaign and revision can be mistaken for those of this store."""
    for campaign in every(db):
        rewrite(db, campaign.but(revision=max(campaign.revision + 1, time.time_ns() // 10**6)))
    highest = max(highest, highest_id(db))
    db.execute("DELETE FROM sqlite_sequence")
    db.execute("INSERT INTO sqlite_sequence VALUES ('campaigns', ?)", (highest,))


def progress(db: sqlite3.Connection, campaign: Campaign) -> tuple[int, int]:
    """How many of its adventures have ended, and the number of the latest chapter."""
    chapter, outcome = db.execute(
        "SELECT chapter, outcome FROM moves WHERE campaign = ? AND number = ?",
        (campaign.id, campaign.cursor),
    ).fetchone()
    return chapter if outcome else chapter - 1, chapter


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")
