"""A chapter as it reads: rooms of paragraphs, with the dice folded away."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from quickdelve.engine import GM
from quickdelve.kit.views import Board
from quickdelve.store.records import Entry
from quickdelve.story.lorebook import Result
from quickdelve.story.quests import Quest

# A paragraph ends with the first move that takes it past this many characters.
_PARAGRAPH = 280
WORKINGS = ("roll", "ruling")
NOTES = ("note", "oracle")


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

    @property
    def postscript(self) -> list[Entry]:
        """Notes that were added once the chapter was over."""
        return [
            entry for entry in self.entries if entry.late and entry.kind in NOTES and entry.text
        ]


def passages(entries: Iterable[Entry]) -> list[Passage]:
    found = [Passage(None)]
    for entry in entries:
        passage = found[-1]
        if entry.kind == "scene":
            found.append(Passage(entry))
        elif entry.kind in WORKINGS or entry.audience == GM:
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
