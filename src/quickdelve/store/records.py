"""The rows of the save format. An exported campaign is these same records as JSON."""

from typing import Annotated, Any, ClassVar, Literal, TypeAlias

from pydantic import Field

from quickdelve.content.definitions import Model
from quickdelve.story.quests import Quest
from quickdelve.story.world import Lore

Count: TypeAlias = Annotated[int, Field(ge=0, le=2**53)]


class Record(Model):
    table: ClassVar[str]
    json_columns: ClassVar[tuple[str, ...]] = ()


class Campaign(Record):
    """`revision` counts changes to the timeline and guards moves. `changes` counts everything.

    `last_number` is at least that of every entry or fact that has gone, so none is used twice.
    """

    table = "campaigns"
    json_columns = ("settings",)

    id: int
    name: str
    game: str
    seed: str
    settings: dict[str, Any]
    cursor: Count = 0
    revision: Count = 0
    changes: Count = 0
    played: str = ""
    deleted: bool = False
    last_number: Count = 0


class Move(Record):
    """The whole state after one click, so that a save never depends on replaying the rules.

    `rolls` and `rerolls` seed the app's next dice, `answer` is what a reroll repeats, and `phrases`
    are the wordings used lately.
    """

    table = "moves"
    json_columns = ("phrases", "state")

    number: Count
    chapter: Count
    outcome: Literal["", "won", "lost", "fled"] = ""
    rolls: Count = 0
    rerolls: Count = 0
    answer: str = ""
    phrases: tuple[str, ...] = ()
    state: Any = None


class Chapter(Record):
    """One adventure, begun at `move`."""

    table = "chapters"
    json_columns = ("setup", "quest")

    number: Count
    move: Count
    setup: dict[str, Any]
    quest: Quest


class Dice(Model):
    """A roll as it fell. `real` dice were the player's own."""

    sides: tuple[int, ...]
    faces: tuple[int, ...]
    kept: tuple[int, ...]
    total: int
    takes: str = ""
    why: str = ""
    success: bool | None = None
    real: bool = False


class Entry(Record):
    """A piece of the journal, in order of `place` and then `number`.

    `written` marks the narrator's own words, which are set `aside` and never dropped when their
    move is undone. `words` entries exist only for that: they hold what was typed into an override.
    `struck` is the move that replaced the entry, and `original` its text before any edit.
    Only a scene has a `room` and `foes`. What is `late` happened after the adventure's end.
    `blow` is the exchange of a fight that a line tells, and `weight` how much that line matters.
    """

    table = "entries"
    json_columns = ("dice", "foes")

    number: Count = 0
    move: Count = 0
    chapter: Count = 0
    place: Count = 0
    room: Count = 0
    kind: Literal["scene", "prose", "ruling", "roll", "note", "oracle", "words"]
    title: str = ""
    text: str = ""
    picture: str = ""
    audience: str = ""
    dice: Dice | None = None
    original: str | None = None
    late: bool = False
    written: bool = False
    struck: Count | None = None
    aside: bool = False
    blow: Count = 0
    weight: Count = 0
    foes: tuple[str, ...] = ()


class Fact(Record):
    """A piece of the world. `settled` is the move that closed it. Move 0 is outside undo."""

    table = "facts"
    json_columns = ("lore",)

    number: Count = 0
    move: Count = 0
    chapter: Count = 0
    lore: Lore
    written: bool = False
    settled: Count | None = None


class Mark(Record):
    """That a scene, premise or theme was used."""

    table = "marks"

    move: Count
    mark: str
