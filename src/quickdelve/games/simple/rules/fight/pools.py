"""The roll: a stat die, a skill die and any others. Add the two highest, and meet the target."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any, Final, NamedTuple, TypeAlias

from quickdelve.engine import Band, Reason, Roll
from quickdelve.games.simple.rules.fight.combatants import NOBODY, Boon
from quickdelve.games.simple.rules.fight.specials.blades_silver_magic import (
    can_harm,
    defense_changes,
)
from quickdelve.games.simple.rules.fight.state import Position, Task, boons_on, granted
from quickdelve.games.simple.rules.hero import Hero
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.schema.effects import STRONG_HIT
from quickdelve.games.simple.schema.heroes import Weapon
from quickdelve.games.simple.schema.soft_spots import IDEA_SKILLS
from quickdelve.games.simple.schema.traits import ARMOR_DICE, IDEA_ROLL

SUCCESS: Final = "success"
FAILURE: Final = "failure"
STRONG: Final = "strong"
GRABBED: Final = "grabbed"

HIDDEN_DIE: Final = 6
TO_HIDE: Final = 7
TO_SPOT: Final = 7
OPPOSED: Final = "opposed"
"""In a task's `raised`: how far the monster's own roll was from its static number."""
SPELL: Final = Weapon(name="spell", picture="🪄", kind="spell")

Terms: TypeAlias = tuple[Reason, ...]

# Parts a hero's own terms from those of the number to reach, in a roll's reasons.
_AGAINST = Reason("against")


class Pool(NamedTuple):
    """A hero's roll, term by term. A die's `amount` is its number of sides."""

    dice: Terms
    bonuses: Terms
    against: Terms

    @property
    def target(self) -> int:
        return sum(term.amount for term in self.against)


def pool_of(roll: Roll) -> Pool | None:
    """The terms of a hero's roll. The monsters' dice have none."""
    if _AGAINST not in roll.reasons:
        return None
    dice, split = len(roll.dice), roll.reasons.index(_AGAINST)
    return Pool(roll.reasons[:dice], roll.reasons[dice:split], roll.reasons[split + 1 :])


def chance_of(roll: Roll) -> float:
    return _chance_of(roll[1:5])


@lru_cache(maxsize=8192)
def _chance_of(dice_and_bands: tuple[Any, ...]) -> float:
    """Who rolls, and why, makes no difference."""
    return float(Roll("", *dice_and_bands).chance(SUCCESS, STRONG))


def kinds_of(purpose: str, using: str = "") -> tuple[str, ...]:
    """What a roll counts as, for the effects that name `rolls`. `using` is a check's skill."""
    if purpose in ("attack", "defend"):
        return (purpose,)
    if purpose == "escape":
        return ("check", "escape", "athletics")
    if purpose in IDEA_SKILLS:
        return ("check", IDEA_ROLL, using)
    return ("check", {"hide": "stealth", "spot": "perception"}.get(purpose, using))


def goes_into(boon: Boon, kinds: Collection[str]) -> bool:
    if boon.change in ("damage", "tag"):
        return "attack" in kinds
    return not boon.rolls or any(kind in boon.rolls for kind in kinds)


def attack(fight: Position, task: Task, weapon: Weapon) -> Roll:
    hero, foe = fight.cast.heroes[task.hero], fight.cast.foes[task.foe]
    boons = boons_on(fight, task.hero, task.foe)
    dice = _weapon_dice(hero, weapon, fight.cast.rules)
    if fight.heroes[task.hero].hidden:
        dice += (Reason("Hidden", HIDDEN_DIE),)
    specials = map(Reason._make, defense_changes(foe.monster, weapon, boons).items())
    against = to_reach("Defense", foe.monster.defense, (*specials, *task.raised))
    against += _changes(fight, task.foe, "foe-defense", boons)
    pool = _with_boons(dice, (), against, boons, ("attack",))
    strong = not task.using and fight.cast.minds_strong_hits[task.hero]
    return _roll("attack", hero.id, foe.id, task.using, pool, STRONG_HIT if strong else 0)


def defense(fight: Position, task: Task) -> Roll:
    hero, foe = fight.cast.heroes[task.hero], fight.cast.foes[task.foe]
    boons = boons_on(fight, task.hero, task.foe)
    dice = (_might_or_agility(hero), Reason("Armor", ARMOR_DICE[hero.armor]))
    bonuses: Terms = (Reason("Shield", 1),) if hero.shield else ()
    if task.daze:
        bonuses += (Reason("Dazed", -task.daze),)
    raised = task.raised
    if raised and "wild-attack" in granted(boons, "ignore"):
        raised = tuple(term for term in raised if term.label != "wild-attack")
    against = to_reach("Attack", foe.monster.attack, raised)
    against += _changes(fight, task.foe, "foe-attack", boons)
    pool = _with_boons(dice, bonuses, against, boons, ("defend",))
    grabs = may_grab(fight, task, boons)
    return _roll("defend", hero.id, foe.id, "", pool, 0, grabs * foe.monster.numbers.grab_margin)


def escape(fight: Position, hero: int, held: int) -> Roll:
    who, holder = fight.cast.heroes[hero], fight.heroes[held].held_by
    dice = (_might_or_agility(who), Reason("Athletics", who.skill("athletics")))
    against = (Reason("Grab", fight.cast.foes[holder].monster.numbers.escape_difficulty),)
    pool = _with_boons(dice, (), against, boons_on(fight, hero, holder), kinds_of("escape"))
    return _roll("escape", who.id, fight.cast.heroes[held].id, "", pool)


def check(
    fight: Position,
    hero: int,
    skill: str,
    difficulty: int,
    stat: str = "",
    purpose: str = "check",
    raised: Terms = (),
    foe: int = NOBODY,
) -> Roll:
    """The stat and skill that fit, against a Difficulty. An idea is aimed at a `foe`."""
    who = fight.cast.heroes[hero]
    about = who.about(skill)
    stat = stat or about.stat
    dice = (stat_name(stat, fight.cast.rules), who.stat(stat)), (about.name, who.skill(skill))
    target, boons = "" if foe == NOBODY else fight.cast.foes[foe].id, boons_on(fight, hero, foe)
    return _check(purpose, who.id, target, skill, dice, difficulty, raised, tuple(boons))


@lru_cache(maxsize=16_384)  # A suggestion weighs dozens of these, and most come up again.
def _check(
    purpose: str,
    actor: str,
    target: str,
    skill: str,
    dice: tuple[tuple[str, int], ...],
    difficulty: int,
    raised: Terms,
    boons: tuple[Boon, ...],
) -> Roll:
    against, kinds = to_reach("Difficulty", difficulty, raised), kinds_of(purpose, skill)
    pool = _with_boons(tuple(map(Reason._make, dice)), (), against, boons, kinds)
    return _roll(purpose, actor, target, skill, pool)


def to_reach(name: str, number: int, raised: Terms) -> Terms:
    """The number and its changes, as a result explains them. A monster's own roll stands for it."""
    base = Reason(name, number)
    changes = []
    for cause, amount in raised:
        if cause == OPPOSED:
            base = Reason("its roll of", number + amount)
        else:
            changes.append(Reason(cause.replace("-", " ").capitalize(), amount))
    return (base, *changes)


def stat_name(stat: str, rules: HouseRules) -> str:
    return rules.fourth_stat if stat == "willpower" else stat.title()


def best_weapon(fight: Position, hero: int, foe: int) -> Weapon:
    who = fight.cast.heroes[hero]
    if len(who.weapons) == 1:
        return who.weapons[0]
    monster, boons = fight.cast.foes[foe].monster, boons_on(fight, hero, foe)

    def merit(weapon: Weapon) -> tuple[bool, float]:
        average = sum(die.amount for die in _weapon_dice(who, weapon, fight.cast.rules)) / 2
        to_hit = sum(defense_changes(monster, weapon, boons).values())
        return can_harm(fight, hero, foe, tags_of(weapon)), average - to_hit

    return max(who.weapons, key=merit)


def tags_of(weapon: Weapon) -> tuple[str, ...]:
    return (*weapon.tags, "magic") if weapon.kind == "spell" else weapon.tags


def weapon_harms(fight: Position, hero: int, foe: int) -> bool:
    if "needs-magic" not in fight.cast.foes[foe].monster.specials:
        return True
    return can_harm(fight, hero, foe, tags_of(best_weapon(fight, hero, foe)))


def _might_or_agility(hero: Hero) -> Reason:
    """The better die, unless the player says otherwise."""
    stat = hero.favors or max("might", "agility", key=hero.stat)
    return Reason(stat.title(), hero.stat(stat))


def _weapon_dice(hero: Hero, weapon: Weapon, rules: HouseRules) -> Terms:
    if weapon.kind == "spell":
        return Reason("Intellect", hero.stat("intellect")), Reason("Arcana", hero.skill("arcana"))
    skill = "weapon" if rules.weapon_skill == "one" else weapon.kind
    return _might_or_agility(hero), Reason(skill.title(), hero.skill(skill))


def _changes(fight: Position, foe: int, change: str, boons: Sequence[Boon]) -> Terms:
    working = (*fight.foes[foe].boons, *boons)
    return tuple([Reason(boon.source, boon.amount) for boon in working if boon.change == change])


def may_grab(fight: Position, task: Task, boons: Sequence[Boon]) -> bool:
    """A monster that already holds someone, or hits a hero already held, only wounds."""
    return (
        "grab" in fight.cast.foes[task.foe].monster.specials
        and fight.heroes[task.hero].held_by == NOBODY
        and all(hero.held_by != task.foe for hero in fight.heroes)
        and "grab" not in granted(boons, "ignore")
    )


def _with_boons(
    dice: Terms, bonuses: Terms, against: Terms, boons: Sequence[Boon], kinds: Collection[str]
) -> Pool:
    for boon in boons:
        if boon.change == "die" and goes_into(boon, kinds):
            dice += (Reason(boon.source, boon.amount),)
        elif boon.change == "bonus" and goes_into(boon, kinds):
            bonuses += (Reason(boon.source, boon.amount),)
    return Pool(dice, bonuses, against)


def _roll(
    purpose: str,
    actor: str,
    target: str,
    using: str,
    pool: Pool,
    strong_by: int = 0,
    grabbed_by: int = 0,
) -> Roll:
    number = pool.target
    bands = [Band(number - 1, FAILURE), Band(number + max(0, strong_by - 1), SUCCESS)]
    if strong_by:
        bands.append(Band(number + strong_by, STRONG))
    if grabbed_by:
        bands.insert(0, Band(number - grabbed_by, GRABBED))
    dice = tuple(die.amount for die in pool.dice)
    modifier = sum(bonus.amount for bonus in pool.bonuses)
    reasons = (*pool.dice, *pool.bonuses, _AGAINST, *pool.against)
    return Roll(purpose, dice, tuple(bands), 2, modifier, actor, target, using, reasons)
