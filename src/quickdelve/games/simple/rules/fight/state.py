"""A position in a fight. Heroes and monsters are known by their places in the cast."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple, Protocol

from quickdelve.engine import Reason
from quickdelve.games.simple.rules.fight.combatants import NOBODY, Ability, Boon, Cast


class HeroNow(NamedTuple):
    """`dazed` is the die that comes off their next defense; `ward` stops that many Wounds."""

    wounds: int
    hidden: bool = False
    dazed: int = 0
    held_by: int = NOBODY
    ward: int = 0
    boons: tuple[Boon, ...] = ()


class FoeNow(NamedTuple):
    """`rallied` is the die added to its next Attack; `aim` is the GM's pick of its next target.

    `swayed` counts the lost hearts that went to ideas. `heard` are the ideas that it has seen.
    """

    wounds: int
    rallied: int = 0
    stunned: bool = False
    aim: int = NOBODY
    boons: tuple[Boon, ...] = ()
    swayed: int = 0
    heard: tuple[str, ...] = ()
    won_over: bool = False


KNOCKED_OUT: Final = HeroNow(0)


class Task(NamedTuple):
    """A roll or a question that is due.

    `other` is the friend concerned. The monsters' dice leave their results in the task that they
    bear on: `raised` adds to the number to reach, each term under the kind of the task that rolled
    it, and `daze` comes off the hero's total.
    """

    kind: str
    hero: int = NOBODY
    foe: int = NOBODY
    using: str = ""
    other: int = NOBODY
    raised: tuple[Reason, ...] = ()
    daze: int = 0


class Fight(NamedTuple):
    """`to_act` and `to_move` are the heroes and monsters still to go this round.

    `bursting` are monsters whose second phase has just begun, and who take a turn at once.
    `opener` is the hero who is asked first in each round.
    """

    cast: Cast
    heroes: tuple[HeroNow, ...]
    foes: tuple[FoeNow, ...]
    todo: tuple[Task, ...] = ()
    to_act: tuple[int, ...] = ()
    to_move: tuple[int, ...] = ()
    next_target: int = 0
    spent: tuple[str, ...] = ()
    first_round: bool = False
    ambushed: bool = False
    outcome: Literal["", "won", "lost"] = ""
    bursting: tuple[int, ...] = ()
    opener: int = 0


class Position(Protocol):
    """A fight, or one that is halfway through a step."""

    @property
    def cast(self) -> Cast: ...
    @property
    def heroes(self) -> Sequence[HeroNow]: ...
    @property
    def foes(self) -> Sequence[FoeNow]: ...
    @property
    def spent(self) -> tuple[str, ...]: ...
    @property
    def first_round(self) -> bool: ...


def muster(cast: Cast) -> Fight:
    """Everyone in their places, before anything has happened."""
    heroes = tuple(HeroNow(hero.wounds) for hero in cast.heroes)
    return Fight(cast, heroes, tuple(FoeNow(foe.monster.wounds) for foe in cast.foes))


def next_up(fight: Fight) -> int:
    """Whose turn would come once the present move is made."""
    waiting = fight.to_act if fight.todo else fight.to_act[1:]
    return waiting[0] if waiting else fight.opener


def lurking(fight: Fight) -> bool:
    """Whether the monsters lie in ambush, and the roll to spot them is still to come."""
    return any(task.kind == "spot" for task in fight.todo)


def standing(side: Sequence[HeroNow] | Sequence[FoeNow]) -> list[int]:
    return [place for place, who in enumerate(side) if who[0]]


def twins(fight: Position) -> list[int]:
    """Monsters just like the one before them, of which the same things must be true."""
    foes, now = fight.cast.foes, fight.foes
    holders = [hero.held_by for hero in fight.heroes]
    return [
        foe
        for foe in range(1, len(foes))
        if now[foe] == now[foe - 1]
        and foes[foe][1:] == foes[foe - 1][1:]
        and not (foe in holders or foe - 1 in holders)
    ]


def held_by(fight: Position, foe: int) -> int:
    """The hero whom this monster holds, if any."""
    for place, hero in enumerate(fight.heroes):
        if hero.held_by == foe:
            return place
    return NOBODY


def has_uses(fight: Position, ability: Ability) -> bool:
    return not ability.uses or fight.spent.count(ability.key) < ability.uses


def slip_of(fight: Position, hero: int) -> Ability | None:
    for slip in fight.cast.abilities[hero].get("slip", ()):
        if has_uses(fight, slip):
            return slip
    return None


def is_met(condition: str | None, fight: Position, hero: int, foe: int = NOBODY) -> bool:
    """Whether an effect's `when` is true now. A strong hit is known only once it is rolled."""
    now = fight.heroes[hero]
    match condition:
        case None | "":
            return True
        case "first-round":
            return fight.first_round
        case "hurt":
            return now.wounds < fight.cast.most_wounds[hero]
        case "last-wound":
            return now.wounds == 1
        case "hidden":
            return now.hidden
        case "outnumbered":
            return len(standing(fight.foes)) > len(standing(fight.heroes))
    if foe == NOBODY:
        return False
    monster = fight.cast.foes[foe].monster
    if condition in ("foe-hurt", "foe-unhurt"):
        return (fight.foes[foe].wounds < monster.wounds) == (condition == "foe-hurt")
    return monster.rank != "minion" if condition == "foe-big" else monster.family == condition


def boons_on(fight: Position, hero: int, foe: int = NOBODY, strong: bool = False) -> Sequence[Boon]:
    """Everything that works on this hero now, against this monster."""
    passing, always = fight.heroes[hero].boons, fight.cast.standing_boons[hero]
    if not fight.cast.has_boons_that_depend[hero]:
        return always + passing
    all_stand = KNOCKED_OUT not in fight.heroes
    return [
        boon
        for boon in (*always, *passing)
        if (all_stand or not boon.owners or any(fight.heroes[who].wounds for who in boon.owners))
        and (
            not boon.when
            or (strong if boon.when == "strong-hit" else is_met(boon.when, fight, hero, foe))
        )
    ]


def granted(boons: Sequence[Boon], change: str) -> list[str]:
    """The tags that these boons give, or the specials that they ignore."""
    return [word for boon in boons if boon.change == change for word in boon.words]
