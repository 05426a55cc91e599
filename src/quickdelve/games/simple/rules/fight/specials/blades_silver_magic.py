"""Resists blades, weak to silver and needs magic: the specials that mind what hits them."""

from collections.abc import Collection, Sequence

from quickdelve.games.simple.rules.fight.combatants import Boon
from quickdelve.games.simple.rules.fight.state import Position, boons_on, granted
from quickdelve.games.simple.schema.heroes import Weapon
from quickdelve.games.simple.schema.monsters import Monster


def defense_changes(monster: Monster, weapon: Weapon, boons: Sequence[Boon]) -> dict[str, int]:
    """What each of its specials adds to its Defense against this weapon."""
    changes: dict[str, int] = {}
    if not monster.specials:
        return changes
    tags = (*weapon.tags, *granted(boons, "tag"))
    resists = "resists-blades" in monster.specials and ("slashing" in tags or "piercing" in tags)
    if resists and "resists-blades" not in granted(boons, "ignore"):
        changes["resists-blades"] = monster.numbers.blade_bonus
    if "weak-to-silver" in monster.specials and "silver" in tags:
        changes["weak-to-silver"] = -monster.numbers.silver_penalty
    return changes


def can_harm(fight: Position, hero: int, foe: int, tags: Collection[str]) -> bool:
    if "needs-magic" not in fight.cast.foes[foe].monster.specials or "magic" in tags:
        return True
    boons = boons_on(fight, hero, foe)
    return "magic" in granted(boons, "tag") or "needs-magic" in granted(boons, "ignore")
