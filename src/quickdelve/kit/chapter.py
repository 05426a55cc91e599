"""A chapter as it reads: rooms of paragraphs, with the dice folded away."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field

from quickdelve.engine import GM
from quickdelve.kit.folding import folded_lines
from quickdelve.kit.views import Board
from quickdelve.store.records import Entry
from quickdelve.story.lorebook import Result
from quickdelve.story.quests import Quest

# A paragraph ends with the first move or blow that takes it past this many characters.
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
    def condensed(self) -> list[Passage]:
        """With each finished fight folded."""
        fighting = not self.result and any(foe.hearts for foe in self.board.foes)
        return condensed(self.entries, fighting=fighting)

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


def condensed(entries: Sequence[Entry], *, fighting: bool = False) -> list[Passage]:
    """While they are `fighting`, the last room is told in full."""
    rooms = [[entry for run in one.paragraphs for entry in run] for one in passages(entries)]
    finished = rooms[:-1] if fighting else rooms
    return passages(entries, {number for room in finished for number in folded_lines(room)})


def passages(entries: Iterable[Entry], folded: Container[int] = ()) -> list[Passage]:
    """The entries with the `folded` numbers go with the dice."""
    found = [Passage(None)]
    for entry in entries:
        passage = found[-1]
        if entry.kind == "scene":
            found.append(Passage(entry))
        elif entry.kind in WORKINGS or entry.audience == GM:
            passage.workings.append(entry)
        elif not entry.text or entry.late:
            continue
        elif entry.number in folded:
            passage.workings.append(entry)
        elif passage.paragraphs and _runs_on(passage.paragraphs[-1], entry):
            passage.paragraphs[-1].append(entry)
        else:
            passage.paragraphs.append([entry])
    return [passage for passage in found if passage.scene or passage.paragraphs or passage.workings]


def _runs_on(paragraph: list[Entry], entry: Entry) -> bool:
    last = paragraph[-1]
    if not last.kind == entry.kind == "prose" or stands_alone(last) or stands_alone(entry):
        return False
    short = sum(len(line.text) for line in paragraph) < _PARAGRAPH
    return short or (last.move, last.blow) == (entry.move, entry.blow)


def stands_alone(entry: Entry) -> bool:
    """The story's own beats have a weight, but are no part of a fight."""
    return entry.kind == "prose" and bool(entry.weight) and not entry.blow
