"""Reading what is left of a campaign in a damaged store."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Final, TypeAlias, TypeVar

from quickdelve.errors import QuickdelveError
from quickdelve.store import files
from quickdelve.store.formats import KINDS, blank
from quickdelve.store.records import Campaign, Chapter, Entry, Fact, Mark, Move, Record
from quickdelve.store.rows import Row, columns, put, select
from quickdelve.store.save import Save

Opens: TypeAlias = Callable[[sqlite3.Connection, Campaign], object]
"""Raises if a campaign cannot be played from where it stands. Only the app knows the games."""

UNREADABLE: Final = (
    sqlite3.Error,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    ArithmeticError,
)
"""What a bad page or a bad row gives rise to."""

_LONGEST_GAP: Final = 2000
_MOST_STEPS_BACK: Final = 20

Found = TypeVar("Found")


@dataclass
class Remains:
    """A campaign's rows. It is `whole` if none of them failed to be read."""

    campaign: Campaign
    rows: list[Record] = field(default_factory=list)
    whole: bool = True

    def write_to(self, db: sqlite3.Connection) -> None:
        row = columns(self.campaign)
        marks = ", ".join("?" * len(row))
        db.execute(f"INSERT INTO campaigns ({', '.join(row)}) VALUES ({marks})", [*row.values()])
        put(db, self.campaign.id, self.rows)

    def playable(self, opens: Opens) -> "Remains | None":
        """As it stands, or else at the latest move before that which still opens."""
        campaign = self.campaign
        chapters = [row.number for row in self.rows if isinstance(row, Chapter)]
        if chapters != [*range(1, len(chapters) + 1)]:
            return None
        moves = [r for r in self.rows if isinstance(r, Move) and r.number <= campaign.cursor]
        with closing(blank()) as trial:
            self.write_to(trial)
            for move in moves[::-1][:_MOST_STEPS_BACK]:
                there = campaign.but(cursor=move.number)
                if not attempt(partial(_opened, opens, trial, there)):
                    continue
                if self.whole and there == campaign:
                    return self
                # As if a new move were made here: what came after goes, and writing is set aside.
                save = Save(trial, there)
                save.put(move.but(number=move.number + 1))
                save.cut_from(move.number + 1)
                return Remains(there, remains_of(trial, there).rows, whole=False)
        return None

    def words(self) -> Iterator[str]:
        """The story and the world as plain text."""
        for row in self.rows:
            if isinstance(row, Chapter):
                yield row.quest.words
            elif isinstance(row, Entry) and (row.written or row.kind in ("scene", "prose")):
                yield row.text
            elif isinstance(row, Fact):
                yield f"{row.lore.name}: {row.lore.text}"


def attempt(read: Callable[[], Found]) -> Found | None:
    """None if damage is in the way. Trouble with the disk is not damage, and is passed on."""
    try:
        return read()
    except (*UNREADABLE, QuickdelveError) as error:
        if files.is_passing(error):
            raise
        return None


def campaigns_in(db: sqlite3.Connection) -> dict[int, Campaign | None]:
    """By id. None stands for one that has chapters, but whose own row is gone."""
    known, _ = _rows(db, Campaign, "1", "id")
    ids = attempt(lambda: db.execute("SELECT DISTINCT campaign FROM chapters").fetchall()) or []
    nameless = {id: None for (id,) in ids if isinstance(id, int)}
    return {**nameless, **{campaign.id: campaign for campaign in known}}


def remains_of(db: sqlite3.Connection, campaign: Campaign) -> Remains:
    remains = Remains(campaign)
    for kind in KINDS[1:]:
        key = "rowid" if kind is Mark else "number"
        rows, whole = _rows(db, kind, f"campaign = {campaign.id}", key)
        remains.rows += rows
        # Marks only keep scenes from coming round too soon, and are not worth a word of alarm.
        remains.whole &= whole or kind is Mark
    return remains


def _rows(db: sqlite3.Connection, kind: type[Row], where: str, key: str) -> tuple[list[Row], bool]:
    """All at once, or else one at a time, stepping over the bad ones. Says if none was bad."""
    everything = attempt(partial(select, db, kind, f"{where} ORDER BY {key}"))
    if everything is not None:
        return everything, True
    listing = f"SELECT {key} FROM {kind.table} WHERE {where}"
    # An index often lists the keys when the table cannot. Otherwise they are tried from 1 up.
    listed = attempt(lambda: sorted(int(number) for (number,) in db.execute(listing)))
    rows: list[Row] = []
    misses = 0
    for number in count(1) if listed is None else listed:
        found = attempt(partial(select, db, kind, f"{where} AND {key} = ?", number))
        if found is None and listed:
            # One bad row can block the search for its neighbors. `+` makes SQLite walk to them.
            found = attempt(partial(select, db, kind, f"+{where} AND +{key} = ? LIMIT 1", number))
        rows += found or ()
        misses = 0 if found else misses + 1
        if misses > _LONGEST_GAP:
            break
    return rows, listed is not None and len(rows) == len(listed)


def _opened(opens: Opens, db: sqlite3.Connection, campaign: Campaign) -> bool:
    opens(db, campaign)
    return True
