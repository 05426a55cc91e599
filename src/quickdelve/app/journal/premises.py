"""A chapter's premise and endings, which the narrator keeps, rerolls or rewrites."""

from collections.abc import Sequence

from quickdelve.app.campaigns.open_campaign import Sitting, writing
from quickdelve.app.journal.chapters import tell
from quickdelve.app.journal.set_aside import revising, typed_words
from quickdelve.app.journal.writing import LONGEST_NOTE
from quickdelve.app.play.form_values import tidied
from quickdelve.app.play.old_forms import Shown
from quickdelve.app.play.quest_picking import pick_premise
from quickdelve.errors import IllegalError, MalformedError
from quickdelve.kit.storied import storyteller_of
from quickdelve.store.records import Chapter, Mark
from quickdelve.story.lorebook import Ending
from quickdelve.story.quests import Quest, told_for


def reroll_quest(campaign: int, unsaved: str = "", number: int | None = None) -> None:
    """Another reason to go into the same place. `unsaved` is a rewrite that it would sweep away.

    `number` is the chapter that was on the screen, if it may no longer be the latest.
    """
    unsaved = tidied(unsaved, "The premise", LONGEST_NOTE)
    with writing(campaign) as latest:
        sitting = _at_the_end_of(latest, number)
        save, chapter = sitting.save, sitting.chapter
        if not chapter.quest.place or sitting.move.outcome:
            raise IllegalError("Only a generated adventure that is under way takes a new premise.")
        if chapter.quest.in_saga:
            raise IllegalError("This quest is a saga's; undo, and follow the other lead instead.")
        if storyteller_of(sitting.host) and "turned" in sitting.state.tale.facts:
            raise IllegalError("This quest has come to its turn; undo that, or rewrite its words.")
        # A move that was undone may have told of the old quest.
        save.cut_from(sitting.at + 1)
        seen = save.seen(sitting.at)
        heroes = [hero.name for hero in sitting.host.board(sitting.state).party]
        world = [fact.lore for fact in save.open_facts(sitting.at)]
        random = sitting.random("quest", sitting.campaign.changes)
        chosen = pick_premise(sitting, world, seen, random, sitting.setup.theme)
        quest = told_for(chosen, chapter.quest.place, heroes, world, random)
        signs = (one for one in save.entries(chapter.number) if one.text == chapter.quest.sign)
        save.put(*(one.but(text=quest.sign) for one in signs if one.text and not one.written))
        save.put(*(Mark(move=chapter.move, mark=mark) for mark in seen.added))
        if chapter.quest.rewritten:
            save.set_aside("A rerolled premise", chapter.quest.words)
        if unsaved:
            save.set_aside("A premise that was not saved", unsaved)
        _keep(sitting, chapter, quest)


def rewrite_quest(
    campaign: int,
    number: int,
    title: str,
    text: str,
    endings: Sequence[str],
    shown: Shown | None = None,
) -> None:
    """Reword a chapter's title, premise and endings."""
    title = tidied(title, "The title", 200)
    if not title:
        raise MalformedError("The title is empty; give the chapter one.")
    text = tidied(text, "The premise", LONGEST_NOTE)
    texts = [tidied(ending, "An ending", 2000) for ending in endings]
    shown = shown or Shown()
    with revising(campaign, shown) as sitting:
        chapter = sitting.save.numbered(Chapter, number)
        old, ends = chapter.quest, list(chapter.quest.endings)
        told = tell(sitting, chapter).quest.endings  # With the names that the form showed.
        for place, new in enumerate(texts):
            stored = told[place].text if place < len(ends) else ""
            if shown.settle("ending", new, stored, place=place) != stored:
                _record(sitting, chapter, new, chapter.move)
                if place < len(ends):
                    ends[place] = ends[place].but(text=new)
        quest = old.but(
            title=shown.settle("title", title, old.title, own=old.rewritten),
            text=shown.settle("text", text, old.text, own=old.rewritten),
            endings=tuple(ends),
        )
        _keep(sitting, chapter, quest.but(rewritten=old.rewritten or quest != old))


def pick_ending(campaign: int, place: int | None, own: str = "", number: int | None = None) -> None:
    """End a chapter, the latest unless one is given, as planned or in the narrator's `own` way."""
    own = tidied(own, "The ending", 2000)
    with writing(campaign) as latest:
        sitting = _at_the_end_of(latest, number)
        quest, result = sitting.chapter.quest, sitting.result
        if result is None:
            raise IllegalError("The adventure is not over yet, so it has no ending to pick.")
        if own:
            _record(sitting, sitting.chapter, own, sitting.at)
            place = len(quest.endings)
            quest = quest.but(
                endings=(*quest.endings, Ending(when=result, text=own)), rewritten=True
            )
        if place is None or place not in quest.endings_for(result):
            raise IllegalError("Pick an ending that fits how it went, or write your own.")
        _keep(sitting, sitting.chapter, quest.but(picked=(result, place)))


def _at_the_end_of(sitting: Sitting, chapter: int | None) -> Sitting:
    if chapter is None or chapter == sitting.move.chapter:
        return sitting
    if not 0 < chapter < sitting.move.chapter:
        raise IllegalError("That chapter is no longer in the story; reload the page.")
    return sitting.moved_to(sitting.save.last_move_of(chapter).number)


def _record(sitting: Sitting, chapter: Chapter, ending: str, move: int) -> None:
    """Only one ending is told, and the others must still be found."""
    words = typed_words("An ending", ending)
    sitting.save.append(entry.but(move=move, chapter=chapter.number) for entry in words)


def _keep(sitting: Sitting, chapter: Chapter, quest: Quest) -> None:
    sitting.save.put(chapter.but(quest=quest))
    sitting.save.update()
