"""The play screen: all that a front end draws for one position."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from quickdelve.app.journal import Told, tell
from quickdelve.app.play import can_reroll
from quickdelve.app.settings import Settings
from quickdelve.app.setup import Setup
from quickdelve.app.sitting import Sitting, reading
from quickdelve.app.views import Board, Figure, Form, Offer, RollWords
from quickdelve.content.storytelling import Memory
from quickdelve.engine import Choice, Prompt, Roll
from quickdelve.store.records import Campaign, Entry
from quickdelve.story.lorebook import StoryDie
from quickdelve.story.oracles import story_dice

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

    @property
    def board(self) -> Board:
        return self.chapter.board

    @property
    def arrived(self) -> bool:
        """Whether the last move opened a room."""
        return any(entry.kind == "scene" for entry in self.latest)

    @property
    def dice(self) -> tuple[int, ...]:
        """The sides of each die to pick up now."""
        return self.prompt.dice if isinstance(self.prompt, Roll) else ()

    @cached_property
    def by_hero(self) -> list[tuple[Figure, list[Offer]]]:
        others = [offer for offer in self.board.offers if offer != self.suggested]
        if len(others) <= _SHORT_LIST:
            return []
        theirs = (
            (hero, [offer for offer in self.board.offers if offer.option.actor == hero.id])
            for hero in self.board.party
        )
        return [(hero, offers) for hero, offers in theirs if offers]

    @property
    def other_offers(self) -> list[Offer]:
        """Those that are neither suggested nor listed under a hero."""
        shown = {self.suggested, *(offer for _, offers in self.by_hero for offer in offers)}
        return [offer for offer in self.board.offers if offer not in shown]


def look(campaign: int) -> Screen:
    with reading(campaign) as sitting:
        host, state, prompt, save = sitting.host, sitting.state, sitting.prompt, sitting.save
        chapter = tell(sitting, sitting.chapter)
        option = host.suggest(state, prompt) if isinstance(prompt, Choice) else None
        forms = host.overrides(state, sitting.library) if chapter.result else ()
        memories = host.memories(state) if chapter.result else ()
        facts = save.added_in(chapter.number) if chapter.result else ()
        return Screen(
            campaign=sitting.campaign,
            settings=sitting.settings,
            setup=sitting.setup,
            state=state,
            prompt=prompt,
            chapter=chapter,
            latest=[entry for entry in chapter.entries if entry.move == sitting.at],
            just_begun=sitting.at == sitting.chapter.move,
            suggested=next((one for one in chapter.board.offers if one.option == option), None),
            roll=host.word_roll(state, prompt) if isinstance(prompt, Roll) else None,
            in_fight=host.in_fight(state),
            story_dice=_ideas(sitting, chapter.board),
            between=[form for form in forms if form.group == "between"],
            mourned=[memory for memory in memories if memory.kind == "fallen"],
            added=[fact.lore.name for fact in facts],
            can_undo=save.has_move(sitting.at - 1),
            can_redo=save.has_move(sitting.at + 1),
            can_reroll=can_reroll(sitting),
            set_aside=len(save.aside()),
        )


def size_up(campaign: int) -> str:
    """The danger of the fight at hand, if any. It takes a moment, so no move waits for it."""
    from quickdelve.app.lab.danger import danger  # It brings numpy, which is slow to load.

    with reading(campaign) as sitting:
        contest = sitting.host.contest_of(sitting.state)
    if contest is None:
        return ""
    found = danger(contest)
    falls = found.falls - sum(contest.fallen(contest.state))
    price = ", but someone may fall" if found.win > 0.9 and falls > 0.25 else ""
    return f"{found.word.capitalize()}: {found.chance} to win{price}"


def _ideas(sitting: Sitting, board: Board) -> Sequence[StoryDie]:
    """A room that is left to the narrator comes with three story dice."""
    rules = sitting.host.house_rules.read(sitting.setup.rules)
    if getattr(rules, "scenes", "") != "blank":
        return ()
    return story_dice(3, sitting.random("ideas", sitting.move.chapter, board.dungeon.here))
