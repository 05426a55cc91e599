"""The narrator's own words. They stand outside undo, and none is ever dropped unasked."""

from collections.abc import Sequence

from quickdelve.app.forms import tidied
from quickdelve.app.sitting import Sitting, reading, writing
from quickdelve.errors import IllegalError, MalformedError, NotFoundError
from quickdelve.store.records import Chapter, Entry, Mark
from quickdelve.story.lorebook import Ending
from quickdelve.story.quests import Quest, propose

LONGEST_NOTE = 100_000


def read_entry(campaign: int, number: int) -> Entry:
    with reading(campaign) as sitting:
        return sitting.save.numbered(Entry, number)


def add_note(campaign: int, text: str, after: int | None = None) -> None:
    """A Markdown note after an entry, or at the end of the story."""
    text = tidied(text, "The note", LONGEST_NOTE)
    if not text:
        raise MalformedError("The note is empty; write something first.")
    with writing(campaign) as sitting:
        place_entry(sitting, Entry(kind="note", text=text, written=True), after)


def place_entry(sitting: Sitting, entry: Entry, after: int | None = None) -> None:
    where = {"move": sitting.at, "chapter": sitting.move.chapter}
    anchor = _entry(sitting, after) if after else None
    if anchor and not anchor.aside:
        where = {"move": anchor.move, "chapter": anchor.chapter, "place": anchor.place}
    sitting.save.append([entry.but(**where)])
    sitting.save.update()


def edit_entry(campaign: int, number: int, text: str, was: str) -> None:
    """Reword a line, or with no text take it out of the story. `was` is what the writer saw."""
    text = tidied(text, "The line", LONGEST_NOTE)
    with writing(campaign) as sitting:
        save, entry = sitting.save, _entry(sitting, number)
        overwritten = entry and entry.text.strip() != tidied(was, "The line", LONGEST_NOTE)
        # A number that undo freed may by now be another line's.
        if entry is None or (overwritten and not entry.written):
            save.set_aside("Written on a line that was undone", text)
        elif text != entry.text:
            if entry.written and entry.text and (overwritten or not text):
                save.set_aside("Changed in another window" if text else "Taken out", entry.text)
            original = entry.original if entry.written else entry.text
            save.put(entry.but(text=text, original=original, written=True))
        save.update()


def set_aside(campaign: int) -> list[Entry]:
    with reading(campaign) as sitting:
        return [entry for entry in sitting.save.aside() if entry.text]


def take_back(campaign: int, number: int, *, keep: bool) -> None:
    """Clear something off the set-aside list, and if `keep`, make it a note at the story's end."""
    with writing(campaign) as sitting:
        save = sitting.save
        entry = next((entry for entry in save.aside() if 0 < entry.number == number), None)
        if entry is None:
            raise NotFoundError("That is no longer set aside; reload the journal.")
        if keep:
            place_entry(sitting, Entry(kind="note", text=entry.text, written=True))
        if entry.original is None or entry.aside:
            save.remove(Entry, number)
        else:
            save.put(entry.but(text=entry.original, original=None, written=False))
        save.update()


def reroll_quest(campaign: int) -> None:
    """Another reason to go into the same place."""
    with writing(campaign) as sitting:
        save, chapter = sitting.save, sitting.chapter
        if not chapter.quest.place or sitting.move.outcome:
            raise IllegalError("Only a generated adventure that is under way takes a new premise.")
        seen = save.seen(sitting.at)
        heroes = [hero.name for hero in sitting.host.board(sitting.state).party]
        world = [fact.lore for fact in save.open_facts(sitting.at)]
        random = sitting.random("quest", sitting.campaign.changes)
        quest = propose(sitting.host.id, chapter.quest.place, heroes, world, seen, random)
        save.put(*(Mark(move=chapter.move, mark=mark) for mark in seen.added))
        if chapter.quest.rewritten:
            save.set_aside("A rerolled premise", chapter.quest.words)
        _keep(sitting, chapter, quest)


def rewrite_quest(
    campaign: int, number: int, title: str, text: str, endings: Sequence[str], was: str = ""
) -> None:
    """Reword a chapter's title, premise and endings. `was` is the `words` that the writer saw."""
    title = tidied(title, "The title", 200)
    if not title:
        raise MalformedError("The title is empty; give the chapter one.")
    text = tidied(text, "The premise", LONGEST_NOTE)
    texts = [tidied(ending, "An ending", 2000) for ending in endings]
    with writing(campaign) as sitting:
        chapter = sitting.save.numbered(Chapter, number)
        old = chapter.quest
        if old.rewritten and was and was.replace("\r\n", "\n") != old.words:
            sitting.save.set_aside("Changed in another window", old.words)
        reworded = [ending.but(text=new) for ending, new in zip(old.endings, texts, strict=False)]
        quest = old.but(title=title, text=text, endings=(*reworded, *old.endings[len(texts) :]))
        _keep(sitting, chapter, quest.but(rewritten=old.rewritten or quest != old))


def pick_ending(campaign: int, place: int | None, own: str = "") -> None:
    """End the latest chapter with one of its planned endings, or with the narrator's `own`."""
    own = tidied(own, "The ending", 2000)
    with writing(campaign) as sitting:
        quest, result = sitting.chapter.quest, sitting.result
        if result is None:
            raise IllegalError("The adventure is not over yet, so it has no ending to pick.")
        if own:
            place = len(quest.endings)
            quest = quest.but(
                endings=(*quest.endings, Ending(when=result, text=own)), rewritten=True
            )
        if place is None or not 0 <= place < len(quest.endings):
            raise IllegalError("Pick one of the endings, or write your own.")
        _keep(sitting, sitting.chapter, quest.but(picked=(result, place)))


def _keep(sitting: Sitting, chapter: Chapter, quest: Quest) -> None:
    sitting.save.put(chapter.but(quest=quest))
    sitting.save.update()


def _entry(sitting: Sitting, number: int) -> Entry | None:
    try:
        return sitting.save.numbered(Entry, number)
    except NotFoundError:
        return None
