"""The family game on paper: its cards and its pocketmod."""

from typing import Any, get_args

from quickdelve.games.simple.print import heroes
from quickdelve.games.simple.print.heroes import exactly
from quickdelve.games.simple.rules import levelling_up
from quickdelve.games.simple.rules.fight.opposed_rolls import opposed_pool
from quickdelve.games.simple.rules.hero import Hero, new_hero, skills_under, starting_talents
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.schema import traits
from quickdelve.games.simple.schema.effects import STRONG_HIT
from quickdelve.games.simple.schema.heroes import HeroClass, Race
from quickdelve.games.simple.schema.monsters import Monster, Special, SpecialNumbers
from quickdelve.games.simple.words.display_names import hearts
from quickdelve.kit.edition import Edition
from quickdelve.press.views import Card, Rule, Stat
from quickdelve.story.narration import raised

_RANKS = {"minion": "", "champion": "champion", "boss": "boss"}
_PARTY_ROWS = 4
_OWN_NUMBERS = {
    "water_die": "hides {}",
    "wild_die": "wild {}",
    "blade_bonus": "blades +{}",
    "silver_penalty": "silver −{}",
    "rally_die": "rally {}",
    "sweep_heroes": "sweeps {}",
    "grab_margin": "grabs by {}",
    "escape_difficulty": "escape {}",
    "squeeze_wounds": "squeezes {}",
    "regeneration": "regains {}",
    "daze_die": "daze {}",
}


def monster_card(edition: Edition, id: str) -> Card:
    return foe_card(edition.library.get(Monster, id), edition.rules)


def foe_card(monster: Monster, rules: HouseRules) -> Card:
    def shown(number: int) -> str:
        return _pool(number) if rules.monster_rolls == "opposed" else str(number)

    return Card(
        raised(monster.name),
        monster.picture or "drawn:unknown",
        " · ".join(filter(None, (monster.family, _RANKS[monster.rank]))),
        [
            Stat("Attack", shown(monster.attack)),
            Stat("Defense", shown(monster.defense)),
            Stat("Wounds", str(monster.wounds)),
        ],
        monster.wounds,
        [special_rule(special, monster.numbers, rules) for special in monster.specials],
        monster.text,
    )


def special_rule(special: Special, numbers: SpecialNumbers, rules: HouseRules) -> Rule:
    squeeze = "instead of attacking" if rules.grab == "squeeze-only" else "and still attacks"
    text = {
        "hides-in-water": f"In water, add a {numbers.water_die} to the number to spot it.",
        "wild-attack": f"Each turn, add a {numbers.wild_die} to its Attack.",
        "resists-blades": f"+{numbers.blade_bonus} Defense against slashing and piercing.",
        "weak-to-silver": f"−{numbers.silver_penalty} Defense against silver.",
        "needs-magic": "Only magic can harm it.",
        "rally": f"Instead of attacking, it adds a {numbers.rally_die} to the next Attack of an "
        "ally who has none yet.",
        "sweep": f"It attacks {numbers.sweep_heroes} heroes who stand side by side.",
        "grab": f"A hero whose defense falls short by {numbers.grab_margin} or more is also held, "
        f"one at a time. Each turn it squeezes out {hearts(numbers.squeeze_wounds)} {squeeze}. "
        f"Anyone can break the hold: Might or Agility + Athletics, {numbers.escape_difficulty}.",
        "regenerate": f"On its turn it regains {hearts(numbers.regeneration)}, unless it is out.",
        "daze": f"A hero it hits takes a {numbers.daze_die} off their next defense.",
        "heavy-blow": f"Its hit takes {hearts(numbers.heavy_wounds)}.",
    }[special]
    return Rule(_name(special), text)


def pocketmod(edition: Edition) -> dict[str, Any]:
    library, rules = edition.library, edition.rules
    party = heroes.sheets(edition)
    blank = heroes.blank_sheet(edition)
    return {
        "difficulties": [{"name": name, "number": n} for name, n in traits.DIFFICULTIES.items()],
        "classes": [
            _class_row(edition, new_hero(library, rules, "", calling.id))
            for calling in library.all(HeroClass)
        ],
        "skills": [
            skill.name for skill in skills_under(rules, traits.homebrew_skills(library)).values()
        ],
        "armor": [{"name": name, "die": f"d{die}"} for name, die in traits.ARMOR_DICE.items()],
        "races": [Rule(race.name, exactly(race)) for race in library.all(Race)],
        "strong-hit": STRONG_HIT,
        "top-level": traits.TOP_LEVEL,
        "stat-levels": levelling_up.STAT_LEVELS,
        "slow-levels": levelling_up.SLOW_TALENT_LEVELS,
        "specials": [special_rule(one, SpecialNumbers(), rules) for one in get_args(Special)],
        "pools": [{"number": number, "dice": _pool(number)} for number in range(5, 14)],
        "monsters": [_bestiary_row(monster) for monster in library.all(Monster)],
        "party": party + [blank] * (_PARTY_ROWS - len(party)),
    }


def notecard(edition: Edition) -> dict[str, Any]:
    """A card for each hero, and blank ones to fill the sheet."""
    party = heroes.sheets(edition)
    spare = len(party) % 2 if party else 2
    return {"heroes": party + [heroes.blank_sheet(edition)] * spare}


def _class_row(edition: Edition, hero: Hero) -> dict[str, Any]:
    calling, weapon = hero.calling, hero.calling.weapon
    trained = ", ".join(hero.about(skill).name for skill in calling.skills)
    tags = ", ".join(("spells",) if weapon.kind == "spell" else weapon.tags)
    arms = raised(weapon.name) + f" ({tags})" * bool(tags)
    # A class's own words are a rule only when it has effects.
    facts = filter(None, (trained, arms, exactly(calling).rstrip(".") * bool(calling.effects)))
    return {
        "name": calling.name,
        "stats": [f"d{die}" for die in hero.stats],
        "armor": f"d{traits.ARMOR_DICE[hero.armor]}" + "+1" * hero.shield,
        "text": ". ".join(facts) + ".",
        "talents": [
            Rule(talent.name, exactly(talent))
            for talent in starting_talents(edition.library, calling.id)
        ],
    }


def _bestiary_row(monster: Monster) -> dict[str, str]:
    """Where a monster has numbers of its own, they follow its specials."""
    own = monster.numbers.model_dump(exclude_defaults=True)
    changes = ", ".join(_OWN_NUMBERS[name].format(value) for name, value in own.items())
    specials = ", ".join(_name(special).lower() for special in monster.specials)
    changes = changes.removeprefix(f"{specials} ")
    return {
        "name": monster.name,
        "numbers": f"{monster.attack}·{monster.defense}·{monster.wounds}",
        "specials": specials + f" ({changes})" * bool(changes),
    }


def _name(special: str) -> str:
    return special.replace("-", " ").capitalize()


def _pool(number: int) -> str:
    roll = opposed_pool("", "", number)
    small, large = roll.dice
    dice = f"2d{small}" if small == large else f"d{small}+d{large}"
    return dice + f"{roll.modifier:+}".replace("-", "−") * (roll.modifier != 0)
