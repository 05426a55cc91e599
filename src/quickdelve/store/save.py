"""One campaign's rows, inside a transaction. No method's cost grows with the campaign's age,
but for those that say that they read all of it."""

import sqlite3
from collections.abc import Iterable
from typing import Any

from quickdelve.errors import NotFoundError
from quickdelve.store import campaigns
from quickdelve.store.records import Campaign, Chapter, Entry, Fact, Mark, Move, Record
from quickdelve.store.rows import Row, put, select
from quickdelve.story.freshness import Seen

# Enough marks for every bundled scene and premise to come round before one is used again.
_MARKS_KEPT_IN_MIND = 600
_FACTS_KEPT_IN_MIND = 40

_SHOWN = "move <= ? AND NOT aside AND kind != 'words' AND (struck IS NULL OR struck > ?)"


class Save:
    def __init__(self, db: sqlite3.Connection, campaign: Campaign) -> None:
        self.db = db
        self.campaign = campaign

    def update(self, **changes: Any) -> None:
        self.campaign = campaigns.update(self.db, self.campaign.but(**changes))

    def put(self, *records: Record) -> None:
        put(self.db, self.campaign.id, records)

    def everything(self, kind: type[Row]) -> list[Row]:
        """All rows of a kind, undone ones too."""
        return self._select(kind, f"1 ORDER BY {'rowid' if kind is Mark else 'number'}")

    def numbered(self, kind: type[Row], number: int) -> Row:
        found = self._select(kind, "number = ?", number) if 0 <= number < 2**63 else []
        if not found:
            raise NotFoundError(f"That is no longer among the campaign's {kind.table}; reload.")
        return found[0]

    def remove(self, kind: type[Record], number: int) -> None:
        self._retire_numbers()
        self._run(f"DELETE FROM {kind.table} WHERE campaign = ? AND number = ?", number)

    def next_number(self, kind: type[Record]) -> int:
        (highest,) = self._run(
            f"SELECT max(number) FROM {kind.table} WHERE campaign = ?"
        ).fetchone()
        return max(int(highest or 0), self.campaign.last_number if kind in (Entry, Fact) else 0) + 1

    def _retire_numbers(self) -> None:
        """Before rows go, so that an old form's number never comes to mean another row."""
        last = max(self.next_number(Entry), self.next_number(Fact)) - 1
        self.campaign = self.campaign.but(last_number=last)
        campaigns.rewrite(self.db, self.campaign)

    # The timeline

    def has_move(self, number: int) -> bool:
        found = self._run("SELECT 1 FROM moves WHERE campaign = ? AND number = ?", number)
        return found.fetchone() is not None

    def go_to(self, cursor: int) -> None:
        self.update(cursor=cursor, revision=self.campaign.revision + 1)

    def cut_from(self, move: int) -> None:
        """Make way for a new move by dropping undone ones. What the narrator wrote is kept."""
        if not self.has_move(move):
            return
        self.append(self._undone_words(move - 1))
        self._retire_numbers()
        written = self._select(Entry, "move >= ? AND written", move, index="entries_by_move")
        self.put(*(entry.but(aside=True, move=0) for entry in written))
        self.put(*(entry.but(struck=None) for entry in self._select(Entry, "struck >= ?", move)))
        self.put(*(fact.but(settled=None) for fact in self._select(Fact, "settled >= ?", move)))
        self._run("DELETE FROM moves WHERE campaign = ? AND number >= ?", move)
        for kind in (Chapter, Entry, Fact, Mark):
            self._run(f"DELETE FROM {kind.table} WHERE campaign = ? AND move >= ?", move)

    def forget_undo_of(self, chapter: int) -> None:
        """Keep only a chapter's last state, which is all that its map and party need."""
        self._run(
            "DELETE FROM moves WHERE campaign = ?1 AND chapter = ?2 AND number < "
            "(SELECT max(number) FROM moves WHERE campaign = ?1 AND chapter = ?2)",
            chapter,
        )

    def last_move_of(self, chapter: int) -> Move:
        where = "chapter = ? AND number <= ? ORDER BY number DESC LIMIT 1"
        return self._select(Move, where, chapter, self.campaign.cursor)[0]

    def chapters(self) -> list[Chapter]:
        """All that have begun."""
        return self._select(Chapter, "move <= ? ORDER BY number", self.campaign.cursor)

    # The journal

    def entries(self, chapter: int) -> list[Entry]:
        cursor = self.campaign.cursor
        where = f"chapter = ? AND {_SHOWN} ORDER BY place, number"
        return self._select(Entry, where, chapter, cursor, cursor, index="entries_by_chapter")

    def all_entries(self) -> list[Entry]:
        cursor = self.campaign.cursor
        return self._select(Entry, f"{_SHOWN} ORDER BY chapter, place, number", cursor, cursor)

    def append(self, entries: Iterable[Entry]) -> None:
        """Number new entries. Those with no place go at the end."""
        for number, entry in enumerate(entries, self.next_number(Entry)):
            self.put(entry.but(number=number, place=entry.place or number))

    def set_aside(self, title: str, text: str) -> None:
        self.append([_aside(title, text)])

    def aside(self) -> list[Entry]:
        """The narrator's writing that has no place in the story as it now stands."""
        cursor = self.campaign.cursor
        where = "written = 1 AND (aside OR move > ? OR struck <= ?) ORDER BY number DESC"
        written = self._select(Entry, where, cursor, cursor, index="entries_written")
        return self._undone_words(cursor) + written

    def typed_words(self, since: int) -> list[Entry]:
        """The records of what was typed with the moves that stand."""
        where = "written = 1 AND kind = 'words' AND NOT aside AND +move BETWEEN ? AND ?"
        return self._select(Entry, where, since, self.campaign.cursor, index="entries_written")

    def _undone_words(self, at: int) -> list[Entry]:
        """Writing in chapters and facts past a move. Until it is stored, it has no number."""
        quests = (chapter.quest for chapter in self._select(Chapter, "move > ?", at))
        facts = self._select(Fact, "move > ? AND written", at)
        return [
            *(_aside("An undone chapter", quest.words) for quest in quests if quest.rewritten),
            *(_aside("Undone", f"{fact.lore.name}: {fact.lore.text}") for fact in facts),
        ]

    # The world

    def facts(self) -> list[Fact]:
        """All that are known."""
        return self._select(Fact, "move <= ? ORDER BY number", self.campaign.cursor)

    def added_in(self, chapter: int) -> list[Fact]:
        """What the narrator added by hand."""
        return self._select(Fact, "move = 0 AND chapter = ? ORDER BY number", chapter)

    def open_facts(self, at: int) -> list[Fact]:
        """The main city, and the latest of what may still come back, oldest first."""
        city = self._select(Fact, "json_extract(lore, '$.kind') = 'city' ORDER BY number LIMIT 1")
        where = (
            "+move <= ? AND (settled IS NULL OR settled > ?) "
            "AND json_extract(lore, '$.returns') IS NOT NULL "
            f"ORDER BY number DESC LIMIT {_FACTS_KEPT_IN_MIND}"
        )
        return city + self._select(Fact, where, at, at)[::-1]

    def add_facts(self, facts: Iterable[Fact]) -> None:
        numbered = enumerate(facts, self.next_number(Fact))
        self.put(*(fact.but(number=number) for number, fact in numbered))

    def marks(self, first: int, last: int) -> list[str]:
        """What was used from one move to another, latest first."""
        found = self._run(
            "SELECT mark FROM marks WHERE campaign = ? AND move BETWEEN ? AND ? "
            f"ORDER BY move DESC, rowid DESC LIMIT {_MARKS_KEPT_IN_MIND}",
            first,
            last,
        )
        return [mark for (mark,) in found]

    def seen(self, at: int) -> Seen:
        elsewhere = self._run(
            "SELECT mark FROM (SELECT campaign, mark FROM marks ORDER BY rowid DESC "
            f"LIMIT {_MARKS_KEPT_IN_MIND}) WHERE campaign != ?"
        )
        return Seen(self.marks(0, at), (mark for (mark,) in elsewhere))

    def _select(self, kind: type[Row], where: str, *values: Any, index: str = "") -> list[Row]:
        return select(
            self.db, kind, f"campaign = ? AND {where}", self.campaign.id, *values, index=index
        )

    def _run(self, statement: str, *values: Any) -> sqlite3.Cursor:
        return self.db.execute(statement, (self.campaign.id, *values))


def _aside(title: str, text: str) -> Entry:
    return Entry(kind="words", title=title, text=text, written=True, aside=True)
