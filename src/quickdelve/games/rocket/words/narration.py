"""Events into the story. Prose has no game numbers; they go into rulings."""

from collections.abc import Iterator, Sequence

from quickdelve.engine import Event
from quickdelve.games.rocket.rules.roll import SUCCESS
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.words.display_names import Cast
from quickdelve.games.rocket.words.dramatic_moments import echoes
from quickdelve.games.rocket.words.phrase_teller import PhraseTeller
from quickdelve.games.rocket.words.rule_log import ruling
from quickdelve.games.rocket.words.scene_teller import SceneTeller
from quickdelve.kit.views import Line
from quickdelve.story.narration import Narrator


def narrate(
    before: Adventure, events: Sequence[Event], after: Adventure, narrator: Narrator
) -> list[Line]:
    telling = _Telling(Cast(after, before, in_prose=True), events, narrator)
    lines = [line for event in telling.in_order() for line in telling.of(event)]
    return [line for line in lines if line.text or line.title]


class _Telling(SceneTeller, PhraseTeller):
    def in_order(self) -> list[Event]:
        """The charmed are sent off once the room has been looked over, but a boss comes first."""
        late = [one for one in self.events if self.kind_of(one) == "dismissed"]
        events = [one for one in self.events if one not in late]
        if place := next((n for n, one in enumerate(events, 1) if one.kind == "aftermath"), 0):
            while place < len(events) and events[place].kind == "found":
                place += 1
            return [*events[:place], *late, *events[place:]]
        return list(self.events)

    def of(self, event: Event) -> Iterator[Line]:
        room = self.cast.room
        if event.kind in ("scene", "returned", "rewritten") and room:
            scene = room.scene
            text = self.narrator.say("returned") if event.kind == "returned" else scene.text
            yield Line(text, "scene", scene.name, scene.picture)
            self.keep_named([])
        elif room and (words := self.own_words(event, room)):
            yield self.in_the_scenes_words(event, room, words)
        elif _moves_nothing_on(event):
            yield Line(self.phrase(event), "ruling")
        else:
            yield self.prose(self.phrase(event))
        yield from map(self.prose, echoes(self.cast, event, self.narrator))
        if event.kind == "scene" and room:
            yield Line(self.introduction(room))
            self.keep_named([])
        yield Line(ruling(self.cast, event), "ruling")


def _moves_nothing_on(event: Event) -> bool:
    """Walking back, or searching in vain, is said in play but would deflate the story."""
    in_vain = (event.kind, event.using) == ("called", "search") and event.text != SUCCESS
    return in_vain or event.kind == "walked"
