"""Reading and searching a campaign's chapters."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from quickdelve.app.campaigns.open_campaign import Sitting, reading
from quickdelve.app.journal.matching import folded
from quickdelve.app.journal.rewording import board_as_reworded
from quickdelve.kit.chapter import WORKINGS, Told
from quickdelve.kit.storied import storyteller_of
from quickdelve.store.records import Chapter, Entry

__all__ = ["Entry", "Found", "Told", "read_all", "read_chapter", "search", "tell"]


@dataclass(frozen=True)
class Found:
    chapter: int
    title: str
    text: str
    entry: int | None = None


def tell(sitting: Sitting, chapter: Chapter) -> Told:
    if chapter.number != sitting.move.chapter:
        sitting = sitting.moved_to(sitting.save.last_move_of(chapter.number).number)
    quest = chapter.quest
    if sitting.result and (storyteller := storyteller_of(sitting.host)):
        quest = quest.concluded(storyteller.facts(sitting.state), storyteller.roles(sitting.state))
    ending = quest.ending(sitting.result)
    entries = sitting.save.entries(chapter.number)
    return Told(
        chapter.number,
        quest,
        sitting.result,
        ending.text if ending else "",
        board_as_reworded(sitting.host.board(sitting.state), entries),
        entries,
    )


def read_chapter(campaign: int, number: int | None = None) -> tuple[Told, list[Chapter]]:
    """One chapter, the latest unless a number is given, and the table of contents."""
    with reading(campaign) as sitting:
        contents = sitting.save.chapters()
        chapter = next((one for one in contents if one.number == number), contents[-1])
        return tell(sitting, chapter), contents


def read_all(campaign: int) -> list[Told]:
    with reading(campaign) as sitting:
        return [tell(sitting, chapter) for chapter in sitting.save.chapters()]


def search(campaign: int, query: str) -> list[Found]:
    """Rooms, lines, notes and premises that hold every word of the query, in any case or accent."""
    words = folded(query).split()
    with reading(campaign) as sitting:
        chapters = {chapter.number: chapter for chapter in sitting.save.chapters()}
        everything = []
        for number, chapter in chapters.items():
            quest = chapter.quest
            if _holds(quest.words, words):
                everything.append(Found(number, quest.title, quest.text))
                everything.append(Found(number, "", tell(sitting, chapter).ending))
        everything += [
            Found(entry.chapter, entry.title, entry.text, entry.number)
            for entry in sitting.save.all_entries()
            if entry.kind not in WORKINGS
        ]
    matching = (
        replace(found, title=found.title or chapters[found.chapter].quest.title)
        for found in everything
        if _holds(f"{found.title} {found.text}", words)
    )
    return sorted(matching, key=lambda found: found.chapter)


def _holds(text: str, words: Sequence[str]) -> bool:
    plain = folded(text)
    return bool(words) and all(word in plain for word in words)
