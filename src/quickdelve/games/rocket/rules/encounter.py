"""The state of one scene. A fight is this alone, so the lab can run it without a dungeon."""

from typing import Literal, NamedTuple, TypeAlias

from quickdelve.content.definitions import Model
from quickdelve.engine import Event, Outcome
from quickdelve.games.rocket.rules.definitions import Spell
from quickdelve.games.rocket.rules.effects import Effect
from quickdelve.games.rocket.rules.fighters import Fighter, Item
from quickdelve.games.rocket.rules.house_rules import HouseRules
from quickdelve.games.rocket.rules.room import Room
from quickdelve.games.rocket.rules.scenes import Twist

Log: TypeAlias = list[Event]
"""The events of the step in hand. It is never part of the state."""


class Book(Model):
    """What holds for a whole adventure."""

    rules: HouseRules = HouseRules()
    spells: tuple[Spell, ...] = ()

    def __hash__(self) -> int:
        # Every state of a fight shares one book, and the lab hashes states by the million.
        return len(self.spells)


class Task(NamedTuple):
    """Work in progress, such as a fireball's remaining saves.

    An `effect` waits to find its targets, and then each has a `touch` of its own.
    """

    kind: Literal[
        "magic", "foe-casts", "effect", "touch", "melee", "dare", "way", "call", "twist",
        "round-ends", "round-begins",
    ]  # fmt: skip
    actor: str = ""
    target: str = ""
    using: str = ""
    effect: Effect | None = None
    spell: bool = False
    amount: int = 0


class Encounter(NamedTuple):
    """With no `room` the party is between scenes. `clock` runs only while a timer does."""

    book: Book
    fighters: tuple[Fighter, ...]
    room: Room | None = None
    pending: tuple[Task, ...] = ()
    outcome: Outcome | None = None
    clock: int = 0
    loot: tuple[Item, ...] = ()

    @property
    def heroes(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.side == "hero"]

    @property
    def standing(self) -> list[Fighter]:
        """Heroes who can act."""
        return [one for one in self.fighters if one.side == "hero" and one.hp and not one.status]

    @property
    def foes(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.side == "foe"]

    @property
    def hostile(self) -> list[Fighter]:
        return [one for one in self.fighters if one.side == "foe" and one.hp and not one.status]

    @property
    def stand_ins(self) -> list[Fighter]:
        """Allies and charmed foes, who may roll melee in a hero's place."""
        return [
            one
            for one in self.fighters
            if one.hp and (one.side == "ally" or (one.side == "foe" and one.status == "charmed"))
        ]

    @property
    def leader(self) -> Fighter | None:
        """The foe who leads, or else the first, standing or not."""
        foes = self.foes
        return next((foe for foe in foes if foe.sheet.leader), foes[0] if foes else None)

    @property
    def in_fight(self) -> bool:
        return self.room is not None and self.room.scene.is_fight

    def who(self, id: str) -> Fighter:
        for fighter in self.fighters:
            if fighter.id == id:
                return fighter
        raise KeyError(id)

    def twist(self, using: str) -> Twist:
        """The twist that an option or a task names."""
        feature = self.room and self.room.feature(using)
        assert feature
        return feature.twist

    def put(self, changed: Fighter) -> "Encounter":
        fighters = [changed if one.id == changed.id else one for one in self.fighters]
        return Encounter(self.book, tuple(fighters), *self[2:])

    def first(self, *tasks: Task) -> "Encounter":
        """With these to be done before anything else."""
        return self.doing(tasks + self.pending)

    def doing(self, pending: tuple[Task, ...]) -> "Encounter":
        return Encounter(self.book, self.fighters, self.room, pending, *self[4:])
