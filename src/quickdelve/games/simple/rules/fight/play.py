"""One step of a fight, as a working copy that the rules change and then freeze again."""

from typing import Literal

from quickdelve.engine import Event, Reason, Stepped
from quickdelve.games.simple.rules.fight.combatants import NOBODY, Ability, Boon
from quickdelve.games.simple.rules.fight.pools import goes_into
from quickdelve.games.simple.rules.fight.state import (
    KNOCKED_OUT,
    Fight,
    FoeNow,
    HeroNow,
    held_by,
    standing,
)


class Play:
    __slots__ = (*Fight._fields, "events")

    def __init__(self, fight: Fight) -> None:
        self.cast = fight.cast
        self.heroes = list(fight.heroes)
        self.foes = list(fight.foes)
        self.todo = fight.todo
        self.to_act = fight.to_act
        self.to_move = fight.to_move
        self.next_target = fight.next_target
        self.spent = fight.spent
        self.first_round = fight.first_round
        self.ambushed = fight.ambushed
        self.outcome: Literal["", "won", "lost"] = fight.outcome
        self.bursting = fight.bursting
        self.opener = fight.opener
        self.events: list[Event] = []

    def frozen(self) -> Stepped[Fight]:
        """Whatever no longer matters is cleared, so that equal positions are equal."""
        foes = tuple(self.foes)
        if self.outcome:
            heroes = tuple(HeroNow(hero.wounds) for hero in self.heroes)
            over = Fight(self.cast, heroes, foes, spent=self.spent, outcome=self.outcome)
            return over, tuple(self.events)
        target = self.next_target
        while not self.heroes[target].wounds:
            target = (target + 1) % len(self.heroes)
        fight = Fight(
            self.cast,
            tuple(self.heroes),
            foes,
            self.todo,
            self.to_act,
            self.to_move,
            target,
            self.spent,
            self.first_round,
            self.ambushed,
            bursting=self.bursting,
            opener=self.opener,
        )
        return fight, tuple(self.events)

    def hero_does(
        self, kind: str, hero: int, foe: int = NOBODY, using: str = "", amount: int = 0
    ) -> None:
        target = "" if foe == NOBODY else self.cast.foes[foe].id
        self.events.append(Event(kind, self.cast.heroes[hero].id, target, using, amount))

    def foe_does(self, kind: str, foe: int, hero: int = NOBODY, amount: int = 0) -> None:
        target = "" if hero == NOBODY else self.cast.heroes[hero].id
        self.events.append(Event(kind, self.cast.foes[foe].id, target, "", amount))

    def between_friends(self, kind: str, hero: int, friend: int, using: str = "") -> None:
        heroes = self.cast.heroes
        self.events.append(Event(kind, heroes[hero].id, heroes[friend].id, using))

    def take_out(self, foe: int, won_over: bool = False) -> None:
        self.foes[foe] = FoeNow(0, swayed=self.foes[foe].swayed, won_over=won_over)
        self.to_move = tuple([other for other in self.to_move if other != foe])
        self.bursting = tuple([other for other in self.bursting if other != foe])
        self.todo = tuple([task for task in self.todo if task.foe != foe])
        if (held := held_by(self, foe)) != NOBODY:
            self.free(held, "released")
        if not standing(self.foes):
            self.outcome = self.outcome or "won"

    def wound_hero(self, hero: int, wounds: int) -> bool:
        """Whether any Wound got past their ward."""
        now = self.heroes[hero]
        if stopped := min(now.ward, wounds):
            self.hero_does("warded", hero)
            now, wounds = now._replace(ward=now.ward - stopped), wounds - stopped
        if now.wounds > wounds:
            self.heroes[hero] = HeroNow(now.wounds - wounds, *now[1:])
        else:
            self.hero_does("knocked-out", hero)
            self.knock_out(hero)
        return wounds > 0

    def knock_out(self, hero: int) -> None:
        self.heroes[hero] = KNOCKED_OUT
        self.todo = tuple([task for task in self.todo if hero not in (task.hero, task.other)])
        if self.heroes.count(KNOCKED_OUT) == len(self.heroes):
            self.outcome = self.outcome or "lost"

    def raise_attack(self, term: Reason) -> None:
        """For every defense of this monster's turn."""
        self.todo = tuple(
            due._replace(raised=(*due.raised, term)) if due.kind == "defend" else due
            for due in self.todo
        )

    def free(self, hero: int, how: str) -> None:
        self.hero_does(how, hero, self.heroes[hero].held_by)
        self.heroes[hero] = self.heroes[hero]._replace(held_by=NOBODY)

    def give(self, hero: int, boon: Boon) -> None:
        now = self.heroes[hero]
        self.heroes[hero] = now._replace(boons=with_boon(now.boons, boon))

    def spend(self, ability: Ability) -> None:
        if ability.uses:
            self.spent = tuple(sorted((*self.spent, ability.key)))

    def use_up_boons(self, hero: int, kinds: tuple[str, ...]) -> None:
        """Those that were for the next roll, now that it is made."""
        now = self.heroes[hero]
        if now.boons:
            left = (b for b in now.boons if b.duration != "next-roll" or not goes_into(b, kinds))
            self.heroes[hero] = now._replace(boons=tuple(left))


def with_boon(boons: tuple[Boon, ...], boon: Boon) -> tuple[Boon, ...]:
    """The same boon from the same source does not stack."""
    return tuple(sorted({*boons, boon}))
