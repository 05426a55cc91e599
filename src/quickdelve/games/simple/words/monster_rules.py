"""What a monster's card says besides its numbers: for badges, cards and the rules page."""

from quickdelve.games.simple.rules.fight.combatants import Foe
from quickdelve.games.simple.rules.fight.second_phase import changed
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.schema.monsters import Monster
from quickdelve.games.simple.schema.soft_spots import TOUCHED_BY
from quickdelve.games.simple.words.display_names import hearts
from quickdelve.games.simple.words.rulebook import changes, special
from quickdelve.kit.views import Badge


def special_badges(monster: Monster, rules: HouseRules | None = None) -> tuple[Badge, ...]:
    texts = (special(id, monster.numbers, rules) for id in monster.specials)
    return tuple(Badge(text.picture, text.name, text.short) for text in texts)


def card_lines(monster: Monster, rules: HouseRules | None = None) -> list[tuple[str, str]]:
    """Each line's name and words."""
    with_ideas = rules is None or rules.ideas == "on"
    lines = [("Soft spot", _soft_spot(monster))] * with_ideas
    lines += [(badge.label, badge.meaning) for badge in special_badges(monster, rules)]
    if phase := monster.second_phase:
        later = changed(Foe("", monster)).monster
        numbers = filter(
            None, (hearts(later.wounds), changes(attack=phase.attack, defense=phase.defense))
        )
        said = [f"At 0 it takes a turn at once, with {', '.join(numbers)}."]
        said += [f"{_soft_spot(later)}"] * (with_ideas and later.weakness != monster.weakness)
        gained = monster.but(specials=tuple(s for s in phase.specials if s not in monster.specials))
        said += [badge.meaning for badge in special_badges(gained, rules)]
        lines.append((f"Second phase: {phase.name.rstrip('.?!')}", " ".join(said)))
    if monster.versions:
        versions = (
            f"{one.level}: {one.attack}·{one.defense}·{one.wounds}"
            + "".join(f", {id.replace('-', ' ')}" for id in one.specials)
            for one in monster.versions
        )
        lines.append(("From level", "; ".join(versions) + "."))
    return lines


def _soft_spot(monster: Monster) -> str:
    return f"{monster.weakness.title()}: {TOUCHED_BY[monster.weakness].title()} takes one more."
