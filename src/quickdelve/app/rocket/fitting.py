"""Make a room as hard as was asked, for the party that set out."""

from random import Random
from typing import Final

from quickdelve.content.library import Library
from quickdelve.games.rocket.definitions import Object
from quickdelve.games.rocket.fighters import Sheet
from quickdelve.games.rocket.room import Room, veteran, wounded
from quickdelve.games.rocket.state import Adventure

# Wounds that melee alone would cost the party in an ordinary room and in the boss room, for each
# HP that the party has.
_TOLLS: Final = {"gentle": (0.12, 0.5), "fair": (0.25, 1.0), "brutal": (0.6, 3.0)}


def fitted(state: Adventure, room: Room, library: Library, random: Random) -> Room:
    potion = library.find(Object, "healing-potion")
    packed = any(hero.item and hero.item.object == potion for hero in state.party)
    setting_out = not state.rooms and not state.single
    if potion and setting_out and not packed and state.difficulty != "brutal":
        room = room._replace(gifts=(potion,) * (2 if state.difficulty == "gentle" else 1))
    if not room.foes:
        eased = state.difficulty == "gentle"
        return room._replace(difficulty=room.difficulty - eased)
    heroes = state.now.heroes
    edge = sum(hero.sheet.fight for hero in heroes) / len(heroes) + 0.5
    boss = state.dungeon.here == state.dungeon.boss and not state.single
    wanted = _TOLLS[state.difficulty][boss] * sum(hero.most_hp for hero in heroes)

    def misfit(foes: tuple[Sheet, ...]) -> float:
        needed = [min(5, max(1, 3 + edge - foe.fight)) for foe in foes]
        toll = sum(foe.hp * (6 - need) / need for foe, need in zip(foes, needed, strict=True))
        return max(toll / wanted, wanted / toll) * (1 if foes == room.foes else 1.25)

    return room._replace(foes=min(_rosters(room.foes), key=misfit))


def _rosters(foes: tuple[Sheet, ...]) -> list[tuple[Sheet, ...]]:
    """The leader and one foe of each kind always stay."""
    first, *rest = foes
    rosters = [foes, tuple(dict.fromkeys(foes)), (veteran(first), *rest), (wounded(first), *rest)]
    rosters += [(veteran(first, 1, 1), *rest), (wounded(first, 1, 1), *rest)]
    if not (foes[-1].proper or foes[-1].leader or foes[-1].spell):
        rosters += [foes + foes[-1:], foes + foes[-1:] * 2]
    return rosters
