"""What to call everyone and everything in a scene."""

from quickdelve.games.rocket.rules.changes import source_name
from quickdelve.games.rocket.rules.fighters import Fighter, Sheet
from quickdelve.games.rocket.rules.room import Feature
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.words.pronouns import Mention
from quickdelve.story.names import shortened
from quickdelve.story.narration import Persona, fill, ordinal_word


def persona(sheet: Sheet) -> Persona:
    return Persona(sheet.name, sheet.proper, sheet.pronoun)


def with_its_epithet(name: str, sheet: Sheet) -> str:
    """For a figure or a card. In the story, a proper name goes without.

    >>> with_its_epithet("the Critic", Sheet("the Critic", "", "", proper=True, rank="mighty"))
    'the mighty Critic'
    """
    if not sheet.rank or (sheet.card and not sheet.proper):
        return name
    article = name[:4] if name.lower().startswith("the ") else ""
    return f"{article}{sheet.rank} {name.removeprefix(article)}"


class Cast:
    """Looks in a state, and in the one before it for those who have just left the stage."""

    def __init__(
        self, state: Adventure, before: Adventure | None = None, in_prose: bool = False
    ) -> None:
        self.in_prose = in_prose
        self.state = state
        self.before = before = before or state
        same_scene = state.now.room is None or before.now.room is None
        earlier = before.now.fighters if same_scene else ()
        self.fighters = {one.id: one for one in (*earlier, *state.now.fighters)}
        self.room = state.now.room or before.now.room or state.here
        # A scene can open and close in one step, and then neither state holds its foes.
        for place, sheet in enumerate(self.room.foes if self.room else (), 1):
            self.fighters.setdefault(f"foe-{place}", Fighter(f"foe-{place}", "foe", sheet, 0))

    def __call__(self, id: str) -> Persona:
        """Two of a kind are the bigger and the smaller. More, or latecomers, are numbered."""
        if id not in self.fighters:
            return Persona("newcomer", proper=False, pronoun="they")
        one = self.fighters[id]
        sheet = one.sheet
        kin = [
            o.id for o in self.fighters.values() if (o.side, o.sheet.name) == (one.side, sheet.name)
        ]
        if len(kin) == 1 or sheet.proper:
            return persona(sheet)
        place = kin.index(id)
        roster = self.room.foes if self.room and one.side == "foe" else ()
        if self.in_prose and self._is_the_last(one):
            word = "last"
        elif place < sum(foe.name == sheet.name for foe in roster) == 2:
            word = ("bigger", "smaller")[place]
        else:
            word = ordinal_word(place + 1)
        return persona(sheet)._replace(name=f"{word} {self._short_name(sheet)}")

    def briefly(self, id: str) -> Persona:
        """For one who has been introduced. A hero's name is the narrator's, and stays whole."""
        who, one = self(id), self.fighters.get(id)
        if one is None or one.side == "hero" or who.name != one.sheet.name:
            return who
        return who._replace(name=self._short_name(one.sheet))

    def _short_name(self, sheet: Sheet) -> str:
        def key(other: Sheet) -> str:
            return shortened(other.name, other.proper).lower().removeprefix("the ")

        others = (one.sheet for one in self.fighters.values() if one.sheet.name != sheet.name)
        return sheet.name if key(sheet) in map(key, others) else shortened(sheet.name, sheet.proper)

    def stage(self) -> dict[str, Mention]:
        def mention(id: str, sheet: Sheet) -> Mention:
            who = self(id)
            again = "" if who.name == sheet.name else f"the {self._short_name(sheet)}"
            return Mention(who, (who.the, self.briefly(id).the), again)

        return {id: mention(id, one.sheet) for id, one in self.fighters.items()}

    def _is_the_last(self, one: Fighter) -> bool:
        """Buttons keep a foe's name for the whole fight, but a story need not."""
        kin = [foe for foe in self.before.now.foes if foe.sheet.name == one.sheet.name]
        return len(kin) > 1 and [foe.id for foe in kin if foe.hp and foe.status != "gone"] == [
            one.id
        ]

    def the(self, id: str) -> str:
        return self(id).the

    def side(self, id: str) -> str:
        return self.fighters[id].side if id in self.fighters else "foe"

    def feature(self, using: str) -> Feature | None:
        return self.room.feature(using) if self.room else None

    def source(self, actor: str, using: str) -> str:
        """The name of a spell, ability, object or twist."""
        scene = self.before.now._replace(room=self.room, fighters=tuple(self.fighters.values()))
        name = source_name(scene, actor, using)
        return f"“{fill(name, self.roles())}”" if self.feature(using) and not actor else name

    def roles(self, actor: str = "", target: str = "", using: str = "") -> dict[str, Persona]:
        """For the slots in a scene's own words."""
        foes = [one for one in self.fighters.values() if one.side == "foe"]
        leader = next((foe.id for foe in foes if foe.sheet.leader), foes[0].id if foes else "")
        ids = {"actor": actor, "target": target, "leader": leader}
        roles = {role: self(id) for role, id in ids.items() if id}
        if (feature := self.feature(using)) and feature.ally:
            roles["ally"] = persona(feature.ally)
        return roles
