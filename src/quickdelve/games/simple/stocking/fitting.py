"""Make a room as hard as was asked, and no longer than a child can sit."""

from collections import Counter
from functools import lru_cache
from math import log
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from quickdelve.content.library import Library
from quickdelve.engine import Choice, Option
from quickdelve.games.simple.rules import outlook
from quickdelve.games.simple.rules.adventure.room import Room, Squad
from quickdelve.games.simple.rules.adventure.state import Adventure, mustered
from quickdelve.games.simple.rules.fight import pools
from quickdelve.games.simple.rules.fight import rounds as fight_rules
from quickdelve.games.simple.rules.fight.state import Fight
from quickdelve.games.simple.rules.hero import Hero, new_ally, take
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.schema.effects import Effect
from quickdelve.games.simple.schema.heroes import Treasure
from quickdelve.games.simple.schema.monsters import Monster
from quickdelve.games.simple.schema.scenes import Ally, Twist
from quickdelve.games.simple.stocking.journeys import Journey, usual_journey
from quickdelve.games.simple.stocking.rosters import Roster, Sizing, scaled, shifted, within_reach
from quickdelve.games.simple.tactics import fight as tactics
from quickdelve.kit.tuning.balance import Balance
from quickdelve.kit.tuning.forecast import HARSHNESS, Traits
from quickdelve.kit.tuning.ladder import Ladder, Measured
from quickdelve.kit.tuning.plan import Plan
from quickdelve.kit.tuning.rehearsal import Take, rehearse

PLANS: Final = {
    "gentle": Plan(wins=0.98, wear=0.2, least=0.6, reserve=9),
    "fair": Plan(wins=0.90, wear=0.28, least=0.7, reserve=7),
    "brutal": Plan(wins=0.65, wear=0.38, least=0.8, reserve=5),
}

_ROLLS: Final = {False: 9, True: 16}
"""For an ordinary fight and for the finale, so that an adventure takes about twenty minutes."""
_TAKES: Final = {False: (1, 1, 2), True: (1, 1, 2, 4, 6)}
_SEEDS: Final = 12
"""A finale is rehearsed on one of several seeds, so that no party is stuck with a freak result."""
_FIGHTS_A_ROOM: Final = 0.5
_WORST_ROOM: Final = 2
"""Hearts. Taking more from a strong party needs a fight as long as the finale."""
_UNMENDED: Final = 0.65
"""The share of the rooms' tolls that a party still bears at the finale."""
_LEVELS_A_POINT: Final = 2

_FRIEND: Final = Ally(name="Barnaby Badger", picture="🦡", pronoun="he")
_POTION: Final = "bubble-potion"
_MOONLIGHT: Final = Twist(
    name="Moonbeam",
    picture="🌙",
    text="A moonbeam makes every weapon magic.",
    effects=(Effect(change="tag", tags=("magic",)),),
)


class Company(NamedTuple):
    """The heroes as they set out, with the friend who comes along if they need one."""

    heroes: tuple[Hero, ...]
    rules: HouseRules

    @property
    def players(self) -> int:
        return sum(not hero.ally for hero in self.heroes)

    @property
    def hearts(self) -> int:
        return sum(hero.most_wounds for hero in self.heroes)

    def balance(self, journey: Journey) -> Balance:
        """As found in rehearsals of random parties. With more hearts, luck evens out more."""
        hearts = self.hearts - journey.lost
        return Balance(even=hearts, steep=1.5 * hearts**0.5)

    def facing(self, room: Room) -> Fight:
        twists = (*room.scene.twists, *room.twists)
        return mustered(self.heroes, room.foes(self.players), self.rules, twists)


def fitted(state: Adventure, room: Room, library: Library, random: Random) -> Room:
    """A written adventure keeps its author's balance. Any other room is tuned to the party."""
    suits = state.written.level if state.written else room.scene.level
    by_level, asked = int((state.level - suits) / _LEVELS_A_POINT), HARSHNESS[state.difficulty]
    room = room._replace(harder=(state.single == "death-trap") * 2 + asked + int(by_level / 2))
    if state.written:
        roster = shifted(room.roster, by_level + asked, by_level)
        room = room._replace(roster=scaled(roster, 1.15**by_level) if by_level > 0 else roster)
    else:
        company = company_of(state, library)
        room = _tuned(state, company, room, library, random) if room.roster else room
        room = room if state.single else _with_help(state, company, room, library)
    return _made_winnable(Company(state.party, state.rules), room)


def company_of(state: Adventure, library: Library) -> Company:
    """What was found on the way is the party's own gain, so no monster grows to match it."""
    found = Counter(item.id for visit in state.visits for item in visit.room.gifts)
    for visit in state.visits:
        won = (spoils for spoils in visit.room.spoils if spoils.result in visit.claimed)
        found.update(item.id for spoils in won for item in spoils.treasure)
    heroes = tuple(_as_set_out(hero, found) for hero in state.players)
    short = PLANS[state.difficulty].reserve - sum(hero.most_wounds for hero in heroes)
    if short > 0 and not state.single:
        friend = new_ally(library, state.rules, _FRIEND.but(wounds=max(2, min(4, int(short)))))
        heroes += (friend._replace(id="friend"),)
    return Company(heroes, state.rules)


def traits_of(state: Adventure, company: Company) -> Traits:
    return {
        "heroes": log(len(company.heroes) / 4),
        "hearts": log(company.hearts / 16),
        "level": (state.level - 4) / 5,
        "rooms": log(state.dungeon.most_rooms / 5),
        "treasure": min(3, fmean(len(hero.items) for hero in company.heroes)) / 3,
        "fighters": fmean(hero.calling.id == "fighter" for hero in state.players),
        "recovers": state.rules.recovery == "fight",
        "first is targeted": state.rules.targeting == "first",
    }


def _as_set_out(hero: Hero, found: Counter[str]) -> Hero:
    """Rested, and without what is in `found`, which is crossed off."""
    packed = []
    for item in hero.items:
        found[item.id] -= 1
        if found[item.id] < 0:
            packed.append(item)
    if len(packed) == len(hero.items):
        return hero._replace(hurt=0)
    calling = hero.calling
    hero = hero._replace(
        hurt=0, items=(), weapons=hero.weapons[:1], armor=calling.armor, shield=calling.shield
    )
    for item in packed:
        hero = take(hero, item)
    return hero


def _tuned(
    state: Adventure, company: Company, room: Room, library: Library, random: Random
) -> Room:
    if any("needs-magic" in squad.monster.specials for squad in room.roster):
        room = _with_something_to_hit(company, room)
    room = _made_winnable(company, room)
    # Treasure is drawn at random and plays no part in the fight, so it stays out of the cache.
    bare, minion = room._replace(spoils=(), harder=0), _minion_for(room, library)
    plan, rooms = PLANS[state.difficulty], state.dungeon.most_rooms - 1
    fights = max(1.5, _FIGHTS_A_ROOM * rooms)
    toll = min(_WORST_ROOM, plan.room_toll(company.hearts, fights))
    if state.single or not state.in_finale:
        ladder = _ladder(company, Journey(), bare, minion, toll, finale=False, seed=0)
        return room._replace(roster=ladder.pick(toll, random))
    lost = _UNMENDED * toll * fights * (state.rules.recovery != "fight")
    journey = usual_journey(company.heroes, state.level, rooms, lost, library)
    balance = company.balance(journey)
    toll = balance.toll(plan.boss_odds("simple", traits_of(state, company), state.difficulty))
    seed = random.randrange(_SEEDS)
    ladder = _ladder(company, journey, bare, minion, toll, finale=True, seed=seed)
    # A hero who is knocked out gets up as the fight begins.
    hearts = sum(max(1, hero.wounds) for hero in state.party)
    toll = balance.on_arrival(toll, hearts / (company.hearts - journey.lost))
    return room._replace(roster=ladder.pick(toll, random))


def _minion_for(room: Room, library: Library) -> Monster | None:
    """The plainest rank and file of the leader's own family."""
    leader = room.roster[0].monster
    kin = [one for one in library.all(Monster) if one.rank == "minion" and one.id != leader.id]
    return min(kin, key=lambda one: (one.family != leader.family, len(one.specials)), default=None)


@lru_cache(maxsize=512)
def _ladder(
    company: Company,
    journey: Journey,
    room: Room,
    minion: Monster | None,
    toll: float,
    finale: bool,
    seed: int,
) -> Ladder[Roster]:
    """Its dice are seeded by the scene, so the answer is the same whether it was kept or not."""
    dice = Random(f"{room.scene.id} {toll:.3f} {seed}")

    def tactic(fight: Fight, choice: Choice) -> Option:
        return tactics.suggested(fight, choice, finale)

    def takes(roster: Roster, times: int) -> list[Take[Fight]]:
        arrived = company._replace(heroes=journey.made_by(company.heroes, dice))
        cast = arrived.facing(room._replace(roster=roster)).cast
        start, _ = fight_rules.begin(cast, room.scene.ambush, room.scene.water)
        return list(rehearse(fight_rules, start, tactic, times, dice))

    def measure(roster: Roster, times: int) -> Measured:
        ends = [take.state for take in takes(roster, times)]
        return Measured(fmean(map(_toll_of, ends)), sum(end.outcome == "won" for end in ends))

    roster = within_reach(room.roster, company.facing(room))
    first = takes(roster, 1 + finale)
    dealt = sum(_wounds(take.state) - _wounds_left(take.state) for take in first)
    pace = max(0.3, min(3, dealt / max(1, sum(take.choices for take in first))))
    size, monsters = len(company.heroes), len(first[0].state.foes)
    # The other rolls are dodges. In a large party, everyone should still get more than one turn.
    actions = max(_ROLLS[finale] * size / (size + monsters / 2), size * (2.5 if finale else 1.5))
    roster = scaled(roster, pace * actions / _wounds(first[0].state))
    fight = company.facing(room._replace(roster=roster))
    sizing = Sizing(roster, fight, company.players, pace * size, minion)
    steepness = 1.15 + 0.05 * fmean(hero.level for hero in company.heroes)
    ladder = sizing.ladder(toll, steepness, finale)
    balance = company.balance(journey) if finale else None
    return ladder.gauged(toll, measure, _TAKES[finale], balance)


def _toll_of(end: Fight) -> float:
    """The hearts lost. If the fight was not won, also those that the rest would have cost."""
    lost = sum(hero.wounds for hero in end.cast.heroes) - sum(now.wounds for now in end.heroes)
    return lost / max(0.4, 1 - _wounds_left(end) / _wounds(end))


def _wounds(fight: Fight) -> int:
    return sum(foe.monster.wounds for foe in fight.cast.foes)


def _wounds_left(fight: Fight) -> int:
    return sum(now.wounds for now in fight.foes)


def _with_help(state: Adventure, company: Company, room: Room, library: Library) -> Room:
    """A small party meets a friend at the door. One that is running low finds a potion."""
    if not state.visits:
        friends = (hero._replace(id="") for hero in company.heroes if hero.ally)
        return room._replace(allies=tuple(friends))
    hearts = sum(hero.wounds for hero in state.party)
    low = hearts < min(PLANS[state.difficulty].reserve, company.hearts / 2)
    potion = library.find(Treasure, _POTION)
    has_one = any(potion in hero.items for hero in state.party)
    if potion and low and room.roster and not has_one and not state.in_finale:
        return room._replace(gifts=(potion,))
    return room


def _with_something_to_hit(company: Company, room: Room) -> Room:
    """Where only magic harms and the scene offers none, nobody is left with only Help to give."""
    fight = company.facing(room)
    foes = range(len(fight.foes))
    idle = any(
        not any(pools.weapon_harms(fight, hero, foe) for foe in foes)
        for hero in range(len(fight.heroes))
    )
    offered = any("magic" in effect.tags for twist in room.scene.twists for effect in twist.effects)
    return room._replace(twists=(*room.twists, _MOONLIGHT)) if idle and not offered else room


def _made_winnable(company: Company, room: Room) -> Room:
    specials = [squad.monster.specials for squad in room.roster]
    if any("needs-magic" in own for own in specials) and outlook.is_hopeless(company.facing(room)):
        room = room._replace(twists=(*room.twists, _MOONLIGHT))
    if any("regenerate" in own for own in specials) and outlook.is_hopeless(company.facing(room)):
        room = room._replace(roster=tuple(_without(squad, "regenerate") for squad in room.roster))
    return room


def _without(squad: Squad, special: str) -> Squad:
    left = tuple(other for other in squad.monster.specials if other != special)
    return squad._replace(monster=squad.monster.but(specials=left))
