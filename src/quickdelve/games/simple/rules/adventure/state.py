"""A position in an adventure."""

from functools import lru_cache
from typing import Literal, NamedTuple

from quickdelve.content.storytelling import Memory
from quickdelve.dungeon.rooms import Dungeon
from quickdelve.errors import IllegalError
from quickdelve.games.simple.rules.adventure.room import Room
from quickdelve.games.simple.rules.album import Album
from quickdelve.games.simple.rules.fight.combatants import PET, Cast, Foe
from quickdelve.games.simple.rules.fight.state import Fight, lurking, muster
from quickdelve.games.simple.rules.hero import Hero
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.rules.levelling_up import Lesson
from quickdelve.games.simple.schema.heroes import Pet, Power, Talent, Treasure
from quickdelve.games.simple.schema.scenes import Twist, WrittenAdventure
from quickdelve.story.tale import Tale


class Visit(NamedTuple):
    """A room that was entered. `claimed` are the results that have given their rewards.

    `interrupted` is how it stood when the GM sent monsters in, until they are beaten. With
    `won_over`, ideas ended the fight for its leader.
    """

    number: int
    room: Room
    status: Literal["open", "cleared", "fled"] = "open"
    claimed: tuple[int, ...] = ()
    interrupted: Literal["", "open", "cleared"] = ""
    won_over: bool = False


class Companion(NamedTuple):
    """The party's pet."""

    kind: Pet
    name: str


class Trial(NamedTuple):
    """How the trying stands in this room. `tried` have had their turn; `turn` asked for it."""

    successes: int = 0
    setbacks: int = 0
    tried: tuple[str, ...] = ()
    turn: str = ""


class Attempt(NamedTuple):
    """A skill check on its way to the dice.

    It is one of the scene's approaches, a player's own `idea`, for which a skill and then a
    Difficulty are picked, or a roll that the GM `called` for. In a fight the GM also picks an
    idea's `effect`, and its `target`.
    """

    hero: str
    kind: Literal["approach", "idea", "called"]
    skill: str = ""
    difficulty: int = 0
    stat: str = ""
    approach: int = 0
    effect: str = ""
    target: str = ""


class Adventure(NamedTuple):
    """`talents` are those that the party might learn, and `upcoming` the next written adventure.

    While a fight lasts, it has the heroes' Wounds, and `party` has those that they began with.
    `stray` is a pet that waits for a name. `next_up` is the hero who opens the next fight.
    """

    rules: HouseRules
    party: tuple[Hero, ...]
    dungeon: Dungeon
    talents: tuple[Talent, ...] = ()
    difficulty: Literal["gentle", "fair", "brutal"] = "fair"
    theme: str = ""
    single: str = ""
    written: WrittenAdventure | None = None
    upcoming: str = ""
    visits: tuple[Visit, ...] = ()
    trial: Trial = Trial()
    attempt: Attempt | None = None
    fight: Fight | None = None
    next_fight: tuple[Twist, ...] = ()
    loot: tuple[Treasure, ...] = ()
    lessons: tuple[Lesson, ...] = ()
    memories: tuple[Memory, ...] = ()
    resting: tuple[Hero, ...] = ()
    bedtime: bool = False
    outcome: Literal["", "won", "lost", "fled"] = ""
    dungeon_level: int = 0
    album: Album = Album()
    pet: Companion | None = None
    stray: Pet | None = None
    tale: Tale = Tale()
    next_up: str = ""

    @property
    def visit(self) -> Visit | None:
        return self.visit_to(self.dungeon.here)

    def visit_to(self, number: int) -> Visit | None:
        for visit in self.visits:
            if visit.number == number:
                return visit
        return None

    @property
    def here(self) -> Visit:
        if (visit := self.visit) is None:
            raise IllegalError("The heroes are not in a room yet; play on until they are.")
        return visit

    @property
    def is_open(self) -> bool:
        """Whether this room's scene is still being played."""
        visit = self.visit
        return not self.outcome and visit is not None and visit.status == "open"

    @property
    def in_finale(self) -> bool:
        return self.dungeon.here == self.dungeon.boss

    @property
    def players(self) -> tuple[Hero, ...]:
        """The party without its allies. Fights are sized for these."""
        return tuple(hero for hero in self.party if not hero.ally)

    @property
    def level(self) -> int:
        """The dungeon's. One that was saved without a level follows the party."""
        return self.dungeon_level or sum(hero.level for hero in self.players) // len(self.players)

    @property
    def foes(self) -> tuple[Foe, ...]:
        if self.fight:
            return self.fight.cast.foes
        return self.here.room.foes(len(self.players)) if self.is_open else ()

    @property
    def foes_unseen(self) -> bool:
        """In an ambush. Monsters that the heroes were offered a way round have been seen."""
        return bool(self.fight and lurking(self.fight)) and not self.here.room.scene.approaches

    @property
    def twists(self) -> tuple[Twist, ...]:
        if not self.is_open:
            return ()
        room = self.here.room
        return (*room.scene.twists, *room.twists, *(self.next_fight if room.roster else ()))

    @property
    def position(self) -> Fight:
        """The fight, or else how everyone stands without one. Every roll is read off this."""
        return self.fight or mustered(self.party, self.foes, self.rules, self.twists, self.pet)

    def hero(self, id: str) -> Hero:
        for hero in self.party:
            if hero.id == id:
                return hero
        raise IllegalError(f"There is no hero `{id}` in the party; pick one who is.")

    def with_hero(self, hero: Hero) -> "Adventure":
        return self._replace(party=tuple(hero if old.id == hero.id else old for old in self.party))

    def with_visit(self, visit: Visit) -> "Adventure":
        others = tuple(old for old in self.visits if old.number != visit.number)
        return self._replace(visits=(*others, visit))

    def with_room(self, room: Room) -> "Adventure":
        return self.with_visit(self.here._replace(room=room))

    def with_newcomer(self, hero: Hero) -> "Adventure":
        """At the end of the line-up. One without an id gets one that nobody has."""
        taken = {other.id for other in (*self.party, *self.resting)}
        ids = (f"hero-{number}" for number in range(1, len(taken) + 2))
        hero = hero._replace(id=hero.id or next(id for id in ids if id not in taken))
        return self._replace(party=(*self.party, hero))

    def caught_up(self) -> "Adventure":
        """With the fight's Wounds on the heroes' sheets."""
        if not self.fight:
            return self
        both = zip(self.party, self.fight.heroes, strict=True)
        return self._replace(party=tuple(hero.with_wounds(now.wounds) for hero, now in both))


@lru_cache(maxsize=64)
def mustered(
    party: tuple[Hero, ...],
    foes: tuple[Foe, ...],
    rules: HouseRules,
    twists: tuple[Twist, ...],
    pet: Companion | None,
) -> Fight:
    powers = [Power(id=f"twist-{number}", **dict(twist)) for number, twist in enumerate(twists, 1)]
    if pet:
        kind = pet.kind
        powers.append(
            Power(id=PET, name=pet.name, picture=kind.picture, text=kind.text, effects=kind.effects)
        )
    return muster(Cast(party, foes, rules, tuple(powers)))
