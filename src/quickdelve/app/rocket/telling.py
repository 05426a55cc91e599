"""Events into the story. Prose has no game numbers; they go into rulings."""

from collections.abc import Iterator, Sequence
from typing import Final
from zlib import crc32

from quickdelve.app.rocket.board import condition_words
from quickdelve.app.rocket.cast import Cast, introduced, persona
from quickdelve.app.views import Line
from quickdelve.engine import Event
from quickdelve.games.rocket.effects import LASTING
from quickdelve.games.rocket.fighters import Sheet
from quickdelve.games.rocket.rolls import SUCCESS
from quickdelve.games.rocket.room import Room
from quickdelve.games.rocket.state import Adventure
from quickdelve.games.rocket.wording import STATS, signed
from quickdelve.story.narration import (
    Narrator,
    Persona,
    counted,
    fill,
    listed,
    plural,
    raised,
    with_article,
)

_RULINGS: Final = {
    "wounded": "{Target} loses {size} HP.",
    "felled": "{Target} loses {size} HP and is down.",
    "healed": "{Target} regains HP.",
    "raised": "{Target} regains HP and stands again.",
    "held-off": "{Actor} used an ability this round, so the success does no damage.",
    "mp": "{Target} has {signed} MP ({source}).",
    "pool": "{Target} has {signed} pool ({source}).",
    "difficulty": "The difficulty changes by {signed}.",
    "detected": "{Actor} finds secret passages without a roll.",
    "boss-room": "This is the boss room: clearing it wins the adventure.",
    "fell-back": "The room recovers fully, and will give no more magic points.",
    "lost": "No hero is standing.",
    "stunt-offered": "The narrator offers a stunt: {text}.",
    "called-off": "The narrator ends the adventure as {text}.",
}
# Of these, one sentence tells a whole run.
_TOLD_TOGETHER: Final = ("spared", "foe-joins", "dismissed")
_CAN_RECUR: Final = ("twist", "tried", "saved", "failed-save")
# A scene's own words have told of these already.
_IN_THE_SCENES_WORDS: Final = frozenset(
    {*LASTING, "wounded", "healed", "rout", "unward", "foe-joins", "ally-joins", "charm", "found"}
)


def narrate(
    before: Adventure, events: Sequence[Event], after: Adventure, narrator: Narrator
) -> list[Line]:
    telling = _Telling(Cast(after, before, in_prose=True), events, narrator)
    lines = [line for event in events for line in telling.of(event)]
    return [line for line in lines if line.text or line.title]


class _Telling:
    def __init__(self, cast: Cast, events: Sequence[Event], narrator: Narrator) -> None:
        self.cast = cast
        self.events = events
        self.narrator = narrator

    def of(self, event: Event) -> Iterator[Line]:
        room = self.cast.room
        if event.kind in ("scene", "returned", "rewritten") and room:
            yield from self._opening(event, room)
            return
        yield Line(self._own_words(event, room) or self._phrase(event))
        yield Line(self._ruling(event), "ruling")

    def _opening(self, event: Event, room: Room) -> Iterator[Line]:
        scene = room.scene
        text = self.narrator.say("returned") if event.kind == "returned" else scene.text
        yield Line(text, "scene", scene.name, scene.picture)
        if event.kind != "scene":
            return
        if room.foes and not (scene.text and len(room.foes) == 1 and room.foes[0].proper):
            case = "alone" if len(room.foes) == 1 else "many"
            yield Line(self.narrator.say(f"foes-{case}", foes=_crowd(room.foes)))
        yield from map(Line, self._ranks(room.foes))

    def _ranks(self, foes: Sequence[Sheet]) -> Iterator[str]:
        """The ranks that the count of the foes left out."""
        for foe in foes:
            if foe.rank and foe.proper:
                yield self.narrator.say(f"named-{foe.rank}", target=persona(foe))
            elif _stands_out(foe, foes):
                yield self.narrator.say(f"one-{foe.rank}", kin=plural(foe.name))

    def _own_words(self, event: Event, room: Room | None) -> str:
        """What the scene's author wrote for this moment, if anything."""
        if room is None:
            return ""
        feature, actor = self.cast.feature(event.using), event.actor
        twist, words = feature.twist if feature else None, ""
        match event.kind:
            case "twist" if twist:
                words = twist.text
            case "dared" if twist:
                told = twist.success if event.text == SUCCESS else twist.failure
                words = f"{twist.text} {told}".strip()
            case "saved" | "failed-save" if twist and not actor:
                words = twist.success if event.kind == "saved" else twist.failure
                actor = event.target
            case "tried":
                words = room.scene.way.success if event.text == SUCCESS else room.scene.way.failure
            case "aftermath":
                words = room.scene.aftermath
            case "secret" if room.scene.secret:
                words = room.scene.secret.text
        if words and event.kind in _CAN_RECUR and self._told_already(room, words):
            return self.narrator.say(f"again-{event.kind}", **self.cast.roles(actor))
        # Words that nobody acts in may still name an actor or a target.
        nobody = dict.fromkeys(
            ("actor", "target", "leader", "ally"), Persona("someone", True, "they")
        )
        return fill(words, nobody | self.cast.roles(actor, event.target, event.using))

    def _told_already(self, room: Room, words: str) -> bool:
        """A good line is good once. The narrator keeps it in mind along with its own phrases."""
        mark = f"{room.scene.id}/{crc32(words.encode(errors='replace'))}"
        told = mark in self.narrator.lately
        if not told:
            self.narrator.lately.append(mark)
        return told

    def _phrase(self, event: Event) -> str:
        cast, kind = self.cast, event.kind
        roles: dict[str, Persona | str | int] = {**cast.roles(event.actor, event.target)}
        roles |= {"text": event.text, "thing": Persona(event.text, proper=False)}
        if kind in _TOLD_TOGETHER:
            run = [other.target for other in self.events if other.kind == kind]
            if event.target != run[0]:
                return ""
            sheets = [cast.fighters[id].sheet for id in run if id in cast.fighters]
            named = listed([cast.the(id) for id in run])
            roles["them"] = _crowd(sheets) if sheets and kind == "foe-joins" else named
            kind += "-many" * (len(run) > 1)
        if event.kind in _IN_THE_SCENES_WORDS and self._scene_has_told(event):
            return ""
        if kind in ("promoted", "recruited"):
            roles["role"] = with_article(cast.fighters[event.target].sheet.role)
        if kind == "renamed" and event.text == cast.the(event.target):
            return ""
        roles["party"] = listed([hero.sheet.name for hero in cast.state.party])
        return self.narrator.say(*self._cases(event, kind), **roles)

    def _scene_has_told(self, event: Event) -> bool:
        if event.using == "way" and self.cast.room:
            return bool(self.cast.room.scene.way.failure) and event.actor == event.target
        feature = self.cast.feature(event.using)
        twist = feature.twist if feature else None
        if twist and event.actor and event.kind in ("wounded", "felled", "rout", "charm"):
            # A stunt's words cannot know which foes it will catch.
            return bool(twist.failure) and event.actor == event.target
        if twist and event.kind in ("wounded", "felled"):
            return "{actor}" in twist.failure
        return twist is not None and bool(twist.text or twist.success or twist.failure)

    def _just_named(self, event: Event) -> bool:
        """A pronoun will do for someone who is in the last sentence of the scene's own words."""
        if not self.cast.room or not self._scene_has_told(event):
            return False
        feature = self.cast.feature(event.using)
        words = feature.twist.failure if feature else self.cast.room.scene.way.failure
        return "{actor}" in words.rpartition(". ")[2]

    def _cases(self, event: Event, kind: str) -> list[str]:
        """Phrase ids, from the most particular to the most general."""
        cast = self.cast
        side = cast.side(event.target) if event.target else "nobody"
        using = "scene" if self._just_named(event) else event.using
        if kind in LASTING:
            kind = "hindered" if event.amount < 0 else "helped"
        if kind in ("cast", "used"):
            by = f"{kind}-by-foe" if cast.side(event.actor) == "foe" else kind
            whom = "self" if event.actor == event.target else "at" if event.target else "all"
            return [f"{by}-{using}-{whom}", f"{by}-{whom}"]
        if kind in ("left", "walked", "defeat", "tried", "dared", "secret"):
            return [f"{kind}-{event.text}"]
        if kind == "called":
            return [f"called-{using}-{event.text}"]
        if using == "melee" and side == "foe":
            striker = cast.fighters[event.actor]
            # A hero with no Fight wins by luck or wit, and seldom has a blade.
            scuffle = "scuffle" if striker.sheet.fight < 1 else using
            using = scuffle if striker.side == "hero" else "stand-in"
        return [f"{kind}-{side}-{using}", f"{kind}-{side}", kind]

    def _ruling(self, event: Event) -> str:
        cast = self.cast
        target = raised(cast.the(event.target)) if event.target else ""
        if event.kind in LASTING and event.target in cast.fighters:
            conditions = cast.fighters[event.target].conditions
            held = [c for c in conditions if (c.name, c.change) == (event.text, event.kind)]
            return f"{target}, {event.text}: {condition_words(held[0])}" if held else ""
        if event.kind == "cast" and event.amount:
            return f"{event.text} takes {event.amount} from the pool, until the adventure is over."
        if event.kind == "overruled":
            whose = f"{cast.the(event.target)}’s" if event.target else "the"
            return f"The narrator sets {whose} {STATS[event.using]} to {event.amount}."
        if event.kind not in _RULINGS:
            return ""
        return _RULINGS[event.kind].format(
            Actor=raised(cast.the(event.actor)),
            Target=target,
            size=abs(event.amount),
            signed=signed(event.amount),
            source=cast.source(event.actor, event.using),
            text=event.text,
        )


def _crowd(sheets: Sequence[Sheet]) -> str:
    return counted(persona(one) if _stands_out(one, sheets) else introduced(one) for one in sheets)


def _stands_out(foe: Sheet, foes: Sequence[Sheet]) -> bool:
    """Whether this is the only one of its kind, among several, that has a rank."""
    ranks = [other.rank for other in foes if other.name == foe.name]
    return bool(foe.rank) and 0 < ranks.count("") == len(ranks) - 1
