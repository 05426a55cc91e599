"""A game's host with a story around it. While the story asks something, the rules wait."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from random import Random
from typing import Any, Final, Generic, cast

from quickdelve.content.library import Library
from quickdelve.content.storytelling import BaseScene, Memory
from quickdelve.engine import Choice, Edit, Ended, Event, Game, Option, Prompt, Roll, Stepped
from quickdelve.errors import IllegalError
from quickdelve.kit.host import Host
from quickdelve.kit.storyteller import State, Storyteller
from quickdelve.kit.views import Badge, Board, Field, Form, Line, Offer, SceneView
from quickdelve.story.beats import Answer
from quickdelve.story.narration import JUST_NAMED, Narrator
from quickdelve.story.tale import TALE, Asking, Tale

OWN_ANSWER: Final = "own-answer"
"""The form, and the verb of its edit, by which the narrator answers in their own words."""
TOLD: Final = "tale-told"
"""The kind of event whose `text` is prose already, or answers the question in `using`."""
_UNTOLD: Final = Tale()


def with_story(host: Host[State], storyteller: Storyteller[State]) -> Host[State]:
    return cast("Host[State]", Storied(host, storyteller))


def storyteller_of(host: object) -> Storyteller[Any] | None:
    """A game needs none: its quests are then an opening and an ending."""
    return host.storyteller if isinstance(host, Storied) else None


class _StoriedGame(Generic[State]):
    def __init__(self, game: Game[State], storyteller: Storyteller[State]) -> None:
        self._game = game
        self._storyteller = storyteller

    def prompt(self, state: State) -> Prompt:
        asking = self.asking(state)
        return asking.choice if asking else self._game.prompt(state)

    def asking(self, state: State) -> Asking | None:
        """A roll that the narrator calls for comes before the question."""
        asking = state.tale.asking
        return asking if asking and not isinstance(self._game.prompt(state), Roll) else None

    def step(self, state: State, answer: Any) -> Stepped[State]:
        if asking := self.asking(state):
            return self._answer(state, asking, asking.answer(answer))
        after, events = self._game.step(state, answer)
        return self._storyteller.noting(state, events, after), events

    def amend(self, state: State, edit: Edit) -> Stepped[State]:
        asking = state.tale.asking
        if edit.verb == OWN_ANSWER:
            if not asking or not asking.own_words:
                raise IllegalError("No question is waiting for an answer in your own words.")
            return self._answer(state, asking, asking.in_own_words(edit.text))
        after, events = self._game.amend(state, edit)
        if asking and self._is_overtaken(state, after):
            after = after._replace(tale=after.tale._replace(asking=None))
        return self._storyteller.noting(state, events, after), events

    def _is_overtaken(self, before: State, after: State) -> bool:
        """An adventure that is called off, or hurried on, leaves its question unanswered."""
        was, now = (isinstance(self._game.prompt(state), Ended) for state in (before, after))
        return (now and not was) or before.dungeon.here != after.dungeon.here

    def _answer(self, state: State, asking: Asking, answer: Answer) -> Stepped[State]:
        after, events = self._storyteller.answered(state, asking, answer)
        after = self._storyteller.noting(state, events, after)
        # A dilemma's words do not say again what was on its button.
        chosen = Event(TOLD, using=asking.question, text=answer.label)
        told = [chosen] * (asking.kind in ("turn", "want")) + [Event(TOLD, text=answer.text)]
        return after, (*told, *events)


class Storied(Generic[State]):
    """All that is not spelled out here is the game's own."""

    def __init__(self, host: Host[State], storyteller: Storyteller[State]) -> None:
        self._host = host
        self.storyteller = storyteller
        self.game = _StoriedGame(host.game, storyteller)

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "_host"), name)

    def furnish(self, state: State, scene: BaseScene, library: Library, random: Random) -> Any:
        room = self._host.furnish(state, scene, library, random)
        return self.storyteller.staged(state, room, library, random)

    def suggest(self, state: State, choice: Choice) -> Option:
        if choice.kind == TALE and state.tale.asking:
            return choice.options[state.tale.asking.suggested]
        return self.storyteller.suggest(state, choice, self._host.suggest(state, choice))

    def board(self, state: State) -> Board:
        board = self._host.board(state)
        if state.tale == _UNTOLD:
            return board
        board = replace(self.storyteller.dressed(state, board), saga=state.tale.saga)
        ideas = [idea for idea in state.tale.ideas if idea.room == state.dungeon.here]
        if board.scene and ideas:
            badges = (*board.scene.twists, *(Badge("💡", one.label, one.text) for one in ideas))
            board = replace(board, scene=replace(board.scene, twists=badges))
        if not (asking := self.game.asking(state)):
            return board
        if setting := asking.setting:
            board = replace(board, scene=SceneView(*setting, kind="story"))
        hero = next((one.name for one in board.party if one.id == asking.hero), "a hero")
        own = OWN_ANSWER if asking.own_words else ""
        offers = (
            Offer(
                option,
                answer.label,
                self.storyteller.terms(state, answer, hero),
                picture=answer.picture or "💬",
            )
            for option, answer in zip(asking.choice.options, asking.answers, strict=True)
        )
        return replace(board, question=asking.question, offers=tuple(offers), own_answer=own)

    def narrate(
        self, before: State, events: Sequence[Event], after: State, narrator: Narrator
    ) -> Sequence[Line]:
        lines: list[Line] = []
        for told, run in groupby(events, lambda event: event.kind == TOLD):
            if told:
                lines += [
                    Line(e.text, "oracle" if e.using else "prose", e.using, weight=1) for e in run
                ]
                narrator.keep(JUST_NAMED)
            else:
                lines += self._host.narrate(before, tuple(run), after, narrator)
        return lines

    def overrides(self, state: State, library: Library) -> Sequence[Form]:
        forms = [*self._host.overrides(state, library), *self.storyteller.forms(state, library)]
        asking = state.tale.asking
        if not asking or not asking.own_words:
            return forms
        words = Field("answer", asking.question, "text")
        return [Form(OWN_ANSWER, "Answer in your own words", "✏️", (words,)), *forms]

    def edit(self, state: State, form: str, values: Mapping[str, str], library: Library) -> Edit:
        if form == OWN_ANSWER:
            return Edit(OWN_ANSWER, text=values["answer"])
        own = self.storyteller.edit(state, form, values, library)
        return own or self._host.edit(state, form, values, library)

    def memories(self, state: State) -> Sequence[Memory]:
        return self.storyteller.remembered(
            state, [*state.tale.memories, *self._host.memories(state)]
        )
