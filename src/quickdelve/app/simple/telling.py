"""Events as lines of the story. The wording is in the pack's phrases, by each event's kind."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from quickdelve.app.simple.words import hearts, persona_of, powers_in
from quickdelve.app.views import Line
from quickdelve.engine import Event
from quickdelve.games.simple.adventure.state import Adventure
from quickdelve.games.simple.fight.pools import stat_name
from quickdelve.games.simple.schema.heroes import Power
from quickdelve.games.simple.schema.traits import STATS
from quickdelve.story.narration import Narrator, Persona, counted, fill, listed


def narrate(
    before: Adventure, events: Sequence[Event], after: Adventure, narrator: Narrator
) -> Sequence[Line]:
    return list(_Telling(before, after, narrator).lines(events))


class _Telling:
    def __init__(self, before: Adventure, after: Adventure, narrator: Narrator) -> None:
        self.before, self.after, self.narrator = before, after, narrator

    @cached_property
    def cast(self) -> dict[str, Persona]:
        """Monsters come from the room, since a fight may begin and end within one step."""
        cast: dict[str, Persona] = {}
        for state in (self.before, self.after):
            cast |= {hero.id: Persona(hero.name, True, hero.pronoun) for hero in state.party}
            if state.visit:
                foes = state.visit.room.foes(len(state.players))
                cast |= {id: persona_of(monster) for id, monster in foes}
        return cast

    @cached_property
    def powers(self) -> dict[str, Power]:
        return powers_in(self.before, self.after)

    def lines(self, events: Sequence[Event]) -> Iterator[Line]:
        after = self.after
        gained = [event for event in events if event.kind == "level-gained"]
        for event in events:
            if event.kind == "scene":
                scene = after.here.room.scene
                yield Line(scene.text, "scene", scene.name, scene.picture)
            elif event.kind == "told":
                yield Line(fill(event.text, {"hero": self.cast[event.actor]}))
            elif event.kind.startswith("adventure-"):
                yield Line(self._ending(event.kind))
            elif len(gained) > 1 and event in gained:
                if event == gained[0]:
                    names = listed([self.cast[one.actor].name for one in gained])
                    yield Line(self.narrator.say("levels-gained", heroes=names))
            elif text := self._sentence(event):
                yield Line(text)

    def _ending(self, kind: str) -> str:
        written = self.after.written
        own = written and (written.won if kind == "adventure-won" else written.lost)
        return own or self.narrator.say(kind)

    def _sentence(self, event: Event) -> str:
        kind, using = event.kind, event.using
        roles: dict[str, Persona | str | int] = {
            "amount": str(event.amount),
            "hearts": hearts(event.amount),
            "thing": using,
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
        elif kind == "felled" and self.cast[event.actor].proper:
            finer = "felled-named"
        elif kind == "fight-begins":
            foes = self.after.here.room.foes(len(self.after.players))
            roles["monsters"] = counted(self.cast[foe.id] for foe in foes)
        elif kind == "monster-arrives":
            roles["monsters"] = counted([self.cast[event.actor]] * event.amount)
        elif using and (power := self.powers.get(using)):
            roles |= {"thing": power.name, "meaning": power.text}
            finer = f"{kind}-{using}"
        plain = "power-on" if kind == "power" and event.target not in ("", event.actor) else kind
        return self.narrator.say(finer, plain, **roles)
