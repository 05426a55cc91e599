"""Reading campaigns out of a store that may be old or damaged."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from pathlib import Path
from typing import Final, NamedTuple, TypeAlias, TypeVar

from quickdelve.errors import QuickdelveError
from quickdelve.store import belongings, files
from quickdelve.store.formats import KINDS, blank, format_of, verify
from quickdelve.store.records import Campaign, Chapter, Entry, Fact, Mark, Move, Record
from quickdelve.store.rows import Columns, DamageError, Row, insert, put, select_plain
from quickdelve.store.save import Save
from quickdelve.store.upgrades import FORMAT, StateSteps, upgrade

Opens: TypeAlias = Callable[[sqlite3.Connection, Campaign], object]
"""Raises if a campaign cannot be played from where it stands."""


class Games(NamedTuple):
    """What the store needs of the games, which only the app knows."""

    opens: Opens
    state_steps: StateSteps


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
    """A campaign's rows. `spoiled` are the kinds of which some failed to be read."""

    campaign: Campaign
    rows: list[Record] = field(default_factory=list)
    spoiled: set[type[Record]] = field(default_factory=set)

    @property
    def whole(self) -> bool:
        return not self.spoiled

    @property
    def story_is_whole(self) -> bool:
        """Nothing is lost but steps to undo, and which scenes were used lately."""
        moves = (row for row in self.rows if isinstance(row, Move))
        endings = [*{move.chapter: move.outcome for move in moves}.values()]
        return self.spoiled <= {Move, Mark} and all(endings[:-1])

    def write_to(self, db: sqlite3.Connection) -> None:
        insert(db, self.campaign)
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
                return Remains(there, remains_of(trial, there).rows, {Move})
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
    known = _records(Campaign, _rows(db, Campaign, "1", "id")[0])
    ids = attempt(lambda: db.execute("SELECT DISTINCT campaign FROM chapters").fetchall()) or []
    nameless = {id: None for (id,) in ids if isinstance(id, int)}
    return {**nameless, **{campaign.id: campaign for campaign in known}}


def remains_of(
    db: sqlite3.Connection,
    campaign: Campaign,
    version: int = FORMAT,
    state_steps: StateSteps = lambda game: {},
) -> Remains:
    """In today's format, from a store of that `version`."""
    plain, spoiled = campaign.model_dump(), set()
    for kind in KINDS[1:]:
        key = "rowid" if kind is Mark else "number"
        plain[kind.table], whole = _rows(db, kind, f"campaign = {campaign.id}", key)
        if not (whole and attempt(partial(_none_hidden, db, kind, campaign.id, plain[kind.table]))):
            spoiled.add(kind)
    upgrade(plain, version, state_steps)
    rows: list[Record] = []
    for kind in KINDS[1:]:
        found = plain.pop(kind.table)
        rows += (records := _records(kind, found))
        spoiled |= {kind} if len(records) < len(found) else set()
    return Remains(Campaign.model_validate(plain), rows, spoiled)


def todays_copy(
    db: sqlite3.Connection, version: int, state_steps: StateSteps
) -> sqlite3.Connection:
    """A sound store of that `version`, made afresh in memory in today's format."""
    verify(db, version)
    copy = blank()
    for id, campaign in campaigns_in(db).items():
        remains = campaign and remains_of(db, campaign, version, state_steps)
        if not remains or not remains.whole:
            raise DamageError(f"a row of campaign {id} cannot be read")
        remains.write_to(copy)
    return copy


def loaded(path: Path, state_steps: StateSteps) -> sqlite3.Connection:
    """Today's copy of a file that nobody is writing to."""
    with closing(files.connect_untouched(path)) as db:
        version = format_of(db, Path(path.name))
        for _ in belongings.held_in(db):  # It checks each.
            pass
        return todays_copy(db, version, state_steps)


def _none_hidden(db: sqlite3.Connection, kind: type[Record], id: int, rows: list[Columns]) -> bool:
    """Damage can hide a row without an error, but not from both a table and its index."""
    column = "move" if kind is Mark else "number"
    index = "moves_by_chapter" if kind is Move else f"{kind.table}_by_move"
    route = "NOT INDEXED" if kind is Mark else f"INDEXED BY {index}"
    listed = db.execute(f"SELECT {column} FROM {kind.table} {route} WHERE campaign = {id}")
    return sorted(value for (value,) in listed) == sorted(row[column] for row in rows)


def _records(kind: type[Row], rows: list[Columns]) -> list[Row]:
    return [record for row in rows if (record := attempt(partial(kind.model_validate, row)))]


def _rows(
    db: sqlite3.Connection, kind: type[Record], where: str, key: str
) -> tuple[list[Columns], bool]:
    """All at once, or else one at a time, stepping over the bad ones. Says if none was bad."""
    everything = attempt(partial(select_plain, db, kind, f"{where} ORDER BY {key}"))
    if everything is not None:
        return everything, True
    listing = f"SELECT {key} FROM {kind.table} WHERE {where}"
    # An index often lists the keys when the table cannot. Otherwise they are tried from 1 up.
    listed = attempt(lambda: sorted(int(number) for (number,) in db.execute(listing)))
    rows: list[Columns] = []
    misses = 0
    for number in count(1) if listed is None else listed:
        found = attempt(partial(select_plain, db, kind, f"{where} AND {key} = ?", number))
        if found is None and listed:
            # One bad row can block the search for its neighbors. `+` makes SQLite walk to them.
            found = attempt(
                partial(select_plain, db, kind, f"+{where} AND +{key} = ? LIMIT 1", number)
            )
        rows += found or ()
        misses = 0 if found else misses + 1
        if misses > _LONGEST_GAP:
            break
    return rows, listed is not None and len(rows) == len(listed)


def _opened(opens: Opens, db: sqlite3.Connection, campaign: Campaign) -> bool:
    opens(db, campaign)
    return True
