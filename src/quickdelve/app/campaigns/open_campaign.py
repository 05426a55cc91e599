"""A campaign, opened for one read or one write."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from pathlib import Path
from random import Random
from typing import Any

from quickdelve.app.computer.folders import data_folder
from quickdelve.app.homebrew.libraries import library_of
from quickdelve.content.library import Library
from quickdelve.engine import Prompt, Roll
from quickdelve.engine.plain import from_plain
from quickdelve.errors import NotFoundError, StaleError
from quickdelve.games.registry import host_of, state_steps
from quickdelve.kit.settings import Settings
from quickdelve.kit.setup import Setup
from quickdelve.store import campaigns
from quickdelve.store.database import Database
from quickdelve.store.records import Campaign, Chapter, Move
from quickdelve.store.salvage import Games
from quickdelve.store.save import Save
from quickdelve.story.lorebook import Result

_MOST_AT_HAND = 8
# Each campaign's latest position, under the stamp and move number that it holds for.
_at_hand: dict[int, tuple[object, tuple[Move, Any]]] = {}


class Sitting:
    """The position at a campaign's cursor, or `at` another of its moves."""

    def __init__(self, db: sqlite3.Connection, campaign: Campaign, at: int | None = None) -> None:
        self.save = Save(db, campaign)
        self.at = campaign.cursor if at is None else at
        self.host = host_of(campaign.game)
        self.settings = Settings.model_validate(campaign.settings)

    @property
    def campaign(self) -> Campaign:
        return self.save.campaign

    def moved_to(self, at: int) -> "Sitting":
        return Sitting(self.save.db, self.campaign, at)

    @cached_property
    def library(self) -> Library:
        return library_of(self.host.id, self.settings.without_packs)

    @cached_property
    def _position(self) -> tuple[Move, Any]:
        """Move 0 stands before the first adventure, and has no state."""
        if not self.at:
            return Move(number=0, chapter=0), None
        held = _at_hand.get(self.campaign.id)
        if held and held[0] == (self._stamp, self.at):
            return held[1]
        move = self.save.numbered(Move, self.at)
        return move, from_plain(self.host.state_type, move.state)

    @property
    def move(self) -> Move:
        return self._position[0]

    @property
    def state(self) -> Any:
        return self._position[1]

    def make(self, move: Move, state: Any) -> None:
        """Store the next move, and keep it at hand for the screens that will ask for it."""
        self.save.put(move)
        self.save.go_to(move.number)
        if len(_at_hand) > _MOST_AT_HAND:
            _at_hand.clear()
        _at_hand[self.campaign.id] = (self._stamp, move.number), (move, state)

    @property
    def _stamp(self) -> object:
        """Differs after any change, also one by another process or by restoring a backup."""
        return self.save.db, self.campaign.changes, self.campaign.played

    @cached_property
    def prompt(self) -> Prompt:
        return self.host.game.prompt(self.state)

    @cached_property
    def chapter(self) -> Chapter:
        return self.save.numbered(Chapter, self.move.chapter)

    @cached_property
    def setup(self) -> Setup:
        return Setup.model_validate(self.chapter.setup)

    @cached_property
    def result(self) -> Result | None:
        if self.move.outcome == "won":
            costly = any(memory.kind == "fallen" for memory in self.host.memories(self.state))
            return "costly" if costly else "won"
        return self.move.outcome or None

    def random(self, *stream: object) -> Random:
        """Each use of chance has a stream of its own, so that none disturbs the dice."""
        return Random("/".join(map(str, (self.campaign.seed, *stream))))

    def app_faces(self, roll: Roll, rolls: int, rerolls: int) -> tuple[int, ...]:
        """The app's dice after so many `rolls`. They depend on nothing that undo replays."""
        return roll.throw(self.random("dice", rolls, rerolls))


def database() -> Database:
    return _database(data_folder())


@lru_cache(maxsize=1)
def _database(folder: Path) -> Database:
    return Database(folder, Games(_opens, state_steps))


def _opens(db: sqlite3.Connection, campaign: Campaign) -> None:
    """Raises if a campaign cannot be shown, so that the store can tell a damaged one."""
    sitting = Sitting(db, campaign)
    _ = sitting.prompt, sitting.setup
    for chapter in sitting.save.chapters():
        there = sitting.moved_to(sitting.save.last_move_of(chapter.number).number)
        there.host.board(there.state)


@contextmanager
def reading(campaign: int) -> Iterator[Sitting]:
    with database().transaction() as db:
        yield Sitting(db, _live(db, campaign))


@contextmanager
def writing(campaign: int, revision: int | None = None) -> Iterator[Sitting]:
    """A move gives the `revision` that its player saw. Words need none: they fit any position."""
    with database().transaction(write=True) as db:
        found = _live(db, campaign)
        if revision not in (None, found.revision):
            raise StaleError(
                "The game had already moved on, perhaps in another window, so that move was not "
                "made. This is how things stand now."
            )
        yield Sitting(db, found)


def _live(db: sqlite3.Connection, id: int) -> Campaign:
    campaign = campaigns.get(db, id)
    if campaign.deleted:
        raise NotFoundError(f"“{campaign.name}” was deleted; restore it from the campaigns list.")
    return campaign
