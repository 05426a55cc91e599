"""Rocket Dungeons, as the story's `Storyteller`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, Final

from quickdelve.content.library import Library
from quickdelve.content.storytelling import BaseScene, Memory
from quickdelve.engine import Choice, Edit, Ended, Event, Option, Prompt, Stepped, Stock
from quickdelve.games.rocket.rules.room import Room
from quickdelve.games.rocket.rules.scenes import Scene, Secret
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.story import (
    asides,
    casting,
    doors,
    facts,
    falls,
    interludes,
    prices,
    promotions,
    saga,
    sheets,
    want_rooms,
)
from quickdelve.games.rocket.words.display_names import persona
from quickdelve.kit.setup import Setup
from quickdelve.kit.storyteller import Cue, Storyteller, Telling
from quickdelve.kit.views import Board, Form, Line
from quickdelve.story.beats import Answer, Change
from quickdelve.story.freshness import Seen
from quickdelve.story.narration import Persona, listed
from quickdelve.story.slots import Roles
from quickdelve.story.tale import Asking, Setting
from quickdelve.story.traits import Flaw

# Most scenes hide nothing, so a dilemma's room often does.
_SECRET_CHANCE: Final = 0.4


class RocketStoryteller(Storyteller[Adventure]):
    def weight(self, state: Adventure, event: Event) -> int:
        return facts.weight(state, event)

    def planned(
        self, last: Adventure | None, setup: Setup, library: Library, seen: Seen, random: Random
    ) -> Setup:
        return saga.planned(last, setup, library, seen, random)

    def opened(
        self, state: Adventure, last: Adventure | None, setup: Setup, cue: Cue
    ) -> Telling[Adventure]:
        return interludes.opening(state, last, setup, cue)

    def cast(self, state: Adventure, flaws: Sequence[str], random: Random) -> tuple[str, Persona]:
        hero = casting.called_on(state, flaws, random)
        return hero.id, persona(hero.sheet)

    def boss(self, state: Adventure) -> Persona | None:
        sheet = facts.boss_of(state)
        return persona(sheet) if sheet else None

    def is_lair(self, scene: BaseScene) -> bool:
        return isinstance(scene, Scene) and scene.kind == "boss"

    def quiet_room(self, state: Adventure, setting: Setting, cue: Cue) -> Adventure:
        scene = Scene(id=asides.DILEMMA, kind="story", role="setback", **setting._asdict())
        hidden = cue.quest.secret and "secret" not in state.tale.facts
        if hidden and "turned" in state.tale.facts and cue.random.random() < _SECRET_CHANCE:
            scene = scene.but(secret=Secret(text=cue.narrator.say("quest-secret"), to="cache"))
        return state.with_room(Room(scene, number=state.dungeon.here, seen=True, cleared=True))

    def apply(self, state: Adventure, asking: Asking, answer: Answer) -> Stepped[Adventure]:
        if asking.kind == "promotion" and answer.id == promotions.ACCEPTED:
            state = state._replace(tale=state.tale.knowing(answer.id))
        if hero := casting.by_id(state, asking.hero):
            was = casting.character(hero)
            echo = answer.mark.text if answer.mark else answer.echo
            state = state._replace(tale=state.tale.echoing(was.key, echo))
            if answer.mark:
                state = casting.with_character(state, hero, was.marked(answer.mark))
            if asking.kind == "want":
                state = want_rooms.settled(state, state.now.who(hero.id), answer)
        return prices.pay(state, answer, asking.hero)

    def meaning(self, state: Adventure, change: Change, hero: str) -> str:
        on_the_clock = state.tale.saga and state.tale.saga.lead
        return "" if change == "clock" and not on_the_clock else prices.meaning(change, hero)

    def facts(self, state: Adventure) -> set[str]:
        return facts.facts_of(state)

    def roles(self, state: Adventure) -> Roles:
        dead = [hero.sheet.name for hero in state.now.heroes if hero.status == "dead"]
        return {**super().roles(state), "dead": listed(dead) or "the fallen"}

    def only_prompts(self, state: Adventure) -> bool:
        return interludes.is_blank(state)

    def preferring(
        self, state: Adventure, boss: bool, tiers: Sequence[Sequence[BaseScene]], cue: Cue
    ) -> Sequence[Sequence[BaseScene]]:
        return tiers if boss else doors.as_promised(state, tiers)

    def staged(self, state: Adventure, room: Any, library: Library, random: Random) -> Any:
        if state.dungeon.here == state.dungeon.boss and not state.single:
            return prices.boss_room(state, room, library)
        return asides.called_for(state, room, library.all(Flaw))

    def noting(self, before: Adventure, events: Sequence[Event], after: Adventure) -> Adventure:
        return falls.noting_fates(facts.noting(after, events, before.dungeon.here), events)

    def turn_is_due(self, state: Adventure) -> bool:
        door = state.tale.door(state.dungeon.here)
        return door.promise == "turn" if door else super().turn_is_due(state)

    def interlude(self, state: Adventure, prompt: Prompt, cue: Cue) -> Telling[Adventure] | None:
        if state.single:
            return None
        if told := falls.aftermath(state, cue):
            return told
        if isinstance(prompt, Ended):
            return interludes.closing(state, cue)
        if isinstance(prompt, Choice):
            return interludes.exploring(state, cue) if prompt.kind == "explore" else None
        assert isinstance(prompt, Stock)
        if found := interludes.want_room(state, prompt, cue):
            state, lines, hero, room = found
            who = hero.id, persona(hero.sheet)
            state, more = self.dilemma(state, "want", room, who, cue, at_the_door=prompt.boss)
            return want_rooms.leaning(state), [*lines, *more]
        return interludes.at_the_last_door(state, prompt, cue) or super().interlude(
            state, prompt, cue
        )

    def on_arrival(self, state: Adventure, cue: Cue) -> Telling[Adventure]:
        state, lines = super().on_arrival(state, cue)
        speaks = state.tale.set_out and not self.only_prompts(state)
        return state, [*lines, Line(asides.on_entering(state, cue))] if speaks else lines

    def suggest(self, state: Adventure, choice: Choice, usual: Option) -> Option:
        if choice.kind == "fate":
            return falls.suggested_death(state, choice) or usual
        return doors.suggested(state, usual, choice)

    def dressed(self, state: Adventure, board: Board) -> Board:
        natures = {hero.id: sheets.nature(state, hero) for hero in state.now.heroes}
        return replace(
            board,
            party=tuple(replace(one, nature=natures.get(one.id)) for one in board.party),
            offers=tuple(falls.offer(state, doors.offer(state, one)) for one in board.offers),
        )

    def forms(self, state: Adventure, library: Library) -> Sequence[Form]:
        return sheets.forms(state, library)

    def edit(
        self, state: Adventure, form: str, values: Mapping[str, str], library: Library
    ) -> Edit | None:
        return sheets.edit(state, form, values, library) if form in sheets.FORMS else None

    def remembered(self, state: Adventure, memories: Sequence[Memory]) -> Sequence[Memory]:
        return facts.remembered(state, memories)
