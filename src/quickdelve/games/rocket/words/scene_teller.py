"""What a scene's author wrote, told where it fits and not too often."""

from typing import Final
from zlib import crc32

from quickdelve.engine import Event
from quickdelve.games.rocket.rules.roll import SUCCESS
from quickdelve.games.rocket.rules.room import Room
from quickdelve.games.rocket.story.prices import FOREWARNED
from quickdelve.games.rocket.words.display_names import persona
from quickdelve.games.rocket.words.dramatic_moments import forewarning
from quickdelve.games.rocket.words.pronouns import has_pronouns
from quickdelve.games.rocket.words.teller import Teller
from quickdelve.kit.views import Line
from quickdelve.story.names import shortened
from quickdelve.story.narration import Persona, counted, fill, plural

# The narrator keeps these marks in mind from move to move, along with the phrases it has used.
_HUSHED: Final = "hushed/"


class SceneTeller(Teller):
    def introduction(self, room: Room) -> str:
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

    def own_words(self, event: Event, room: Room) -> str:
        """What the scene's author wrote for this moment, if anything."""
        twist, way = self.twist_of(event), room.scene.way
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

    def in_the_scenes_words(self, event: Event, room: Room, words: str) -> Line:
        """A good line is good once. A danger that comes round again is told only if it bites."""
        kind, twist = event.kind, self.twist_of(event)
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
            return self.prose(self.narrator.say(again, **self.roles_of(actor)))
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
            return self.prose(text)
        self.keep_named([])
        return Line(text)

    def _told(self, room: Room, words: str) -> bool:
        mark = f"{room.scene.id}/{crc32(words.encode(errors='replace'))}"
        told = mark in self.narrator.lately
        if not told:
            self.narrator.lately.append(mark)
        return told


def _deed(label: str) -> str:
    return f"{{actor}} {label}" + "." * (label[-1:] not in ".!?”")
