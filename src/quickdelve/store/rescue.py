"""Setting a damaged store aside, and building the best one that can be had in its place."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import Final

from quickdelve import advice
from quickdelve.store import belongings, files
from quickdelve.store.backups import Backup, Backups
from quickdelve.store.campaigns import outdate_screens
from quickdelve.store.formats import blank, format_of, verify
from quickdelve.store.records import Campaign, Entry
from quickdelve.store.salvage import (
    UNREADABLE,
    Games,
    Remains,
    attempt,
    campaigns_in,
    loaded,
    remains_of,
)
from quickdelve.store.upgrades import FORMAT

SET_ASIDE: Final = "damaged"
WORDS: Final = "rescued-words.txt"


class Rescue:
    """Each campaign is judged alone, so that one bad page does not set the others back.

    Nothing on the disk changes until `carry_out`. The caller holds the folder's lock. A store that
    is `behind` has lost its latest changes with its log.
    """

    def __init__(self, backups: Backups, games: Games, *, behind: bool = False) -> None:
        self.behind = behind
        self.path = backups.store
        self.backups = backups
        self.games = games
        self.kept: list[Remains] = []
        self.unplayable: list[str] = []
        self._news: list[str] = []
        self._words: list[str] = []
        self._extras: list[Remains] = []
        self._sound: dict[Backup, sqlite3.Connection | None] = {}
        with ExitStack() as self._open:
            self._judge()

    @property
    def needed(self) -> bool:
        return not self._pages_hold or bool(self._news)

    def carry_out(self) -> str:
        """Returns what the user should be told."""
        with closing(blank()) as db:
            for remains in self.kept:
                remains.write_to(db)
            for id, extra in enumerate(self._extras, self._highest + 1):
                Remains(extra.campaign.but(id=id), extra.rows).write_to(db)
            outdate_screens(db, self._highest)
            with files.drafted(db, self.path.parent) as draft:
                opening = self._set_aside()
                files.put_in_place(draft, self.path)
        if self.behind:
            lost = (
                "The log of the latest moves and notes could not be read, so they may be missing."
            )
            return " ".join([opening, lost, *self._news])
        if self._news:
            others = len(self.kept) > self._troubled
            return " ".join([opening, *self._news, *["The other campaigns are whole."] * others])
        if self.kept:
            return f"{opening} Every campaign was rescued whole."
        return f"{opening} It held no campaign that could be read, and there was no backup."

    def _judge(self) -> None:
        db = self._damaged()
        self._pages_hold = not self.behind and bool(attempt(partial(_verified, db, self._version)))
        # With this, SQLite reads what there is of a file that was cut short.
        attempt(partial(db.execute, "PRAGMA writable_schema = ON"))
        here = campaigns_in(db)
        newest = next(self._from_backups(), None)
        self._newest = newest[0] if newest else None
        before = campaigns_in(newest[1]) if newest else {}
        self._highest = max([0, *here, *before])
        self._troubled = 0
        for id in sorted(here if self._pages_hold else {*here, *before}):
            campaign = here.get(id)
            # Without its own row, a campaign is taken up at the last move that it has.
            stand_in = (before.get(id) or _nameless(id)).but(cursor=2**53)
            remains = remains_of(db, campaign or stand_in, self._version, self.games.state_steps)
            if campaign is None:
                remains.spoiled.add(Campaign)
            elif self.behind and stand_in.played > campaign.played:
                remains.spoiled.add(Entry)
            # With no rows and no backup, the number itself was the damage.
            if remains.rows or campaign or id in before:
                self._choose(remains)

    def _choose(self, remains: Remains) -> None:
        salvaged, name = remains.playable(self.games.opens), _quoted(remains.campaign.name)
        if salvaged and salvaged.whole:
            self.kept.append(salvaged)
            return
        if salvaged and remains.whole:
            self._news.append(f"{name} is back at the last move that opens, with all your writing.")
            self.kept.append(salvaged)
            self._troubled += 1
            return
        _, earlier = self._backed_up(remains.campaign.id)
        if remains.whole and not earlier:
            # It reads but will not open, and nothing better exists. A mended app may open it.
            self.kept.append(remains)
            self.unplayable.append(remains.campaign.name)
            return
        played_since = not earlier or remains.campaign.played > earlier.campaign.played
        in_place = salvaged and salvaged.campaign.cursor == remains.campaign.cursor
        if salvaged and in_place and played_since and remains.story_is_whole:
            self._news.append(f"{name} has its whole story, but Undo and Redo may not go as far.")
            self.kept.append(salvaged)
            self._troubled += 1
            return
        self._fall_back(remains, salvaged, played_since)

    def _fall_back(self, remains: Remains, salvaged: Remains | None, played_since: bool) -> None:
        name = _quoted(remains.campaign.name)
        backup, earlier = self._backed_up(remains.campaign.id)
        if words := [text for text in remains.words() if text]:
            self._words += [f"== {remains.campaign.name} ==", *words]
        if backup and earlier:
            when = f"{backup.made.astimezone():%d %B %Y, %H:%M}".lstrip("0")
            self._news.append(f"{name} is back as it was in the backup of {when}.")
            # A campaign that lost its own row cannot say when it was played.
            maybe_later = played_since or Campaign in remains.spoiled
            if salvaged and maybe_later and salvaged.rows != earlier.rows:
                twin = salvaged.campaign.but(name=f"{salvaged.campaign.name[:69]} (salvaged)")
                self._extras.append(Remains(twin, salvaged.rows))
                self._news.append(f"What was left of later play is in {_quoted(twin.name)}.")
        elif salvaged:
            self._news.append(f"{name} was salvaged, and may lack some lines or its last moves.")
        else:
            self._news.append(f"{name} could not be rescued, and is in no backup.")
        if chosen := earlier or salvaged:
            self.kept.append(chosen)
            self._troubled += 1

    def _damaged(self) -> sqlite3.Connection:
        db = attempt(partial(files.connect_untouched, self.path)) if self.path.exists() else None
        db = self._open.enter_context(closing(db or sqlite3.connect(":memory:")))
        self._version = FORMAT
        with suppress(*UNREADABLE):
            self._version = format_of(db, self.path)
        return db

    def _from_backups(self) -> Iterator[tuple[Backup, sqlite3.Connection]]:
        """The sound ones, newest first."""
        for backup in self.backups.every():
            if backup not in self._sound:
                self._sound[backup] = attempt(partial(self._load, backup))
            if db := self._sound[backup]:
                yield backup, db

    def _load(self, backup: Backup) -> sqlite3.Connection:
        return self._open.enter_context(closing(loaded(backup.path, self.games.state_steps)))

    def _backed_up(self, id: int) -> tuple[Backup | None, Remains | None]:
        for backup, db in self._from_backups():
            if campaign := campaigns_in(db).get(id):
                found = remains_of(db, campaign).playable(self.games.opens)
                if found and found.whole:
                    return backup, found
        return None, None

    def _set_aside(self) -> str:
        parts = files.companions(self.path)
        if not parts:
            if self._newest:  # Perhaps the whole folder was lost, but for its backups.
                with closing(files.connect_untouched(self._newest.path)) as backup:
                    belongings.put_back(backup, self.path.parent, only_missing=True)
            return "The file of saves was missing."
        shelf = self.path.parent / SET_ASIDE
        shelf.mkdir(exist_ok=True)
        folder = Path(mkdtemp(prefix=f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}-", dir=shelf))
        # The store goes first: Windows refuses if another process has it, and nothing has moved.
        for part in reversed(parts):
            part.rename(folder / part.name)
        told = (
            f"The file of saves was damaged, and has been set aside in {advice.where_kept(folder)}"
        )
        if self._words:
            with suppress(OSError):
                (folder / WORDS).write_text("\n\n".join(self._words), "utf-8", "replace")
                return f"{told}. All the words that could be read are in {WORDS}, under Backups."
        return f"{told}."


def _nameless(id: int) -> Campaign:
    """Good only for rescuing its words."""
    return Campaign(id=id, name=f"Campaign {id}", game="", seed="0", settings={})


def _verified(db: sqlite3.Connection, version: int) -> bool:
    verify(db, version)
    return True


def _quoted(name: str) -> str:
    return f"“{''.join(filter(str.isprintable, name))}”"
