"""The texts in rulebook.toml, with their numbers taken from the rules and the pack."""

from functools import lru_cache
from pathlib import Path
from typing import Final

from quickdelve.art.labels import signed
from quickdelve.games.simple.rules import levelling_up
from quickdelve.games.simple.rules.epithets import EPITHETS
from quickdelve.games.simple.rules.fight import ideas, pools
from quickdelve.games.simple.rules.fight.combatants import HELP_DIE
from quickdelve.games.simple.rules.fight.opposed_rolls import opposed_pool
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.schema import bundled, traits
from quickdelve.games.simple.schema.effects import STRONG_HIT
from quickdelve.games.simple.schema.heroes import Treasure
from quickdelve.games.simple.schema.monsters import Special, SpecialNumbers
from quickdelve.games.simple.schema.soft_spots import IDEA_SKILLS, TOUCHED_BY
from quickdelve.games.simple.words.display_names import hearts
from quickdelve.kit.rulebook import Rulebook, RuleText
from quickdelve.story.narration import listed

_BOOK: Final = Path(__file__).with_suffix(".toml")


@lru_cache(maxsize=16)
def rulebook(rules: HouseRules | None = None) -> Rulebook:
    rules = rules or HouseRules()
    slow = (
        f"Levels {_and(levelling_up.SLOW_TALENT_LEVELS)} bring a bigger talent die or a new talent"
    )
    presents = (one for one in bundled().all(Treasure) if one.present)
    numbers = {
        **_of_specials(SpecialNumbers()),
        "difficulties": ", ".join(f"**{n}** {word}" for word, n in traits.DIFFICULTIES.items()),
        "untrained": traits.UNTRAINED,
        "trained": traits.TRAINED,
        "biggest_die": traits.BIGGEST_DIE,
        "top_level": traits.TOP_LEVEL,
        "stat_levels": _and(levelling_up.STAT_LEVELS),
        "new_talents": slow if rules.advancement == "slow" else "Each level also brings a talent",
        "presents": ", ".join(f"{_gift(one)} at level {one.level}" for one in presents),
        "hero_hearts": f"{rules.hero_wounds} heart" + "s" * (rules.hero_wounds > 1),
        "or_call_out": ", or call out an idea" * (rules.ideas == "on"),
        "strong_hit": STRONG_HIT,
        "help_die": HELP_DIE,
        "hidden_die": pools.HIDDEN_DIE,
        "to_hide": pools.TO_HIDE,
        "to_spot": pools.TO_SPOT,
        "opposed_dice": ", ".join(f"**{n}** {opposed_dice(n)}" for n in range(5, 14)),
        "easiest": ideas.EASIEST,
        "hardest": ideas.HARDEST,
        "heard_before": ideas.HEARD_BEFORE,
        "stronger_at": ideas.STRONGER_AT,
        "idea_table": " ".join(map(_idea, IDEA_SKILLS)),
        "epithets": ". ".join(
            f"**{word.title()}:** {changes(**change._asdict())}"
            for word, change in EPITHETS.items()
            if any(change)
        ),
    }
    return Rulebook(_BOOK, dict(rules), numbers)


@lru_cache(maxsize=512)
def special(id: Special, numbers: SpecialNumbers, rules: HouseRules | None = None) -> RuleText:
    """With one monster's own numbers."""
    return rulebook(rules).rule(id, **_of_specials(numbers))


def opposed_dice(number: int) -> str:
    roll = opposed_pool("", "", number)
    small, large = roll.dice
    dice = f"2d{small}" if small == large else f"d{small}+d{large}"
    return dice + signed(roll.modifier) * (roll.modifier != 0)


def changes(**amounts: int) -> str:
    """
    >>> changes(attack=1, defense=0, wounds=-2)
    '+1 Attack, −2 Wounds'
    """
    return ", ".join(f"{signed(n)} {name.title()}" for name, n in amounts.items() if n)


def _of_specials(numbers: SpecialNumbers) -> dict[str, object]:
    return dict(numbers) | {
        "squeezed": hearts(numbers.squeeze_wounds),
        "regained": hearts(numbers.regeneration),
        "heavy": hearts(numbers.heavy_wounds),
    }


def _idea(idea: str) -> str:
    skills = ", ".join(traits.SKILLS[skill].name for skill in IDEA_SKILLS[idea])
    spots = listed([spot for spot, touching in TOUCHED_BY.items() if touching == idea])
    return f"**{idea.title()}** ({skills}) touches the {spots}."


def _gift(present: Treasure) -> str:
    effect = present.effects[0]
    return f"a {effect.die}" if effect.die else signed(effect.amount)


def _and(levels: tuple[int, ...]) -> str:
    return listed([str(level) for level in levels])
