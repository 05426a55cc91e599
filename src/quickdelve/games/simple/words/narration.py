"""Events as lines of the story. The wording is in the pack's phrases, by each event's kind."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from quickdelve.engine import Event
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.rules.fight.combatants import Foe
from quickdelve.games.simple.rules.fight.pools import stat_name
from quickdelve.games.simple.schema.heroes import Power
from quickdelve.games.simple.schema.traits import STATS
from quickdelve.games.simple.words.display_names import (
    foe_personas,
    hearts,
    introduced,
    persona_of,
    powers_in,
)
from quickdelve.kit.views import Line
from quickdelve.story.narration import Narrator, Persona, counted, fill, listed

# The table hears these, and the story folds them away with the dice.
_RULINGS = (
    "hides-in-water",
    "resists-blades",
    "weak-to-silver",
    "wild-attack",
    "sweeps",
    "dazed",
    "more-damage",
    "foe-swayed",
    "found",
    "skill-raised",
    "stat-raised",
)
# An event goes without saying when this kind comes straight after it.
_SAID_BY_NEXT = {"foe-wounded": "felled", "foe-swayed": "won-over", "fight-won": "told"}
_MOST_NAMED = 2
_OPENINGS = ("fight-begins", "fight-after-all", "monsters-appear")


def narrate(
    before: Adventure, events: Sequence[Event], after: Adventure, narrator: Narrator
) -> Sequence[Line]:
    return list(_Telling(before, after, narrator).lines(events))


class _Telling:
    def __init__(self, before: Adventure, after: Adventure, narrator: Narrator) -> None:
        self.before, self.after, self.narrator = before, after, narrator

    @cached_property
    def cast(self) -> dict[str, Persona]:
        heroes = (*self.before.party, *self.after.party)
        cast = {hero.id: Persona(hero.name, True, hero.pronoun) for hero in heroes}
        return cast | foe_personas(self.foes)

    @cached_property
    def foes(self) -> tuple[Foe, ...]:
        """Those of the room too, since a fight may begin and end within one step."""
        before, after = self.before, self.after
        in_the_room = after.visit.room.foes(len(after.players)) if after.visit else ()
        earlier = before.foes if before.dungeon.here == after.dungeon.here else ()
        return tuple({foe.id: foe for foe in (*earlier, *(after.foes or in_the_room))}.values())

    @cached_property
    def powers(self) -> dict[str, Power]:
        return powers_in(self.before, self.after)

    def lines(self, events: Sequence[Event]) -> Iterator[Line]:
        following = [*(event.kind for event in events[1:]), ""]
        told = [
            (event, then)
            for event, then in zip(events, following, strict=False)
            if _SAID_BY_NEXT.get(event.kind) != then
        ]
        for event, then in told:
            alike = [other for other, _ in told if _told_together(event, other)]
            if len({other.actor for other in alike}) < 2:
                yield from self._lines_of(event, then)
            elif event is alike[0]:
                yield Line(self._sentence_for_all(alike))

    def _sentence_for_all(self, events: Sequence[Event]) -> str:
        ids = [event.actor for event in events]
        names = listed([self.cast[id].the for id in ids])
        if events[0].kind == "present":
            present = self.powers[events[0].using]
            return self.narrator.say(
                "presents", names=names, thing=present.name, meaning=present.text
            )
        if events[0].kind == "level-gained":
            return self.narrator.say("levels-gained", names=names)
        if len(ids) > _MOST_NAMED:
            names = counted(persona_of(foe.monster) for foe in self.foes if foe.id in ids)
        return self.narrator.say("foes-wounded", names=names, hearts=hearts(events[0].amount))

    def _lines_of(self, event: Event, then: str) -> Iterator[Line]:
        written = self.after.written
        if event.kind == "scene":
            scene = self.after.here.room.scene
            yield Line(scene.text, "scene", scene.name, scene.picture)
        elif event.kind == "told":
            yield Line(fill(event.text, {"hero": self.cast[event.actor]}))
        elif event.kind == "second-phase" and event.text:
            yield Line(fill(event.text, {"monster": self.cast[event.actor]}))
        elif event.kind == "twist" and (twist := self.powers.get(event.using)):
            yield Line(twist.name if twist.name[-1] in ".!?" else f"{twist.name}!")
            yield Line(twist.text, "ruling")
        elif event.kind in ("adventure-lost", "adventure-fled") and written and written.lost:
            return  # The chapter closes with the adventure's own ending.
        elif text := self._sentence(event):
            yield Line(text, "ruling" if self._is_ruling(event) else "prose")
        if event.kind == "second-phase":
            yield Line(self._sentence(event._replace(kind="new-hearts")), "ruling")
        if event.kind == "swayed" and then not in ("won-over", "second-phase"):
            lost = Event("foe-swayed", event.target, amount=event.amount)
            yield Line(self._sentence(lost), "ruling")
        if event.kind == "pet-helps" and self.after.pet:
            yield Line(self.after.pet.kind.text, "ruling")
        if event.kind == "strikes" and event.amount:
            hurt = self._sentence(Event("hurt", event.target, amount=event.amount))
            yield Line(hurt, "ruling")

    def _is_ruling(self, event: Event) -> bool:
        """A power that goes off as every fight starts is no news to a reader."""
        if event.kind == "power" and (power := self.powers.get(event.using)):
            return {effect.trigger for effect in power.effects} <= {"always", "fight-starts"}
        return event.kind in _RULINGS

    def _sentence(self, event: Event) -> str:
        kind, using = event.kind, event.using
        roles: dict[str, Persona | str | int] = {
            "amount": str(event.amount),
            "hearts": hearts(event.amount),
            "thing": using,
            "words": event.text,
        }
        for role, id in (("actor", event.actor), ("target", event.target)):
            if id in self.cast:
                roles[role] = self.cast[id]
        finer = kind
        if kind in ("hit", "miss"):
            weapons = self.before.hero(event.actor).weapons
            finer = f"{kind}-{next(weapon.kind for weapon in weapons if weapon.name == using)}"
        elif kind in ("stat-raised", "skill-raised"):
            skill = self.after.hero(event.actor).about(using)
            roles["thing"] = stat_name(using, self.after.rules) if using in STATS else skill.name
        elif kind in ("felled", "won-over") and self.cast[event.actor].proper:
            finer = f"{kind}-named"
        elif kind in _OPENINGS:
            roles["monsters"] = introduced(self.foes)
        elif kind in ("swayed", "unmoved", "fight-won"):
            finer = f"{kind}-{using}"
        elif kind.startswith("pet-") and (pet := self.after.pet):
            roles |= {"pet": pet.name, "kind": Persona(pet.kind.name.lower(), proper=False)}
            finer = f"{kind}-{pet.kind.id}"
        elif kind == "monster-arrives":
            arrival = persona_of(self.after.here.room.roster[-1].monster)
            roles["monsters"] = counted([arrival] * event.amount)
        elif using and (power := self.powers.get(using)):
            roles |= {"thing": power.name, "meaning": power.text}
            finer = f"{kind}-{using}"
        plain = "power-on" if kind == "power" and event.target not in ("", event.actor) else kind
        return self.narrator.say(finer, plain, **roles)


def _told_together(event: Event, other: Event) -> bool:
    """One sentence serves all who gain a level or a present, or all whom one blow wounds alike."""
    if event.kind in ("foe-wounded", "present"):
        return other._replace(actor="") == event._replace(actor="")
    return event.kind == other.kind == "level-gained"
