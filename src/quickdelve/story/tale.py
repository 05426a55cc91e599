"""The story's part of a game's state: what has been settled, and what is being asked."""

from typing import Final, Literal, NamedTuple

from quickdelve.content.storytelling import Memory
from quickdelve.engine import Choice, Option
from quickdelve.story.beats import Answer, Change, Helper
from quickdelve.story.narration import fill
from quickdelve.story.sagas import Progress

_MOST_ECHOES: Final = 12
_NEVER_A_NAME: Final = frozenset(
    {"a", "an", "the", "some", "one", "two", "half", "no", "his", "her", "their", "its", "my"}
)
"""A phone, or the buttons' example, capitalizes these, and they go inside a sentence."""
TALE: Final = "tale"
"""The kind of every choice that the story asks for."""


class Setting(NamedTuple):
    name: str
    text: str
    picture: str = ""


class Asking(NamedTuple):
    """A question, with every name filled in. `hero` is the id of whoever it falls to.

    `setting` is shown in place of a room, at a door. With `own_words`, the narrator may write an
    answer instead, which is told as `own_words` has it. `again` is how an answer comes back.
    """

    kind: str
    question: str
    answers: tuple[Answer, ...]
    suggested: int = 0
    hero: str = ""
    setting: Setting | None = None
    own_words: str = ""
    again: str = ""

    @property
    def choice(self) -> Choice:
        return Choice(TALE, tuple(Option("answer", using=answer.id) for answer in self.answers))

    def answer(self, option: Option) -> Answer:
        return next(answer for answer in self.answers if answer.id == option.using)

    def in_own_words(self, words: str) -> Answer:
        """A few words go into the written sentence. A sentence of one's own stands as it is."""
        whole = words.rstrip("”\"')")[-1:] in ".!?…"
        first, space, rest = words.partition(" ")
        if not whole and rest and first.istitle() and first.lower() in _NEVER_A_NAME:
            words = first.lower() + space + rest
        text = words if whole else fill(self.own_words, {"answer": words})
        echo = "" if whole else fill(self.again, {"answer": words})[:2000]
        # It is told and never stored, so it may be longer than a pack's words.
        return Answer(id="own", label="Your own", text="", echo=echo).but(text=text)


class Idea(NamedTuple):
    """A beat that is only offered, to a narrator who invents the rooms."""

    room: int
    label: str
    text: str


class Door(NamedTuple):
    """What waits in a room that is drawn but not entered, and how that shows from outside."""

    room: int
    promise: Literal["fight", "trap", "story", "turn", "want", "boss"]
    hint: str
    hero: str = ""


class Echo(NamedTuple):
    """A line that waits for a later dungeon, if the hero with this `key` is there to have it."""

    key: str
    text: str
    ripe: bool = False


class Tale(NamedTuple):
    """It is empty where nobody tells a story, as in the lab.

    `done` and `allies` are what the answers have brought about, which the boss room reads.
    `set_out` is how many heroes began, and `mourning` how many dungeons must pass before the
    story suggests another death. `inspired` is the key of a hero whom a death has left resolute.
    """

    facts: tuple[str, ...] = ()
    asking: Asking | None = None
    done: tuple[Change, ...] = ()
    allies: tuple[Helper, ...] = ()
    memories: tuple[Memory, ...] = ()
    ideas: tuple[Idea, ...] = ()
    doors: tuple[Door, ...] = ()
    echoes: tuple[Echo, ...] = ()
    saga: Progress | None = None
    set_out: int = 0
    mourning: int = 0
    inspired: str = ""

    @property
    def boss_changes(self) -> tuple[int, int]:
        """How many more guards the boss has, and how much more might. Either may be below 0."""
        count = self.done.count
        return count("guard") - count("no-guard"), count("mighty-boss") - count("wounded-boss")

    def door(self, room: int) -> Door | None:
        return next((door for door in self.doors if door.room == room), None)

    def with_door(self, door: Door) -> "Tale":
        return self._replace(doors=(*(old for old in self.doors if old.room != door.room), door))

    def echoing(self, key: str, text: str) -> "Tale":
        kept = (*self.echoes, Echo(key, text))[-_MOST_ECHOES:]
        return self._replace(echoes=kept) if text else self

    def knowing(self, *facts: str) -> "Tale":
        return self._replace(facts=tuple(dict.fromkeys((*self.facts, *facts))))

    def forgetting(self, *facts: str) -> "Tale":
        return self._replace(facts=tuple(fact for fact in self.facts if fact not in facts))

    def after(self, answer: Answer) -> "Tale":
        return self._replace(
            done=(*self.done, *answer.does),
            allies=(*self.allies, *filter(None, [answer.ally])),
            memories=(*self.memories, *filter(None, [answer.memory])),
        )
