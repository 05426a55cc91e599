"""Milder and fiercer versions of a fight's monsters, and a rule of thumb for what each costs."""

from collections.abc import Iterator, Sequence
from functools import cache
from statistics import fmean
from typing import Final, TypeAlias

from quickdelve.engine import Roll
from quickdelve.games.simple.rules.adventure.room import Squad
from quickdelve.games.simple.rules.fight import pools
from quickdelve.games.simple.rules.fight.rounds import roll_for
from quickdelve.games.simple.rules.fight.state import Fight, Task
from quickdelve.games.simple.schema.monsters import MOST, Monster
from quickdelve.games.simple.schema.scenes import for_party
from quickdelve.kit.tuning.ladder import Ladder, ladder_of

Roster: TypeAlias = tuple[Squad, ...]

_HITS: Final = (0.55, 0.78)
"""Missing is dull, and so is hitting every time."""
_WORST_HITS: Final = 0.25
_DODGES: Final = (0.45, 0.37, 0.3, 0.25, 0.2, 0.17, 0.15, 0.12, 0.1, 0.1, 0.1, 0.1)
"""The party's chance to dodge, at each stage of making a fight fiercer."""
_WEAKEST_ATTACK: Final = 4
_MOST_MONSTERS: Final = 7
_WIDEST_SWEEP: Final = 4
_WILD: Final = 2


def shifted(roster: Roster, attack: int = 0, defense: int = 0) -> Roster:
    return tuple(
        squad._replace(
            monster=squad.monster.but(
                attack=_number(squad.monster.attack + attack),
                defense=_number(squad.monster.defense + defense),
            )
        )
        for squad in roster
    )


def scaled(roster: Roster, factor: float) -> Roster:
    """With so many times the Wounds. A crowd that cannot be made frailer gets smaller."""
    squads = []
    for monster, counts, wounds in roster:
        each = tuple(_number(round(number * factor)) for number in wounds or (monster.wounds,))
        thinned = min(1, factor * max(wounds or (monster.wounds,)) / max(each))
        counts = tuple(count and max(1, round(count * thinned)) for count in counts)
        squads.append(Squad(monster, counts, each))
    return tuple(squads)


def within_reach(roster: Roster, fight: Fight) -> Roster:
    """With Defenses that these heroes mostly hit, and that the clumsiest of them can."""
    heroes, foes = range(len(fight.heroes)), range(len(fight.foes))
    attacks = [[roll_for(fight, Task("attack", hero, foe)) for foe in foes] for hero in heroes]
    wounds = [foe.wounds for foe in fight.foes]

    def misfit(shift: int) -> tuple[float, int]:
        chances = [[_chance(roll, shift) for roll in rolls] for rolls in attacks]
        hits = fmean(fmean(own, wounds) for own in chances)
        clumsy = max(0, _WORST_HITS - min(max(own) for own in chances))
        return max(0, _HITS[0] - hits, hits - _HITS[1]) + 3 * clumsy, abs(shift)

    return shifted(roster, defense=min(range(-6, 9), key=misfit))


class Sizing:
    """One party against the versions of one roster. `pace` is the Wounds that it deals a round.

    `minion` is who may join a monster that stands alone, since one can be stunned or outlasted.
    """

    def __init__(
        self, roster: Roster, fight: Fight, players: int, pace: float, minion: Monster | None
    ) -> None:
        self.roster, self.players, self.pace, self.minion = roster, players, pace, minion
        self.heroes = len(fight.heroes)
        defenses = [roll_for(fight, Task("defend", hero, 0)) for hero in range(self.heroes)]
        rolled_against = fight.cast.foes[0].monster.attack
        self._dodges = cache(lambda attack: [_chance(d, attack - rolled_against) for d in defenses])

    def ladder(self, around: float, steepness: float, finale: bool) -> Ladder[Roster]:
        """Wards and stuns soak up a fight's first blows, so its toll grows faster than its size."""

        def guess(roster: Roster) -> float:
            return float(around * (self._toll(roster) / around) ** steepness)

        return ladder_of(self.roster, self._milder(), self._fiercer(finale), guess)

    def _milder(self) -> Iterator[Roster]:
        roster = self.roster
        for dodges in (0.65, 0.75, 0.85):
            while self._mean_dodge(roster) < dodges and _highest_attack(roster) > _WEAKEST_ATTACK:
                yield (roster := shifted(roster, attack=-1))
            yield (roster := scaled(roster, 0.75))

    def _fiercer(self, finale: bool) -> Iterator[Roster]:
        """Harder blows, and more of them, come first. Only a finale has time for more Wounds."""
        roster, most = self.roster, min(_MOST_MONSTERS, self.heroes + 2 + finale)
        for stage, dodges in enumerate(_DODGES):
            # Only a party that nothing else troubles meets an Attack that someone cannot dodge.
            while self._may_hit_harder(roster, dodges, for_all=stage < 3 or not finale):
                yield (roster := shifted(roster, attack=1))
            if stage >= 2 and not finale:
                continue
            yield (roster := self._with_more_attacks(roster, most))
            if stage == 2:
                yield (roster := self._with_more_attacks(roster, most))
            if stage >= 3:
                yield (roster := _toughened(roster))

    def _may_hit_harder(self, roster: Roster, least_dodge: float, for_all: bool) -> bool:
        harder = shifted(roster, attack=1)
        if for_all and not min(self._dodges(_highest_attack(harder))):
            return False
        return _highest_attack(roster) < MOST and self._mean_dodge(harder) >= least_dodge

    def _with_more_attacks(self, roster: Roster, most: int) -> Roster:
        """The leader sweeps, or sweeps wider, or else one more joins the crowd."""
        first, *others = roster
        leads = first.monster.proper or max(self.roster[0].counts) == 1
        if leads and (reach := _attacks(first)) < min(self.heroes, _WIDEST_SWEEP):
            monster = first.monster
            specials = tuple(dict.fromkeys((*monster.specials, "sweep")))
            numbers = monster.numbers.but(sweep_heroes=reach + 1)
            return first._replace(monster=monster.but(specials=specials, numbers=numbers)), *others
        if sum(map(self._count, roster)) >= most:
            return roster
        for place, squad in enumerate(roster):
            if place >= leads and not squad.monster.proper:
                more = squad._replace(counts=tuple(count + 1 for count in squad.counts))
                return (*roster[:place], more, *roster[place + 1 :])
        return (*roster, self._retinue(first.monster, self.minion)) if self.minion else roster

    def _retinue(self, leader: Monster, minion: Monster) -> Squad:
        """A little weaker than their leader, and good for about two blows."""
        wounds = max(2, round(2 * self.pace / self.heroes))
        attack, defense = _number(leader.attack - 1), _number(leader.defense - 1)
        return Squad(minion.but(attack=attack, defense=defense), wounds=(wounds,))

    def _toll(self, roster: Roster) -> float:
        """The frailest monsters fall first, and each attacks until it does."""
        toll, rounds = 0.0, 0.0
        for squad in sorted(roster, key=self._wounds):
            hits = min(_attacks(squad), self.heroes) * max(0.03, 1 - self._dodge(squad))
            for _ in range(self._count(squad)):
                rounds += self._wounds(squad) / self.pace
                # The heroes go first, so a monster misses half a turn on average.
                toll += hits * (rounds - 0.5 if rounds > 1 else rounds**2 / 2)
        return toll

    def _dodge(self, squad: Squad) -> float:
        wild = _WILD * ("wild-attack" in squad.monster.specials)
        return fmean(self._dodges(squad.monster.attack + wild))

    def _mean_dodge(self, roster: Roster) -> float:
        shares = [self._count(squad) * self._wounds(squad) for squad in roster]
        return fmean([self._dodge(squad) for squad in roster], shares)

    def _count(self, squad: Squad) -> int:
        return for_party(squad.counts, self.players)

    def _wounds(self, squad: Squad) -> int:
        return for_party(squad.wounds or (squad.monster.wounds,), self.players)


def _toughened(roster: Roster) -> Roster:
    """One more Wound each, so that no single blast sweeps a crowd away."""
    return tuple(
        squad._replace(
            wounds=tuple(_number(n + 1) for n in squad.wounds or (squad.monster.wounds,))
        )
        for squad in roster
    )


def _attacks(squad: Squad) -> int:
    monster = squad.monster
    return monster.numbers.sweep_heroes if "sweep" in monster.specials else 1


def _highest_attack(roster: Sequence[Squad]) -> int:
    return max(squad.monster.attack for squad in roster)


def _chance(roll: Roll, harder: int) -> float:
    return pools.chance_of(
        Roll("", roll.dice, roll.bands, roll.keep, modifier=roll.modifier - harder)
    )


def _number(number: int) -> int:
    return max(1, min(MOST, number))
