"""What the way to the finale usually gives a party, and takes from it.

A finale is rehearsed after such a journey, since the same finds and wounds count for more with one
party than another.
"""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

from quickdelve.content.library import Library
from quickdelve.games.simple.rules.hero import Hero, take
from quickdelve.games.simple.schema.heroes import Treasure
from quickdelve.games.simple.tactics.adventure import need

_FINDS_A_ROOM: Final = 0.75
"""As counted in generated adventures, on the suggested tactics."""


class Journey(NamedTuple):
    """So many `finds` from among this `treasure`, and so many hearts `lost`."""

    treasure: tuple[Treasure, ...] = ()
    finds: int = 0
    lost: int = 0

    def made_by(self, heroes: Sequence[Hero], random: Random) -> tuple[Hero, ...]:
        """The heroes after one such journey. Finds go to those who need them, and nobody falls."""
        party = list(heroes)
        for item in random.sample(self.treasure, min(self.finds, len(self.treasure))):
            taker = max(party, key=lambda hero: need(hero, item))
            party[party.index(taker)] = take(taker, item)
        spare = [place for place, hero in enumerate(party) for _ in range(hero.wounds - 1)]
        hits = random.sample(spare, min(self.lost, len(spare)))
        return tuple(hero._replace(hurt=hero.hurt + hits.count(n)) for n, hero in enumerate(party))


def still_to_find(heroes: Sequence[Hero], level: int, library: Library) -> tuple[Treasure, ...]:
    """Treasure of the party's level that nobody has yet."""
    owned = {item.id for hero in heroes for item in hero.items}
    return tuple(t for t in library.all(Treasure) if 0 < t.level <= level and t.id not in owned)


def usual_journey(
    heroes: Sequence[Hero], level: int, rooms: int, lost: float, library: Library
) -> Journey:
    spare = sum(hero.wounds - 1 for hero in heroes)
    finds = round(_FINDS_A_ROOM * rooms)
    return Journey(still_to_find(heroes, level, library), finds, min(spare, round(lost)))
