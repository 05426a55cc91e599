"""The play screen: all that a front end draws for one position."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, takewhile
from typing import Any

from quickdelve.content.library import Library
from quickdelve.content.storytelling import Memory
from quickdelve.engine import Prompt, Roll
from quickdelve.kit.chapter import Told, stands_alone
from quickdelve.kit.settings import Settings
from quickdelve.kit.setup import Setup
from quickdelve.kit.views import Board, Figure, Form, Offer, RollWords
from quickdelve.store.records import Campaign, Entry
from quickdelve.story.lorebook import StoryDie

# A longer list is split by hero: pick who, then what.
_SHORT_LIST = 4


@dataclass(frozen=True)
class Screen:
    """`latest` is what the last move added to the journal.

    After the end, `between` is on offer, `mourned` are the dead, and `added` names what the
    narrator has put into the world.
    """

    campaign: Campaign
    settings: Settings
    setup: Setup
    state: Any
    prompt: Prompt
    chapter: Told
    latest: Sequence[Entry]
    just_begun: bool
    suggested: Offer | None
    roll: RollWords | None
    in_fight: bool
    story_dice: Sequence[StoryDie]
    between: Sequence[Form]
    mourned: Sequence[Memory]
    added: Sequence[str]
    can_undo: bool
    can_redo: bool
    can_reroll: bool
    set_aside: int
    library: Library
    lent: dict[int, int]
    """The faces that the app rolls for dice that the table lacks, by their places in the pool."""

    @property
    def board(self) -> Board:
        return self.chapter.board

    @property
    def arrived(self) -> bool:
        """Whether the last move opened a room."""
        return any(entry.kind == "scene" for entry in self.latest)

    @cached_property
    def prologue(self) -> list[Entry]:
        """What was told before the first room, while that is the last move."""
        before = takewhile(lambda entry: entry.kind != "scene", self.latest)
        shown = self.just_begun and self.chapter.quest.text
        return [entry for entry in before if entry.kind == "prose"] if shown else []

    @cached_property
    def beats(self) -> list[Entry]:
        """The story's lines that go with the description of a room that has just opened."""
        scenes = [place for place, entry in enumerate(self.latest) if entry.kind == "scene"]
        return list(takewhile(stands_alone, self.latest[scenes[-1] + 1 :])) if scenes else []

    @property
    def news(self) -> list[list[Entry]]:
        """The rest of the last move's prose, in paragraphs."""
        placed = (*self.prologue, *self.beats)
        prose = (e for e in self.latest if e.kind == "prose" and not e.audience and e not in placed)
        return [list(run) for _, run in groupby(prose, lambda e: stands_alone(e) and e.number)]

    @property
    def dice(self) -> tuple[int, ...]:
        """The sides of each die to pick up now."""
        return self.prompt.dice if isinstance(self.prompt, Roll) else ()

    @property
    def sum_will_do(self) -> bool:
        """Whether a pool is due, which a player may answer with its sum alone."""
        return isinstance(self.prompt, Roll) and self.prompt.keep > 1

    @cached_property
    def by_hero(self) -> list[tuple[Figure, list[Offer]]]:
        others = [offer for offer in self.board.offers if offer != self.suggested]
        if len(others) <= _SHORT_LIST:
            return []
        folded = [offer for offer in others if not offer.featured]
        theirs = (
            (hero, [offer for offer in folded if offer.option.actor == hero.id])
            for hero in self.board.party
        )
        return [(hero, offers) for hero, offers in theirs if offers]

    @property
    def other_offers(self) -> list[Offer]:
        """Those that are neither suggested nor listed under a hero."""
        shown = {self.suggested, *(offer for _, offers in self.by_hero for offer in offers)}
        return [offer for offer in self.board.offers if offer not in shown]
