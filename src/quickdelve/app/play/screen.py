"""Gathering the play screen for a campaign's position."""

from collections.abc import Sequence

from quickdelve.app.campaigns.open_campaign import Sitting, reading
from quickdelve.app.journal.chapters import tell
from quickdelve.app.journal.set_aside import listed
from quickdelve.app.lab.danger import danger
from quickdelve.app.play.moves import can_reroll
from quickdelve.engine import Choice, Roll
from quickdelve.kit.screen import Screen
from quickdelve.kit.views import Board
from quickdelve.story.lorebook import StoryDie
from quickdelve.story.oracles import story_dice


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
            set_aside=len(listed(sitting, since=sitting.chapter.move)),
            library=sitting.library,
            lent=_lent(sitting),
        )


def size_up(campaign: int) -> str:
    """The danger of the fight at hand, if any. It takes a moment, so no move waits for it."""
    with reading(campaign) as sitting:
        contest = sitting.host.contest_of(sitting.state)
    return danger(contest).warning if contest else ""


def _lent(sitting: Sitting) -> dict[int, int]:
    """The dice that the table lacks are rolled first, so that the best two can light up."""
    roll, lacking = sitting.prompt, sitting.settings.lacking
    if not lacking or not isinstance(roll, Roll):
        return {}
    faces = sitting.app_faces(roll, sitting.move.rolls, sitting.move.rerolls)
    return {place: faces[place] for place, sides in enumerate(roll.dice) if sides in lacking}


def _ideas(sitting: Sitting, board: Board) -> Sequence[StoryDie]:
    """A room that is left to the narrator comes with three story dice."""
    rules = sitting.host.house_rules.read(sitting.setup.rules)
    if getattr(rules, "scenes", "") != "blank":
        return ()
    return story_dice(3, sitting.random("ideas", sitting.move.chapter, board.dungeon.here))
