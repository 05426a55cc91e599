"""The story as it reads: chapters of rooms, with the dice folded away."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from quickdelve.app.sitting import Sitting, reading
from quickdelve.app.views import Board
from quickdelve.engine import GM
from quickdelve.store.records import Chapter, Entry
from quickdelve.story.lorebook import Result
from quickdelve.story.quests import Quest

__all__ = ["Entry", "Found", "Passage", "Told", "read_all", "read_chapter", "search", "tell"]

# A paragraph ends with the first move that takes it past this many characters.
_PARAGRAPH = 280
_WORKINGS = ("roll", "ruling")


@dataclass
class Passage:
    """One room's part of a chapter. A paragraph is a run of prose, or one note or oracle."""

    scene: Entry | None
    paragraphs: list[list[Entry]] = field(default_factory=list)
    workings: list[Entry] = field(default_factory=list)


@dataclass(frozen=True)
class Told:
    """A chapter. `board` is where it ended or stands, and `result` is None until it is over."""

    number: int
    quest: Quest
    result: Result | None
    ending: str
    board: Board
    entries: Sequence[Entry]

    @property
    def passages(self) -> list[Passage]:
        return passages(self.entries)

    @property
    def afterword(self) -> list[Entry]:
        """Promotions, recruits and the like, which are told after the ending."""
        return [entry for entry in self.entries if entry.late and entry.kind == "prose"]


@dataclass(frozen=True)
class Found:
    chapter: int
    title: str
    text: str
    entry: int | None = None


def tell(sitting: Sitting, chapter: Chapter) -> Told:
    if chapter.number != sitting.move.chapter:
        sitting = sitting.moved_to(sitting.save.last_move_of(chapter.number).number)
    ending = chapter.quest.ending(sitting.result)
    return Told(
        chapter.number,
        chapter.quest,
        sitting.result,
        ending.text if ending else "",
        sitting.host.board(sitting.state),
        sitting.save.entries(chapter.number),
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
    """Rooms, lines, notes and premises that hold every word of the query, in any letter case."""
    words = query.casefold().split()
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
            if entry.kind not in _WORKINGS
        ]
    matching = (
        replace(found, title=found.title or chapters[found.chapter].quest.title)
        for found in everything
        if _holds(f"{found.title} {found.text}", words)
    )
    return sorted(matching, key=lambda found: found.chapter)


def passages(entries: Iterable[Entry]) -> list[Passage]:
    found = [Passage(None)]
    for entry in entries:
        passage = found[-1]
        if entry.kind == "scene":
            found.append(Passage(entry))
        elif entry.kind in _WORKINGS or entry.audience == GM:
            passage.workings.append(entry)
        elif not entry.text or entry.late:
            continue
        elif passage.paragraphs and _runs_on(passage.paragraphs[-1], entry):
            passage.paragraphs[-1].append(entry)
        else:
            passage.paragraphs.append([entry])
    return [passage for passage in found if passage.scene or passage.paragraphs or passage.workings]


def _runs_on(paragraph: list[Entry], entry: Entry) -> bool:
    last = paragraph[-1]
    short = sum(len(line.text) for line in paragraph) < _PARAGRAPH
    return last.kind == entry.kind == "prose" and (short or last.move == entry.move)


def _holds(text: str, words: Sequence[str]) -> bool:
    return bool(words) and all(word in text.casefold() for word in words)
