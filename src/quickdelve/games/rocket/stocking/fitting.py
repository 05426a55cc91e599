"""Make a room as hard as was asked, for the party that set out."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import log
from random import Random
from statistics import fmean, median_low
from typing import Final

from quickdelve.content.library import Library
from quickdelve.engine import Choice, Option
from quickdelve.games.rocket.rules import changes, fight, objects
from quickdelve.games.rocket.rules.abilities import heals_left, ready
from quickdelve.games.rocket.rules.definitions import Monster, Object
from quickdelve.games.rocket.rules.encounter import Encounter
from quickdelve.games.rocket.rules.fighters import Fighter, Item, Sheet, fresh, monster_sheet
from quickdelve.games.rocket.rules.roll import number_needed
from quickdelve.games.rocket.rules.room import Room
from quickdelve.games.rocket.rules.scenes import Someone
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.stocking.rosters import Roster, Sizing, shoots
from quickdelve.games.rocket.tactics import suggestions
from quickdelve.kit.tuning.balance import Balance
from quickdelve.kit.tuning.forecast import HARSHNESS, Traits
from quickdelve.kit.tuning.ladder import Ladder, Measured, ladder_of
from quickdelve.kit.tuning.plan import Plan
from quickdelve.kit.tuning.rehearsal import rehearse
from quickdelve.story.names import hero_name

PLANS: Final = {
    "gentle": Plan(wins=0.90, wear=0.28, least=0.3, reserve=7),
    "fair": Plan(wins=0.75, wear=0.38, least=0.4, reserve=6),
    "brutal": Plan(wins=0.45, wear=0.48, least=0.5, reserve=4),
}

_TAKES: Final = {False: (3, 5), True: (3, 4, 5, 8)}
_SEEDS: Final = 6
"""A boss is rehearsed on one of several seeds, so that no party is stuck with a freak result."""
_ROOMS_SKIPPED: Final = 1.7
"""The boss's own, and those that are left unseen when the table brings it early."""
_USUAL_ROOMS: Final = 5 - _ROOMS_SKIPPED
_RESERVE_FOR_LENGTH: Final = 1.5
_AS_WRITTEN: Final = 0.3
"""How much a fight keeps of its written danger, so that a troll is still worse than two rats."""
_NEAR_ENOUGH: Final = 2.2
"""An ordinary fight stays as written if its toll is right to within this factor."""
_BOSS_NEAR_ENOUGH: Final = 0.7
"""And a boss, if the log-odds of beating it are right to within this."""
_UNAIDED: Final = 0.7
"""How far a party may fall below its reserve before more help turns up."""
_MOST_ALLY_HP: Final = 4
_SELLSWORD: Final = Sheet("Sellsword", "warrior", "Sellsword", "🤺", proper=True)


def fitted(state: Adventure, room: Room, library: Library, random: Random) -> Room:
    plan, party = PLANS[state.difficulty], as_set_out(state, library)
    lives = lives_of(party.fighters)
    if room.foes and state.dungeon.here == state.dungeon.boss and not state.single:
        return _with_its_boss(state, party, room, library, random)
    toll = plan.room_toll(lives, max(2, _rooms_before_the_boss(state)))
    if room.foes:
        written = Sizing(party, room.foes, None, last=False).toll(room.foes)
        # Wizards lose nobody or everybody, so they can bear less on average.
        toll *= (written / toll) ** _AS_WRITTEN * (1 - _casters(party) / 2)
        ladder = _ladder(party, room, _guard_for(room, library), toll, last=False, seed=0)
        if not 1 / _NEAR_ENOUGH < ladder.toll_of(room.foes) / toll < _NEAR_ENOUGH:
            room = room._replace(foes=ladder.pick(toll, random))
    else:
        difficulties = _difficulties(party, room)
        if not 0.5 < difficulties.toll_of(room.difficulty) / toll < 2:
            room = room._replace(difficulty=difficulties.pick(toll, random))
    return room if state.single or state.boss_beaten else _with_help(state, room, library, random)


def fitting_fights(state: Adventure, boss: bool) -> range:
    """The Fight that a room's first foe can be written with, and still be itself once fitted."""
    heroes = state.now.heroes
    best = max(hero.sheet.fight for hero in heroes) + HARSHNESS[state.difficulty]
    # A wizard or two may charm a dragon. With more it is certain, and wins the fight for them.
    charms = state.now.book.rules.charm == "works" and 0 < sum(h.casts for h in heroes) <= 2
    if boss:
        return range(min(4, best), max(3, best + 3 + charms) + 1)
    return range(-1, max(2, best + charms) + 1)


def as_set_out(state: Adventure, library: Library) -> Encounter:
    """The heroes, rested and with the help that they need. No foe grows to match what they find."""
    found = Counter(thing for room in state.rooms for thing in _found_in(room))
    heroes = []
    for hero in state.now.heroes:
        thing = hero.item and hero.item.object
        found[thing] -= 1
        packed = Item(thing) if thing and thing.per != "ever" and found[thing] < 0 else None
        heroes.append(fresh(hero.id, "hero", hero.sheet, packed))
    party = Encounter(state.now.book, tuple(heroes))
    short = 0 if state.single else int(_reserve(state)) - lives_of(heroes)
    potions, allies = _help(party, short, library)
    for potion in potions:
        party = objects.find(party, potion, [])
    for ally in allies:
        party = changes.join(party, "ally", ally, [])
    return party


def lives_of(fighters: Iterable[Fighter]) -> int:
    """The wounds that our side can take: its hit points, and the heals and potions at hand."""
    ours = [one for one in fighters if one.side != "foe" and not one.lost_to_us]
    mended = (heals_left(one, power) for one in ours for _, power in ready(one, "action"))
    return sum(one.hp for one in ours) + sum(mended)


def traits_of(state: Adventure, party: Encounter) -> Traits:
    heroes, lives = party.heroes, lives_of(party.fighters)
    casters = _casters(party)
    length, fights = _length(state), [hero.fight for hero in heroes]
    return {
        "heroes": log(len(heroes) / 4),
        "lives": log(lives / 6),
        "lives, squared": log(lives / 6) ** 2,
        "helped": 2 * (1 - lives_of(hero.holding(None) for hero in heroes) / lives),
        "heals": 2 * (1 - sum(one.hp for one in party.fighters) / lives),
        "hardy": fmean(hero.hp > 1 for hero in heroes),
        "fight": (fmean(fights) - 1.5) / 2,
        "champion": (max(fights) - fmean(fights)) / 2,
        "armed": fmean(hero.item is not None for hero in heroes),
        "archers": fmean(map(shoots, heroes)),
        "finds secrets": any(hero.has("find-secrets") for hero in heroes),
        "save": max(hero.sheet.save for hero in heroes) / 2,
        "casters": casters,
        "charmers": casters**0.5 * (party.book.rules.charm == "works"),
        "length": length,
        "length for its lives": length * log(lives / 6),
        "length for its heroes": length * log(len(heroes) / 4),
        "traps spring once": party.book.rules.traps == "spring-once",
        "blank scenes": party.book.rules.scenes == "blank",
    }


def _with_its_boss(
    state: Adventure, party: Encounter, room: Room, library: Library, random: Random
) -> Room:
    lives = lives_of(party.fighters)
    odds = PLANS[state.difficulty].boss_odds("rocket", traits_of(state, party), state.difficulty)
    balance, guard = _balance(lives), _guard_for(room, library)
    toll = balance.toll(odds)
    ladder = _ladder(party, room, guard, toll, last=True, seed=random.randrange(_SEEDS))
    if abs(balance.log_odds(ladder.toll_of(room.foes)) - odds) < _BOSS_NEAR_ENOUGH:
        return room
    toll = balance.on_arrival(toll, lives_of(state.now.fighters) / lives)
    return room._replace(foes=ladder.pick(toll, random))


def _balance(lives: int) -> Balance:
    """As found in rehearsals of random parties. With more lives, luck evens out more."""
    return Balance(even=1.65 * lives, steep=0.69 * lives**0.5)


def _casters(party: Encounter) -> float:
    return fmean(hero.casts for hero in party.heroes)


def _rooms_before_the_boss(state: Adventure) -> float:
    rooms = max(3, state.dungeon.most_rooms)
    return rooms - (1 if state.dungeon.boss_last else min(_ROOMS_SKIPPED, rooms / 2.2))


def _length(state: Adventure) -> float:
    """In natural logs, from 0 for the usual five rooms."""
    return log(_rooms_before_the_boss(state) / _USUAL_ROOMS)


def _reserve(state: Adventure) -> float:
    """Every room is one more chance to lose everyone, so a long way needs more in hand."""
    return PLANS[state.difficulty].reserve + _RESERVE_FOR_LENGTH * max(0, _length(state))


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
    party: Encounter, room: Room, guard: Sheet | None, toll: float, last: bool, seed: int
) -> Ladder[Roster]:
    """Its dice are seeded by the scene, so the answer is the same whether it was kept or not."""
    dice, lives = Random(f"{room.scene.id} {toll:.3f} {seed}"), lives_of(party.fighters)

    def tactic(scene: Encounter, choice: Choice) -> Option:
        return suggestions.suggest(scene, choice, last)

    def measure(foes: Roster, times: int) -> Measured:
        start, _ = fight.begin(party, room._replace(foes=foes))
        ends = [take.state for take in rehearse(fight, start, tactic, times, dice)]
        spent = fmean(_share_spent(end, lives) for end in ends)
        # No fight can take more than everything, so near that a little more means a far worse foe.
        found = -2 * lives * log(1 - min(0.9, spent))
        return Measured(found, sum(end.outcome == "won" for end in ends))

    sizing = Sizing(party, room.foes, guard, last)
    # A fight full of spells is slow to play, and has enough rolls for its luck to even out.
    takes = [max(1, round(times / max(1, sizing.spells / 3) ** 0.5)) for times in _TAKES[last]]
    return sizing.ladder().gauged(toll, measure, takes, _balance(lives) if last else None)


def _share_spent(end: Encounter, lives: int) -> float:
    """From 0 to 1. A defeat is twice as bad as a victory that took every life."""
    if end.outcome != "won":
        return 1
    return max(0, lives - lives_of(end.fighters)) / (2 * lives)


def _difficulties(party: Encounter, room: Room) -> Ladder[int]:
    """A trap costs a life for every failure, and a story room for one at most."""
    trap = room.scene.kind == "trap"
    saves = [
        hero.sheet.save + hero.total("save") + trap * hero.total("trap-save")
        for hero in party.heroes
    ]
    again = trap and party.book.rules.traps == "each-tries"

    def toll(difficulty: int) -> float:
        first, next_best = (
            number_needed(best(saves), difficulty) / 6 for best in (max, median_low)
        )
        return (1 - first) / (next_best if again else 1)

    written = room.difficulty
    return ladder_of(written, range(written - 1, -3, -1)[:2], (written + 1, written + 2), toll)


def _with_help(state: Adventure, room: Room, library: Library, random: Random) -> Room:
    """At the entrance a weak party is brought up to its reserve, and after that only part way."""
    short = _reserve(state) - lives_of(state.now.fighters)
    lives = int((short - _UNAIDED) / 2 + random.random() if state.rooms else short)
    potions, allies = _help(state.now, lives, library)
    taken = [one.sheet.name for one in state.now.fighters]
    named = ((ally, hero_name(random, taken)) for ally in allies)
    helpers = tuple(ally._replace(name=who.name, pronoun=who.pronoun) for ally, who in named)
    return room._replace(gifts=potions, helpers=helpers)


def _help(
    party: Encounter, lives: int, library: Library
) -> tuple[tuple[Object, ...], tuple[Sheet, ...]]:
    """So many more lives: as potions while there are hands for them, and then as an ally."""
    potion, standing = library.find(Object, "healing-potion"), party.standing
    # A potion is no use to the last hero standing, so one pair of hands counts for nothing.
    hands = min(2, sum(not hero.item for hero in standing), len(standing) - 1)
    potions = (potion,) * min(lives, hands) if potion else ()
    if (hp := min(_MOST_ALLY_HP, lives - len(potions))) <= 0:
        return potions, ()
    skill = max(1, median_low(hero.sheet.fight for hero in party.heroes))
    return potions, (_SELLSWORD._replace(fight=skill, hp=hp),)
