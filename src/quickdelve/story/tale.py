"""The story's part of a game's state: what has been settled, and what is being asked."""

from typing import Final, NamedTuple

from quickdelve.content.storytelling import Memory
from quickdelve.engine import Choice, Option
from quickdelve.story.beats import Answer, Change, Helper

TALE: Final = "tale"
"""The kind of every choice that the story asks for."""


class Setting(NamedTuple):
    name: str
    text: str
    picture: str = ""


class Asking(NamedTuple):
    """A question, with every name filled in. `hero` is the id of whoever it falls to.

    `setting` is shown in place of a room, at a door. With `own_words`, the narrator may write an
    answer instead.
    """

    kind: str
    question: str
    answers: tuple[Answer, ...]
    suggested: int = 0
    hero: str = ""
    setting: Setting | None = None
    own_words: bool = False

    @property
    def choice(self) -> Choice:
        return Choice(TALE, tuple(Option("answer", using=answer.id) for answer in self.answers))

    def answer(self, option: Option) -> Answer:
        return next(answer for answer in self.answers if answer.id == option.using)


class Idea(NamedTuple):
    """A beat that is only offered, to a narrator who invents the rooms."""

    room: int
    label: str
    text: str


class Tale(NamedTuple):
    """It is empty where nobody tells a story, as in the lab.

    `done` and `allies` are what the answers have brought about, which the boss room reads.
    """

    facts: tuple[str, ...] = ()
    asking: Asking | None = None
    done: tuple[Change, ...] = ()
    allies: tuple[Helper, ...] = ()
    memories: tuple[Memory, ...] = ()
    ideas: tuple[Idea, ...] = ()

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
