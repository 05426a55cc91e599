"""Events into the story. Prose has no game numbers; they go into rulings."""

from collections.abc import Iterator, Sequence
from typing import Final
from zlib import crc32

from quickdelve.engine import Event
from quickdelve.games.rocket.rules.effects import LASTING
from quickdelve.games.rocket.rules.roll import SUCCESS
from quickdelve.games.rocket.rules.room import Room
from quickdelve.games.rocket.rules.scenes import Twist
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.story.prices import FOREWARNED
from quickdelve.games.rocket.words.display_names import Cast, persona
from quickdelve.games.rocket.words.dramatic_moments import (
    echoes,
    forewarning,
    is_the_boss,
    with_the_last_blow,
)
from quickdelve.games.rocket.words.pronouns import has_pronouns, with_pronouns
from quickdelve.games.rocket.words.rule_log import is_routine, ruling
from quickdelve.kit.views import Line
from quickdelve.story.names import shortened
from quickdelve.story.narration import (
    JUST_NAMED,
    Narrator,
    Persona,
    counted,
    fill,
    listed,
    plural,
    with_article,
)

# Of these, one sentence tells a whole run.
_TOLD_TOGETHER: Final = ("spared", "foe-joins", "dismissed", "raised", "freed")
_BY_NAME_ALONE: Final = ("sent-home", "missed")
# A scene's own words have told of these already.
_IN_THE_SCENES_WORDS: Final = frozenset(
    {*LASTING, "wounded", "healed", "rout", "unward", "foe-joins", "ally-joins", "charm", "found"}
)
# The narrator keeps these marks in mind from move to move, along with the phrases it has used.
_HUSHED: Final = "hushed/"


def narrate(
    before: Adventure, events: Sequence[Event], after: Adventure, narrator: Narrator
) -> list[Line]:
    telling = _Telling(Cast(after, before, in_prose=True), events, narrator)
    lines = [line for event in telling.in_order() for line in telling.of(event)]
    return [line for line in lines if line.text or line.title]


class _Telling:
    def __init__(self, cast: Cast, events: Sequence[Event], narrator: Narrator) -> None:
        self.cast = cast
        self.events = events
        self.narrator = narrator

    def in_order(self) -> list[Event]:
        """The charmed are sent off once the room has been looked over, but a boss comes first."""
        late = [one for one in self.events if self._kind(one) == "dismissed"]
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
            self._keep_named([])
        elif room and (words := self._own_words(event, room)):
            yield self._in_the_scenes_words(event, room, words)
        elif _moves_nothing_on(event):
            yield Line(self._phrase(event), "ruling")
        else:
            yield self._prose(self._phrase(event))
        yield from map(self._prose, echoes(self.cast, event, self.narrator))
        if event.kind == "scene" and room:
            yield Line(self._introduction(room))
            self._keep_named([])
        yield Line(ruling(self.cast, event), "ruling")

    def _prose(self, text: str) -> Line:
        if text:
            text, named = with_pronouns(text, self.cast.stage(), self.narrator.kept(JUST_NAMED))
            self._keep_named(named)
        return Line(text)

    def _keep_named(self, ids: Sequence[str]) -> None:
        self.narrator.keep(JUST_NAMED, ids)

    def _introduction(self, room: Room) -> str:
        """Whatever the scene's text has not said about who is there."""
        if not room.foes:
            return ""
        foes, text = counted(map(persona, room.foes)), room.scene.text.lower()
        if len(room.foes) > 1:
            return self.narrator.say("foes-many", foes=foes)
        (foe,) = room.foes
        word = shortened(foe.name, foe.proper).removeprefix("the ")
        if foe.proper and text:
            known = foe.name.lower() in text or (word.islower() and word in text)
            # In a saga, the quest's claim has just said whose room this is.
            saga = self.cast.state.tale.saga
            claimed = saga and saga.lead and room.number == self.cast.state.dungeon.boss
            return "" if known or claimed else self.narrator.say("foes-named", foes=foes)
        if plural(word).lower() in text:
            return self.narrator.say("foes-just-one", foes=foes, kin=plural(foe.name))
        return "" if word.lower() in text else self.narrator.say("foes-alone", foes=foes)

    def _twist(self, event: Event) -> Twist | None:
        feature = self.cast.feature(event.using)
        return feature.twist if feature else None

    def _own_words(self, event: Event, room: Room) -> str:
        """What the scene's author wrote for this moment, if anything."""
        twist, way = self._twist(event), room.scene.way
        match event.kind:
            case "twist" if twist == FOREWARNED:
                return forewarning(self.cast, room, self.narrator)
            case "twist" if twist:
                return twist.text
            case "dared" if twist:
                told = twist.success if event.text == SUCCESS else twist.failure
                # A result that does not open with the hero makes no sense without the deed.
                untold = told and not told.startswith("{actor} ")
                return f"{twist.text or (_deed(twist.label) if untold else '')} {told}".strip()
            case "saved" | "failed-save" if twist and not event.actor:
                return twist.success if event.kind == "saved" else twist.failure
            case "tried":
                return way.success if event.text == SUCCESS else way.failure
            case "aftermath":
                return room.scene.aftermath
            case "secret" if room.scene.secret:
                return room.scene.secret.text
        return ""

    def _in_the_scenes_words(self, event: Event, room: Room, words: str) -> Line:
        """A good line is good once. A danger that comes round again is told only if it bites."""
        kind, twist = event.kind, self._twist(event)
        actor = event.target if kind in ("saved", "failed-save") else event.actor
        hush = f"{_HUSHED}{room.scene.id}/{event.using}"
        hushed = hush in self.narrator.lately
        stale = kind in ("twist", "tried", "saved", "failed-save") and self._told(room, words)
        if kind == "twist" and stale and twist and twist.failure:
            self.narrator.lately += [hush] * (not hushed)
            return Line("")
        if kind == "saved" and (hushed or stale):
            return Line("")
        if kind == "failed-save" and twist and hushed and not stale:
            # Its first telling may be folded away, and "It finds Wren" needs an "it".
            words = f"{twist.text} {words}"
        elif stale:
            again = "again-struck" if hushed else f"again-{kind}"
            return self._prose(self.narrator.say(again, **self._roles(actor)))
        elif kind == "tried" and not self._told(room, label := room.scene.way.label):
            # A label may promise more than a failure delivers.
            plain = event.text == SUCCESS or label.startswith("tries")
            hedge = "" if plain else self.narrator.say("in-vain")
            words = f"{_deed(', '.join(filter(None, (label, hedge))))} {words}"
        # Words that nobody acts in may still name an actor or a target.
        nobody = dict.fromkeys(
            ("actor", "target", "leader", "ally"), Persona("someone", True, "they")
        )
        text = fill(words, nobody | self.cast.roles(actor, event.target, event.using))
        if not has_pronouns(words):
            return self._prose(text)
        self._keep_named([])
        return Line(text)

    def _told(self, room: Room, words: str) -> bool:
        mark = f"{room.scene.id}/{crc32(words.encode(errors='replace'))}"
        told = mark in self.narrator.lately
        if not told:
            self.narrator.lately.append(mark)
        return told

    def _roles(self, actor: str, target: str = "") -> dict[str, Persona]:
        ids = {"actor": actor, "target": target}
        return {role: self.cast.briefly(id) for role, id in ids.items() if id}

    def _kind(self, event: Event) -> str:
        """What befalls the boss is a kind of its own."""
        grand = event.kind in ("felled", "charm", "dismissed")
        return event.kind + "-boss" * (grand and is_the_boss(self.cast, event.target))

    def _phrase(self, event: Event) -> str:
        cast, kind = self.cast, self._kind(event)
        if self._goes_without_saying(event):
            return ""
        roles: dict[str, Persona | str] = {**self._roles(event.actor, event.target)}
        roles |= {"text": event.text, "thing": Persona(event.text, proper=False)}
        if kind in _TOLD_TOGETHER + _BY_NAME_ALONE:
            run = [other for other in self.events if self._kind(other) == kind]
            if event is not run[0]:
                return ""
            roles["them"] = self._all_of(run)
            kind += "-many" * (len(run) > 1)
        if kind == "ally-joins":
            roles["target"] = cast(event.target)
        if "actor" not in roles and (standing := cast.state.now.standing):
            roles["actor"] = cast(max(standing, key=lambda hero: hero.casts).id)
        if kind in ("promoted", "recruited"):
            roles["role"] = with_article(cast.fighters[event.target].sheet.role)
        roles["party"] = listed([hero.sheet.name for hero in cast.state.party])
        roles.setdefault("actor", "someone")
        words = self.narrator.say(*self._cases(event, kind), **roles)
        if kind == "felled-boss" and event.using == "melee":
            return with_the_last_blow(words, cast.briefly(event.actor), self.narrator)
        return words

    def _all_of(self, run: Sequence[Event]) -> str:
        fighters = self.cast.fighters
        if run[0].kind in _BY_NAME_ALONE:
            return listed([event.text for event in run])
        crowd = [persona(fighters[one.target].sheet) for one in run if one.target in fighters]
        if run[0].kind == "foe-joins" and crowd:
            return counted(crowd)
        if len(crowd) > 1 and len(set(crowd)) == 1 and not crowd[0].proper:
            return f"the {counted(crowd)}"
        return listed([self.cast.briefly(event.target).the for event in run])

    def _goes_without_saying(self, event: Event) -> bool:
        """The dice and the rulings still show these."""
        twist = self._twist(event)
        if event.kind in _IN_THE_SCENES_WORDS and self._scene_has_told(event):
            return True
        match event.kind:
            case "found":
                return is_routine(self.cast, event) or not (event.target or event.using == "cache")
            case "took":
                return is_routine(self.cast, event)
            case "saved" if self.cast.side(event.target) == "hero":
                crowd = twist and any(
                    one.target in ("everyone", "all-heroes") for one in twist.does
                )
                return event.using == "flee" or bool(crowd)
            case "dead":
                # The story tells of it, after the last deed.
                return bool(self.cast.state.tale.set_out)
            case "renamed":
                return event.text == self.cast.the(event.target)
        return False

    def _scene_has_told(self, event: Event) -> bool:
        if event.using == "way" and self.cast.room:
            return bool(self.cast.room.scene.way.failure) and event.actor == event.target
        twist = self._twist(event)
        if twist and event.actor and event.kind in ("wounded", "felled", "rout", "charm"):
            # A stunt's words cannot know which foes it will catch.
            return bool(twist.failure) and event.actor == event.target
        if twist and event.kind in ("wounded", "felled"):
            return "{actor}" in twist.failure
        return twist is not None and bool(twist.text or twist.success or twist.failure)

    def _cases(self, event: Event, kind: str) -> list[str]:
        """Phrase ids, from the most particular to the most general."""
        cast, using = self.cast, event.using
        side = cast.side(event.target) if event.target else "nobody"
        if kind in LASTING:
            kind = "hindered" if event.amount < 0 else "helped"
        if kind in ("cast", "used"):
            by = f"{kind}-by-foe" if cast.side(event.actor) == "foe" else kind
            whom = "self" if event.actor == event.target else "at" if event.target else "all"
            return [f"{by}-{using}-{whom}", f"{by}-{whom}"]
        if kind in ("left", "walked", "defeat", "tried", "dared", "secret"):
            return [f"{kind}-{event.text}"]
        if kind == "ally-joins" and self._was_promised(event.target):
            return ["ally-promised"]
        if kind == "called":
            return [f"called-{using}-{event.text}"]
        if using == "melee" and kind != "held-off":
            using = self._sort_of_blow(event)
        own = f"{kind}-{cast.room.scene.id}" if cast.room else kind
        if kind == "dismissed-boss":
            return [own, kind]
        if kind == "felled-boss":
            return [own, f"{kind}-{using}", f"felled-foe-{using}", kind]
        return [f"{kind}-{side}-{using}", f"{kind}-{side}", kind]

    def _was_promised(self, id: str) -> bool:
        """The story has said already who they are and why they come."""
        return any(one.name == self.cast(id).name for one in self.cast.state.tale.allies)

    def _sort_of_blow(self, event: Event) -> str:
        striker = self.cast.fighters[event.actor]
        if self.cast.side(event.target) != "foe":
            lost = any(other.kind == "lost" for other in self.events)
            return "last" if lost and event.kind == "felled" else "melee"
        if striker.side == "hero":
            # A hero with no Fight wins by luck or wit, and seldom has a blade.
            return "scuffle" if striker.sheet.fight < 1 else "melee"
        ours = {one.id for one in self.cast.before.now.stand_ins}
        return "stand-in" if striker.id in ours else "thrall"


def _moves_nothing_on(event: Event) -> bool:
    """Walking back, or searching in vain, is said in play but would deflate the story."""
    in_vain = (event.kind, event.using) == ("called", "search") and event.text != SUCCESS
    return in_vain or event.kind == "walked"


def _deed(label: str) -> str:
    return f"{{actor}} {label}" + "." * (label[-1:] not in ".!?”")
