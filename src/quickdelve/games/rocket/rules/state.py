"""The state of a whole adventure."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from quickdelve.content.storytelling import BaseAdventure, Memory
from quickdelve.dungeon.rooms import Dungeon
from quickdelve.engine import Outcome
from quickdelve.games.rocket.rules.carryover import Bygone, Fall
from quickdelve.games.rocket.rules.encounter import Encounter
from quickdelve.games.rocket.rules.fighters import Fighter, next_id
from quickdelve.games.rocket.rules.room import Room
from quickdelve.story.tale import Tale

LARGEST_PARTY: Final = 6


class Adventure(NamedTuple):
    """`now` always holds the party, in a scene or between two.

    `rooms` are as the party last left them. `ending` is known before the fates of the fallen are.
    `single` is the kind of a lone scene. `captives` were taken in earlier adventures, and those
    `at_home` have retired or found no place in the party. `memories` and `falls` are of this
    adventure, and `past` is of those before it.
    """

    now: Encounter
    dungeon: Dungeon
    difficulty: str = "fair"
    theme: str = ""
    single: str = ""
    rooms: tuple[Room, ...] = ()
    came_from: int | None = None
    swapping: bool = False
    ending: Outcome | None = None
    captives: tuple[Fighter, ...] = ()
    memories: tuple[Memory, ...] = ()
    at_home: tuple[Fighter, ...] = ()
    falls: tuple[Fall, ...] = ()
    past: tuple[Bygone, ...] = ()
    written: BaseAdventure | None = None
    level: int = 1
    tale: Tale = Tale()

    @property
    def here(self) -> Room | None:
        """The party's room, once it has a scene."""
        return self.now.room or self.room(self.dungeon.here)

    @property
    def party(self) -> list[Fighter]:
        """The heroes who are neither dead nor captive."""
        return [hero for hero in self.now.heroes if not hero.lost_to_us]

    @property
    def undecided(self) -> list[Fighter]:
        return [hero for hero in self.now.heroes if not hero.hp and not hero.status]

    @property
    def boss_beaten(self) -> bool:
        return any(room.cleared and room.number == self.dungeon.boss for room in self.rooms)

    @property
    def doors(self) -> tuple[int, ...]:
        return self.dungeon.within_reach({room.number for room in self.rooms if room.cleared})

    def room(self, number: int) -> Room | None:
        return next((room for room in self.rooms if room.number == number), None)

    def with_room(self, room: Room) -> "Adventure":
        others = (other for other in self.rooms if other.number != room.number)
        now = self.now._replace(room=room) if self.now.room else self.now
        return self._replace(rooms=(*others, room), now=now)

    def put(self, fighter: Fighter) -> "Adventure":
        return self._replace(now=self.now.put(fighter))

    def with_fighters(self, fighters: Iterable[Fighter]) -> "Adventure":
        return self._replace(now=self.now._replace(fighters=tuple(fighters)))

    def sending_home(self, hero: Fighter) -> "Adventure":
        hero = hero._replace(id=next_id("hero", self.at_home))
        return self._replace(at_home=(*self.at_home, hero))

    @property
    def away(self) -> dict[str, Fighter]:
        """Living heroes who are not in this adventure, by the names that an override gives them."""
        held = {f"captive/{hero.id}": hero for hero in self.captives}
        return held | {f"home/{hero.id}": hero for hero in self.at_home}

    def remembering(self, memory: Memory) -> "Adventure":
        others = (
            old for old in self.memories if (old.kind, old.name) != (memory.kind, memory.name)
        )
        return self._replace(memories=(*others, memory))
