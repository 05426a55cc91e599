"""Make a room as hard as was asked, for the party that set out."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import log
from random import Random
from statistics import fmean, median_low
from typing import Final

from quickdelve.app.rocket.rosters import Roster, Sizing
from quickdelve.app.tuning.forecast import HARSHNESS, Traits
from quickdelve.app.tuning.ladder import Ladder, ladder_of
from quickdelve.app.tuning.plan import Plan, on_arrival
from quickdelve.app.tuning.rehearsal import rehearse
from quickdelve.content.library import Library
from quickdelve.engine import Choice, Option
from quickdelve.games.rocket import fight, tactics
from quickdelve.games.rocket.definitions import Monster, Object, Power
from quickdelve.games.rocket.encounter import Encounter
from quickdelve.games.rocket.fighters import Fighter, Item, Sheet, fresh, monster_sheet
from quickdelve.games.rocket.options import ready
from quickdelve.games.rocket.rolls import number_needed
from quickdelve.games.rocket.room import Room
from quickdelve.games.rocket.scenes import Someone
from quickdelve.games.rocket.state import Adventure
from quickdelve.story.names import hero_name

PLANS: Final = {
    "gentle": Plan(wins=0.90, wear=0.2, least=0.3, reserve=5.6),
    "fair": Plan(wins=0.75, wear=0.3, least=0.4, reserve=4.4),
    "brutal": Plan(wins=0.45, wear=0.42, least=0.5, reserve=3.3),
}

_TAKES: Final = {False: (3, 5), True: (4, 6, 10)}
_ROOMS_SKIPPED: Final = 1.7
"""The boss's own, and those that are left unseen when the table brings it early."""
_AS_WRITTEN: Final = 0.3
"""How much a fight keeps of its written danger, so that a troll is still worse than two rats."""
_MOST_HELP: Final = 4


def fitted(state: Adventure, room: Room, library: Library, random: Random) -> Room:
    plan, party = PLANS[state.difficulty], as_set_out(state)
    lives = lives_of(party.fighters)
    if state.dungeon.here == state.dungeon.boss and not state.single:
        toll = plan.boss_toll("rocket", traits_of(state, party), state.difficulty, lives)
        ladder = _ladder(party, room, _guard_for(room, library), toll, last=True)
        toll = on_arrival(toll, lives_of(state.now.fighters), lives)
        return room._replace(foes=ladder.pick(toll, random))
    toll = plan.room_toll(lives, max(2, _rooms_before_the_boss(state)))
    if room.foes:
        written = Sizing(party, room.foes, None, last=False).toll(room.foes)
        toll *= (written / toll) ** _AS_WRITTEN
        ladder = _ladder(party, room, _guard_for(room, library), toll, last=False)
        room = room._replace(foes=ladder.pick(toll, random))
    else:
        room = room._replace(difficulty=_difficulties(party, room).pick(toll, random))
    return room if state.single or state.boss_beaten else _with_help(state, room, library, random)


def strongest_foe(state: Adventure, boss: bool) -> int:
    """The highest Fight that a foe can be written with, and still be itself once it is fitted."""
    heroes = state.now.heroes
    best = max(hero.sheet.fight for hero in heroes) + HARSHNESS[state.difficulty]
    # A wizard or two may charm a dragon. With more it is certain, and wins the fight for them.
    charms = state.now.book.rules.charm == "works" and 0 < sum(h.casts for h in heroes) <= 2
    return max(3, best + 3 + charms) if boss else max(2, best + 1 + charms)


def as_set_out(state: Adventure) -> Encounter:
    """The heroes, rested. Potions and what was found are their own gain, which no foe answers."""
    found = Counter(thing for room in state.rooms for thing in _found_in(room))
    heroes = []
    for hero in state.now.heroes:
        thing = hero.item and hero.item.object
        found[thing] -= 1
        packed = Item(thing) if thing and thing.per != "ever" and found[thing] < 0 else None
        heroes.append(fresh(hero.id, "hero", hero.sheet, packed))
    return Encounter(state.now.book, tuple(heroes))


def lives_of(fighters: Iterable[Fighter]) -> int:
    """The wounds that our side can take: its hit points, and the heals and potions at hand."""
    ours = [one for one in fighters if one.side != "foe" and not one.lost_to_us]
    mended = (
        _heals(power) * (1 if verb == "use-object" else one.uses_left(power) or 2)  # type: ignore[arg-type]
        for one in ours
        for verb, power in ready(one, "action")
    )
    return sum(one.hp for one in ours) + sum(mended)


def traits_of(state: Adventure, party: Encounter) -> Traits:
    heroes, lives = party.heroes, lives_of(party.fighters)
    casters = sum(hero.casts for hero in heroes) / len(heroes)
    length = log(_rooms_before_the_boss(state) / 3.3)
    return {
        "heroes": log(len(heroes) / 4),
        "lives": log(lives / 6),
        "frailty": 3 / lives - 0.5,
        "heals": 2 * (1 - sum(hero.hp for hero in heroes) / lives),
        "fight": (fmean(hero.fight for hero in heroes) - 1.5) / 2,
        "save": max(hero.sheet.save for hero in heroes) / 2,
        "casters": casters,
        "charmers": casters**0.5 * (party.book.rules.charm == "works"),
        "length": length,
        "length for its lives": length * log(lives / 6),
        "traps spring once": party.book.rules.traps == "spring-once",
        "blank scenes": party.book.rules.scenes == "blank",
    }


def _rooms_before_the_boss(state: Adventure) -> float:
    rooms = max(3, state.dungeon.most_rooms)
    return rooms - (1 if state.dungeon.boss_last else min(_ROOMS_SKIPPED, rooms / 2.2))


def _heals(power: Power) -> int:
    return sum(max(0, effect.amount) for effect in power.effects if effect.change == "hp")


def _found_in(room: Room) -> list[Object | None]:
    won = [feature.object for feature in room.features if feature.spent]
    return [*won, *[room.treasure] * room.cleared, *[room.cache] * room.searched]


def _guard_for(room: Room, library: Library) -> Sheet | None:
    undead = "undead" in room.foes[0].tags
    kind = "zombie" if undead else "warrior"
    guard = Someone(monster=kind, called="" if undead else "guard")
    return monster_sheet(guard, library) if library.find(Monster, kind) else None


@lru_cache(maxsize=512)
def _ladder(
    party: Encounter, room: Room, guard: Sheet | None, toll: float, last: bool
) -> Ladder[Roster]:
    """Its dice are seeded by the scene, so the answer is the same whether it was kept or not."""
    dice, lives = Random(f"{room.scene.id} {toll:.3f}"), lives_of(party.fighters)

    def tactic(scene: Encounter, choice: Choice) -> Option:
        return tactics.suggest(scene, choice, last)

    def measure(foes: Roster, times: int) -> float:
        start, _ = fight.begin(party, room._replace(foes=foes))
        takes = rehearse(fight, start, tactic, times, dice)
        spent = fmean(_share_spent(take.state, lives) for take in takes)
        # No fight can take more than everything, so near that a little more means a far worse foe.
        return -2 * lives * log(1 - min(0.9, spent))

    sizing = Sizing(party, room.foes, guard, last)
    # A fight full of spells is slow to play, and has enough rolls for its luck to even out.
    takes = [max(1, round(times / max(1, sizing.spells / 3))) for times in _TAKES[last]]
    return sizing.ladder().gauged(toll, measure, takes)


def _share_spent(end: Encounter, lives: int) -> float:
    """From 0 to 1. A defeat is twice as bad as a victory that took every life."""
    if end.outcome != "won":
        return 1
    return max(0, lives - lives_of(end.heroes)) / (2 * lives)


def _difficulties(party: Encounter, room: Room) -> Ladder[int]:
    """A trap costs a life for every failure, and a story room for one at most."""
    bonus = "trap-save" if room.scene.kind == "trap" else "save"
    saves = [hero.sheet.save + hero.total(*{"save", bonus}) for hero in party.heroes]
    again = room.scene.kind == "trap" and party.book.rules.traps == "each-tries"

    def toll(difficulty: int) -> float:
        first, next_best = (
            number_needed(best(saves), difficulty) / 6 for best in (max, median_low)
        )
        return (1 - first) / (next_best if again else 1)

    written = room.difficulty
    return ladder_of(written, range(written - 1, -3, -1)[:2], (written + 1, written + 2), toll)


def _with_help(state: Adventure, room: Room, library: Library, random: Random) -> Room:
    """At the entrance a weak party is brought up to its reserve, and after that only halfway."""
    short = PLANS[state.difficulty].reserve - lives_of(state.now.fighters)
    lives = min(_MOST_HELP, int((short / 2 if state.rooms else short) + random.random()))
    if lives <= 0:
        return room
    potion, standing = library.find(Object, "healing-potion"), state.now.standing
    # A potion is no use to the last hero standing, so one pair of hands counts for nothing.
    potions = min(lives, 2, sum(not hero.item for hero in standing), len(standing) - 1)
    gifts = (potion,) * potions if potion else ()
    if lives == len(gifts):
        return room._replace(gifts=gifts)
    return room._replace(gifts=gifts, helpers=(_sellsword(state, lives - len(gifts), random),))


def _sellsword(state: Adventure, hp: int, random: Random) -> Sheet:
    someone = hero_name(random, [one.sheet.name for one in state.now.fighters])
    skill = max(1, median_low(hero.sheet.fight for hero in state.now.heroes))
    return Sheet(
        someone.name, "warrior", "Sellsword", "🤺", someone.pronoun, True, fight=skill, hp=hp
    )
