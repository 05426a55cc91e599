"""Milder and fiercer versions of a fight's foes, and a rule of thumb for what each costs."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from math import exp
from statistics import fmean
from typing import Final, TypeAlias

from quickdelve.games.rocket.rules.abilities import ready
from quickdelve.games.rocket.rules.encounter import Encounter
from quickdelve.games.rocket.rules.fighters import Fighter, Sheet
from quickdelve.games.rocket.rules.roll import number_needed
from quickdelve.kit.tuning.ladder import Ladder, ladder_of

Roster: TypeAlias = tuple[Sheet, ...]

_MOST_FOES: Final = 6
_MOST_CHANGE: Final = 3
"""To a foe's Fight or HP. Any more, and it would be another monster."""
_MOST_SAVE: Final = 2
_TOP_FIGHT: Final = 7
_SPELL_POINTS: Final = 3


class Sizing:
    """One party against the versions of one roster. Every kind of foe stays, and so does its order.

    `guard` is who joins a foe that stands alone, since nothing else will trouble several wizards.
    """

    def __init__(self, party: Encounter, foes: Roster, guard: Sheet | None, last: bool) -> None:
        self.foes, self.guard = foes, guard
        heroes = party.heroes
        self.front = sorted((hero.fight for hero in heroes), reverse=True)[: 3 if last else 2]
        self.spells = sum(_spells(hero, last) for hero in heroes)
        self.arrows = sum(shoots(hero) for hero in heroes)
        self.bosses_resist = party.book.rules.charm == "not-bosses"
        self.charms = last and self.spells > 0 and not self.bosses_resist

    def ladder(self) -> Ladder[Roster]:
        return ladder_of(self.foes, self._milder(), self._fiercer(), self.toll)

    def _milder(self) -> Iterator[Roster]:
        foes = self.foes
        feeblest = -1 if self.front[0] < 2 else 0
        # The scene speaks of a crowd in the plural, so two of it stay.
        while sum(foe.name == foes[-1].name for foe in foes) > 2:
            yield (foes := foes[:-1])
        for step in range(1, _MOST_CHANGE + 1):
            for place, foe in enumerate(foes):
                if foe.fight > (0 if foe.hp > 1 else feeblest):
                    yield (foes := _changed(foes, place, "wounded", fight=-1))
                if step > (not foe.leader) and foe.hp > 1 + (step < _MOST_CHANGE):
                    yield (foes := _changed(foes, place, "wounded", hp=-1))

    def _fiercer(self) -> Iterator[Roster]:
        """More foes come before better ones, so that most keep their published numbers."""
        foes = self.foes
        ranged = self.spells + self.arrows / 2
        for step in range(1, _MOST_CHANGE + 1):
            for _ in range(1 + (step == 1 or ranged >= 4)):
                yield (foes := self._with_one_more(foes, step))
            for foes in _each(foes, self._may_fight_better, fight=1):  # noqa: B020
                yield foes
            if foes[0].leader or len(self.foes) == 1:
                yield (foes := _changed(foes, 0, "veteran", hp=1))
            if ranged >= 2:
                for foes in _each(foes, lambda foe: foe.save < _MOST_SAVE, save=1):  # noqa: B020
                    yield foes
            elif self.charms and step > 1:
                # A charmed boss wins the fight for the party, and the better the more fierce it is.
                yield (foes := _changed(foes, 0, "veteran", save=foes[0].save < _MOST_SAVE))
            if step > 1:
                for foes in _each(foes, lambda foe: foe.hp <= _MOST_CHANGE, hp=1):  # noqa: B020
                    yield foes
        if self.guard and len(self.foes) == 1:
            yield from self._with_picked_guards(foes, self.guard.fight + _MOST_CHANGE)

    def _with_picked_guards(self, foes: Roster, best: int) -> Iterator[Roster]:
        """Legends can outlast any lone monster that is still itself."""
        for _ in range(_MOST_FOES):
            for place, foe in enumerate(foes[1:], 1):
                if foe.fight < best and self._may_fight_better(foe):
                    yield (foes := _changed(foes, place, "veteran", fight=1))
            yield (foes := self._with_one_more(foes, _MOST_CHANGE))

    def _may_fight_better(self, foe: Sheet) -> bool:
        """Beyond this only a 1 hits it anyway."""
        return foe.fight < min(_TOP_FIGHT, self.front[0] + 2)

    def _with_one_more(self, foes: Roster, step: int) -> Roster:
        """Never another caster: a volley of spells could end a fight before the first choice."""
        plain = [foe for foe in foes[1:] if not (foe.proper or foe.leader or foe.spell)]
        if len(foes) >= _MOST_FOES:
            return foes
        if plain:
            return (*foes, plain[-1])
        if self.guard and (self.spells >= 2 or step == _MOST_CHANGE):
            return (*foes, self.guard)
        return foes

    def toll(self, foes: Roster) -> float:
        """What melee would cost, less what spells and arrows spare. They go for the worst first."""
        threats = [foe.hp * self._wounds_for_one(foe) for foe in foes]
        lands = fmean([1 - number_needed(foe.save, 0) / 6 for foe in foes], threats)
        charms, blows = self.spells * lands, self.arrows * lands
        outlasts = _at_most(charms)
        toll = 0.0
        for foe in sorted(foes, key=lambda foe: -foe.hp * self._wounds_for_one(foe)):
            if self.bosses_resist and "boss" in foe.tags:
                stands, blows = 1.0, blows + charms * 0.7
            else:
                stands = next(outlasts)
            hp = foe.hp * exp(-blows / sum(other.hp for other in foes))
            toll += (0.05 + 0.95 * stands) * hp * self._wounds_for_one(foe)
        return toll

    def _wounds_for_one(self, foe: Sheet) -> float:
        needed = fmean(number_needed(fight, foe.fight) for fight in self.front)
        return (6 - needed) / needed


def _spells(hero: Fighter, last: bool) -> float:
    """How many a caster can pay for. The pool is kept for the last fight."""
    return hero.casts * (2.5 + hero.pool * last) / _SPELL_POINTS


def shoots(hero: Fighter) -> bool:
    effects = (effect for _, power in ready(hero, "action") for effect in power.effects)
    return any(effect.harmful and effect.save and not effect.only for effect in effects)


def _at_most(mean: float) -> Iterator[float]:
    """The chances that no more than 0, 1, 2… spells land, by Poisson's law."""
    chance = total = exp(-mean)
    for landed in count(1):
        yield total
        chance *= mean / landed
        total += chance


def _each(foes: Roster, may: Callable[[Sheet], bool], **more: int) -> Iterator[Roster]:
    """One foe after another is made a veteran."""
    for place in range(len(foes)):
        if may(foes[place]):
            yield (foes := _changed(foes, place, "veteran", **more))


def _changed(
    foes: Sequence[Sheet], place: int, rank: str, fight: int = 0, hp: int = 0, save: int = 0
) -> Roster:
    foe = foes[place]
    foe = foe._replace(rank=rank, fight=foe.fight + fight, hp=foe.hp + hp, save=foe.save + save)
    return (*foes[:place], foe, *foes[place + 1 :])
