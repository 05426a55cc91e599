"""The family game on paper: its cards and its pocketmod."""

from typing import Any, get_args

from quickdelve.content.library import Library
from quickdelve.games.simple.print import heroes
from quickdelve.games.simple.print.heroes import exactly
from quickdelve.games.simple.rules.hero import Hero, new_hero, skills_under, starting_talents
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.schema import bundled, traits
from quickdelve.games.simple.schema.heroes import HeroClass, Race
from quickdelve.games.simple.schema.monsters import Monster, Special, SpecialNumbers
from quickdelve.games.simple.schema.soft_spots import TOUCHED_BY
from quickdelve.games.simple.words.monster_rules import card_lines
from quickdelve.games.simple.words.rulebook import opposed_dice, rulebook
from quickdelve.kit.edition import Edition
from quickdelve.press.views import Card, Rule, Stat
from quickdelve.story.narration import raised

_RANKS = {"minion": "", "champion": "champion", "boss": "boss"}
_PARTY_ROWS = 4
_MONSTER_ROWS = 84
_OWN_MONSTER_ROWS = 24
_LONGEST_NAME = 22


def monster_card(edition: Edition, id: str) -> Card:
    return foe_card(edition.library.get(Monster, id), edition.rules)


def foe_card(monster: Monster, rules: HouseRules) -> Card:
    def shown(number: int) -> str:
        return opposed_dice(number) if rules.monster_rolls == "opposed" else str(number)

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
        [Rule(*line) for line in card_lines(monster, rules)],
        monster.text,
    )


def pocketmod(edition: Edition) -> dict[str, Any]:
    library, rules = edition.library, edition.rules
    party = heroes.sheets(edition)
    blank = heroes.blank_sheet(edition)
    return {
        "says": {id: text._asdict() for id, text in rulebook(rules).rules().items()},
        "classes": [
            _class_row(edition, new_hero(library, rules, "", calling.id))
            for calling in library.all(HeroClass)
        ],
        "skills": [
            skill.name for skill in skills_under(rules, traits.homebrew_skills(library)).values()
        ],
        "armor": [{"name": name, "die": f"d{die}"} for name, die in traits.ARMOR_DICE.items()],
        "races": [Rule(race.name, exactly(race)) for race in library.all(Race)],
        "specials": get_args(Special),
        **_bestiary(library),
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


def _bestiary(library: Library) -> dict[str, Any]:
    """As many as can be read. A family's own take the places of the deepest bundled ones."""
    monsters = library.all(Monster)
    own = [one for one in monsters if not bundled().find(Monster, one.id)]
    common = [one for one in monsters if one not in own and not (one.proper or one.versions)]
    listed = own[:_OWN_MONSTER_ROWS]
    listed[:0] = sorted(common, key=lambda one: one.level)[: _MONSTER_ROWS - len(listed)]
    return {
        "monsters": [_bestiary_row(monster) for monster in listed],
        "left-out": len(own) + len(common) - len(listed),
    }


def _bestiary_row(monster: Monster) -> dict[str, str]:
    """Its specials go by their numbers on the page before."""
    name, specials = monster.name, get_args(Special)
    numbered = ",".join(str(specials.index(special) + 1) for special in monster.specials)
    more = monster.numbers != SpecialNumbers() or bool(monster.second_phase)
    return {
        "name": name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…",
        "numbers": f"{monster.attack}·{monster.defense}·{monster.wounds}",
        "idea": TOUCHED_BY[monster.weakness][:2].title(),
        "specials": numbered + "*" * more,
    }
