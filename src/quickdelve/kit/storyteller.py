"""How a quest goes into a dungeon: its sign, its turn and its claim, for any game.

A game keeps a `Tale` in its state, and subclasses `Storyteller` to say what the story's words mean
in its own rules. `kit/storied.py` puts the two together.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from quickdelve.content.library import Library
from quickdelve.content.storytelling import BaseScene, Memory
from quickdelve.dungeon.rooms import Dungeon
from quickdelve.engine import Choice, Edit, Event, Option, Prompt, Stepped, Stock
from quickdelve.errors import IllegalError
from quickdelve.kit.setup import Setup
from quickdelve.kit.views import Board, Form, Line
from quickdelve.story.beats import Answer, Change, Dilemma
from quickdelve.story.freshness import Seen
from quickdelve.story.narration import Narrator, Persona, fill, raised
from quickdelve.story.quests import Quest
from quickdelve.story.sagas import NO_SAGA
from quickdelve.story.slots import Roles, filled
from quickdelve.story.tale import Asking, Idea, Setting, Tale


class HasTale(Protocol):
    @property
    def tale(self) -> Tale: ...

    @property
    def dungeon(self) -> Dungeon: ...

    def _replace(self, *, tale: Tale = ...) -> Self: ...


State = TypeVar("State", bound=HasTale)
Telling: TypeAlias = tuple[State, list[Line]]


class Cue(NamedTuple):
    """What the storyteller works from. Most moves need no `seen`, so it is read when asked for."""

    quest: Quest
    library: Library
    seen: Callable[[], Seen]
    random: Random
    narrator: Narrator


class Storyteller(ABC, Generic[State]):
    # What a game must say

    @abstractmethod
    def cast(self, state: State, flaws: Sequence[str], random: Random) -> tuple[str, Persona]:
        """The id and name of a hero who can act, with one of these flaws if the game has any."""

    @abstractmethod
    def boss(self, state: State) -> Persona | None:
        """Whoever leads the boss room, once it has a scene."""

    @abstractmethod
    def is_lair(self, scene: BaseScene) -> bool:
        """Whether this is a boss room."""

    @abstractmethod
    def quiet_room(self, state: State, setting: Setting, cue: Cue) -> State:
        """With the party's room filled by this setting, and nothing in it to overcome."""

    @abstractmethod
    def apply(self, state: State, asking: Asking, answer: Answer) -> Stepped[State]:
        """What an answer does at once. What it does to the boss room is for `staged`."""

    @abstractmethod
    def meaning(self, state: State, change: Change, hero: str) -> str:
        """A change in this game's words, for a button. Empty if it would do nothing."""

    @abstractmethod
    def facts(self, state: State) -> set[str]:
        """All that is true of this adventure, for its ending."""

    @abstractmethod
    def weight(self, state: State, event: Event) -> int:
        """How much an event of a fight matters. The weightiest blow is its turning point."""

    # What a game may say

    def planned(
        self, last: State | None, setup: Setup, library: Library, seen: Seen, random: Random
    ) -> Setup:
        """With the `lead` of a saga that the next adventure follows, if it follows one."""
        if setup.saga not in ("", NO_SAGA) or setup.lead:
            raise IllegalError("This game has no sagas; leave that out.")
        return setup

    def opened(self, state: State, last: State | None, setup: Setup, cue: Cue) -> Telling[State]:
        """What is carried over and told before the first room."""
        return state, []

    def forms(self, state: State, library: Library) -> Sequence[Form]:
        """Overrides of the story's own."""
        return ()

    def edit(
        self, state: State, form: str, values: Mapping[str, str], library: Library
    ) -> Edit | None:
        """The game's edit that one of those forms stands for."""
        return None

    def remembered(self, state: State, memories: Sequence[Memory]) -> Sequence[Memory]:
        """What the world keeps, of all that the game and the answers have left."""
        return memories

    def staged(self, state: State, room: Any, library: Library, random: Random) -> Any:
        """A furnished room, with what the story has brought about."""
        return room

    def preferring(
        self, state: State, boss: bool, tiers: Sequence[Sequence[BaseScene]], cue: Cue
    ) -> Sequence[Sequence[BaseScene]]:
        """The scenes that suit a room, in the story's order."""
        return tiers

    def noting(self, before: State, events: Sequence[Event], after: State) -> State:
        """Take up what the story must remember of one step of the rules."""
        return after

    def suggest(self, state: State, choice: Choice, usual: Option) -> Option:
        """The story may know better than the tactics, whose suggestion is the `usual` one."""
        return usual

    def dressed(self, state: State, board: Board) -> Board:
        """The game's board, with whatever the story adds to it."""
        return board

    def only_prompts(self, state: State) -> bool:
        """Whether the narrator invents the rooms, so that the beats are only offered."""
        return False

    def roles(self, state: State) -> Roles:
        """For the slots of an ending."""
        return {"boss": self.boss(state) or Persona("boss", proper=False)}

    def turn_is_due(self, state: State) -> bool:
        """Past the middle of the dungeon, or as soon as the boss could be next."""
        dungeon = state.dungeon
        late = len(dungeon.entered) > dungeon.most_rooms // 2
        return len(dungeon.entered) > 1 and (late or dungeon.drawn == dungeon.most_rooms)

    # The beats

    def interlude(self, state: State, prompt: Prompt, cue: Cue) -> Telling[State] | None:
        """What the story has to say before the game's own prompt is answered, if anything."""
        turn = cue.quest.turn
        if not (turn and isinstance(prompt, Stock)) or "turned" in state.tale.facts:
            return None
        if not (prompt.boss or self.turn_is_due(state)):
            return None
        state = state._replace(tale=state.tale.knowing("turned"))
        hero = self.cast(state, turn.cast, cue.random)
        return self.dilemma(state, "turn", turn, hero, cue, at_the_door=prompt.boss)

    def dilemma(
        self,
        state: State,
        kind: str,
        written: Dilemma,
        hero: tuple[str, Persona],
        cue: Cue,
        *,
        at_the_door: bool,
    ) -> Telling[State]:
        told = filled(written, {"hero": hero[1]})
        if self.only_prompts(state):
            ways = " Or: ".join(f"{answer.label}." for answer in told.answers)
            return self._offering(state, f"An idea for the {kind}", f"{told.text} {ways}"), []
        setting = Setting(raised(told.name), told.text, told.picture)
        # No answer is plainly the best, so the suggestion is only a nudge.
        suggested = cue.random.randrange(len(told.answers))
        asking = Asking(kind, told.question, told.answers, suggested, hero[0])
        if at_the_door:
            asking = asking._replace(setting=setting)
        else:
            state = self.quiet_room(state, setting, cue)
        line = Line(setting.text, "scene", setting.name, setting.picture)
        return state._replace(tale=state.tale._replace(asking=asking)), [line]

    def on_arrival(self, state: State, cue: Cue) -> Telling[State]:
        """What is told right after a new room's own description."""
        quest, dungeon = cue.quest, state.dungeon
        if dungeon.here == dungeon.boss:
            chosen = (one.claim for one in quest.answers if one.id in state.tale.facts)
            beat, words = "claim", next(filter(None, chosen), quest.claim)
            words = fill(words, self.roles(state))
        else:
            beat, words = "sign", quest.sign * (len(dungeon.entered) == 1)
        if words and self.only_prompts(state):
            return self._offering(state, f"An idea for the {beat}", words), []
        return state, [Line(words)] if words else []

    def terms(self, state: State, answer: Answer, hero: str) -> str:
        """What an answer gains and what it costs, so that nobody chooses blind."""
        terms = [self.meaning(state, change, hero) for change in answer.does]
        if answer.ally:
            terms.append(f"{answer.ally.name} will help against the boss")
        if answer.mark:
            terms.append(f"{hero} is marked: {answer.mark.name}")
        if answer.memory and answer.memory.kind in ("debt", "foe"):
            debt = answer.memory.kind == "debt"
            terms.append(f"{answer.memory.name} {'will be owed' if debt else 'will not forget'}")
        return "; ".join(filter(None, [*terms, answer.risks]))

    def answered(self, state: State, asking: Asking, answer: Answer) -> Stepped[State]:
        tale = state.tale._replace(asking=None).after(answer)
        if asking.kind == "turn":
            tale = tale.knowing(answer.id)
        return self.apply(state._replace(tale=tale), asking, answer)

    def _offering(self, state: State, label: str, text: str) -> State:
        idea = Idea(state.dungeon.here, label, text)
        others = (one for one in state.tale.ideas if one[:2] != idea[:2])
        return state._replace(tale=state.tale._replace(ideas=(*others, idea)))
