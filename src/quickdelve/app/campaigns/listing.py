"""The shelf of campaigns: list, find, rename, copy, delete, restore and erase."""

import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from pydantic import ValidationError

from quickdelve.app.campaigns.open_campaign import Sitting, database, reading, writing
from quickdelve.errors import IllegalError, MalformedError, NotFoundError, hint
from quickdelve.kit.settings import Settings
from quickdelve.store import campaigns
from quickdelve.store.records import Campaign, Chapter, Entry, Fact, Mark, Move, Record
from quickdelve.store.save import Save

LONGEST_NAME = 80
CONTENTS: tuple[type[Record], ...] = (Chapter, Move, Entry, Fact, Mark)


@dataclass(frozen=True)
class Listed:
    """`adventures` counts the finished ones, and `chapter` is the latest one's title."""

    id: int
    name: str
    game: str
    adventures: int
    chapter: str
    played: str
    deleted: bool


def list_campaigns(*, deleted: bool = False) -> list[Listed]:
    """The last played first."""
    with database().transaction() as db:
        return [_listed(db, one) for one in campaigns.every(db) if one.deleted == deleted]


def get(campaign: int) -> Campaign:
    with reading(campaign) as sitting:
        return sitting.campaign


def find(name: str, *, deleted: bool = False) -> Listed | None:
    return next((one for one in list_campaigns(deleted=deleted) if _same(one.name, name)), None)


def named(name: str, *, deleted: bool = False) -> Listed:
    if found := find(name, deleted=deleted):
        return found
    known = hint(name, (one.name for one in list_campaigns(deleted=deleted)))
    raise NotFoundError(f"There is no {'deleted ' * deleted}campaign called `{name}`; {known}")


def rename(campaign: int, name: str) -> None:
    with writing(campaign) as sitting:
        sitting.save.update(name=checked_name(sitting.save.db, name, campaign))


def copy(campaign: int) -> int:
    with writing(campaign) as sitting:
        db, original = sitting.save.db, sitting.campaign
        twin = Save(db, campaigns.add(db, original.but(name=free_name(db, [original.name]))))
        for kind in CONTENTS:
            twin.put(*sitting.save.everything(kind))
        return twin.campaign.id


def delete(campaign: int) -> None:
    """Nothing is erased: the campaign only moves to the list of deleted ones."""
    with writing(campaign) as sitting:
        sitting.save.update(deleted=True)


def restore(campaign: int) -> None:
    with database().transaction(write=True) as db:
        found = campaigns.get(db, campaign)
        if found.deleted:
            Save(db, found).update(deleted=False, name=free_name(db, [found.name]))


def erase(campaign: int) -> None:
    """For good, and only one that was deleted first. Backups that hold it are left as they are."""
    with database().transaction(write=True) as db:
        found = campaigns.get(db, campaign)
        if not found.deleted:
            raise IllegalError(f"“{found.name}” is in use. Delete it first, and then erase it.")
        db.execute("DELETE FROM campaigns WHERE id = ?", (campaign,))


def configure(campaign: int, **changes: Any) -> None:
    with writing(campaign) as sitting:
        change_settings(sitting, changes)


def change_settings(sitting: Sitting, changes: Mapping[str, Any]) -> None:
    try:
        settings = Settings.model_validate({**sitting.settings.model_dump(), **changes})
    except ValidationError as error:
        first = error.errors()[0]
        raise MalformedError(f"The setting `{first['loc'][0]}`: {first['msg']}.") from error
    sitting.host.house_rules.read(settings.rules)
    sitting.save.update(settings=settings.model_dump())


def checked_name(db: sqlite3.Connection, name: str, own: int | None = None) -> str:
    """A campaign's name, tidied, if no other has it."""
    name = " ".join(name.encode(errors="replace").decode().split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise MalformedError(f"A campaign's name has 1 to {LONGEST_NAME} characters.")
    if any(_same(other.name, name) and other.id != own for other in _living(db)):
        raise IllegalError(f"There is already a campaign called “{name}”; pick another name.")
    return name


def free_name(db: sqlite3.Connection, wishes: Sequence[str]) -> str:
    """The first wish that is free, or else the very first with a number."""
    taken = {other.name.casefold() for other in _living(db)}
    numbered = (f"{wishes[0][: LONGEST_NAME - 6]} {number}" for number in count(2))
    return next(
        name for names in (wishes, numbered) for name in names if name.casefold() not in taken
    )


def _living(db: sqlite3.Connection) -> list[Campaign]:
    return [campaign for campaign in campaigns.every(db) if not campaign.deleted]


def _same(name: str, other: str) -> bool:
    return name.casefold().split() == other.casefold().split()


def _listed(db: sqlite3.Connection, campaign: Campaign) -> Listed:
    finished, chapter = campaigns.progress(db, campaign)
    title = Save(db, campaign).numbered(Chapter, chapter).quest.title
    return Listed(
        campaign.id,
        campaign.name,
        campaign.game,
        finished,
        title,
        campaign.played,
        campaign.deleted,
    )
