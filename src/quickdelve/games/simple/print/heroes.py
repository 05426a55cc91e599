"""A family-game hero's sheet. On a blank one every die has 0 sides."""

from typing import Any

from quickdelve.engine import Roll
from quickdelve.games.simple.rules.fight import ideas, pools
from quickdelve.games.simple.rules.fight.combatants import Cast, Foe
from quickdelve.games.simple.rules.fight.state import Task, muster
from quickdelve.games.simple.rules.hero import Hero, skills_under
from quickdelve.games.simple.schema.heroes import HeroClass, Power, School, Talent, Weapon
from quickdelve.games.simple.schema.monsters import Monster
from quickdelve.games.simple.schema.traits import (
    ARMOR_DICE,
    IDEA_ROLL,
    ROLLS,
    STATS,
    TRAINED,
    Skill,
    homebrew_skills,
    skill_named,
)
from quickdelve.games.simple.words.display_names import STAT_PICTURES
from quickdelve.games.simple.words.rulebook import rulebook
from quickdelve.games.simple.words.soft_spots import IDEAS
from quickdelve.kit.edition import Edition
from quickdelve.story.narration import raised

_MOVES = ("attack", "ideas", "help", "hide", "talents", "check")
# Rolled against, to find the dice that a hero has whoever they fight.
_ANYONE = Foe(
    "anyone", Monster(id="anyone", name="Anyone", picture="", attack=7, defense=7, wounds=1)
)


def sheets(edition: Edition) -> list[dict[str, Any]]:
    return [_filled(edition, hero) for hero in edition.state.players] if edition.state else []


def trifold(edition: Edition, class_id: str) -> dict[str, Any]:
    """The party's leaflets, or else a blank one for each class, or for the one asked for."""
    library = edition.library
    classes = [library.get(HeroClass, class_id)] if class_id else library.all(HeroClass)
    blanks = [blank_sheet(edition, calling) for calling in classes]
    moves = [move for move in _MOVES if move != "ideas" or edition.rules.ideas == "on"]
    return {
        "heroes": blanks if class_id else sheets(edition) or blanks,
        "multiclass": edition.rules.multiclass == "on",
        "moves": [
            {"picture": text.picture, "name": text.name, "text": text.short.replace("**", "")}
            for text in map(rulebook(edition.rules).rule, moves)
        ],
    }


def blank_sheet(edition: Edition, calling: HeroClass | None = None) -> dict[str, Any]:
    rules = edition.rules
    weapon = "Weapon" if rules.weapon_skill == "one" else "Melee or Ranged"
    casts = calling and calling.weapon.kind == "spell"
    attack = "Intellect + Arcana" if casts else f"Might or Agility + {weapon}"
    return {
        "name": "",
        "about": "",
        "class": calling.name if calling else "",
        "race": "",
        "level": 0,
        "picture": calling.picture if calling else "",
        "photo": False,
        "hearts": rules.hero_wounds,
        "stats": [_trait(pools.stat_name(stat, rules), STAT_PICTURES[stat]) for stat in STATS],
        "skills": _skills(edition, homebrew_skills(edition.library)),
        "armor": _trait("Armor", "🛡️"),
        "shield": False,
        "rolls": [
            _roll("Attack", calling.weapon.picture if calling else "⚔️", attack, (0, 0)),
            _roll("Defend", "🛡️", "Might or Agility + Armor", (0, 0)),
        ],
        "ideas": [_roll(name, picture, "", (0, 0)) for name, picture in _ideas(edition).values()],
        "talents": _talents(edition, calling, ()) if calling else [],
        "gifts": [_power(calling)] if calling and calling.effects else [],
        "powers": [],
        "borrowed": [],
        "items": [],
        "weapons": [_weapon(calling.weapon)] if calling else [],
    }


def _filled(edition: Edition, hero: Hero) -> dict[str, Any]:
    """A hero as they set out, unhurt."""
    hero = hero._replace(hurt=0)
    sheet = blank_sheet(edition, hero.calling)
    homebrew = hero.knowing_of(homebrew_skills(edition.library)).homebrew_skills
    sheet["skills"] = _skills(edition, homebrew)
    skills = map(hero.skill, skills_under(edition.rules, homebrew))
    dice = [*hero.stats, *skills, ARMOR_DICE[hero.armor]]
    for trait, die in zip([*sheet["stats"], *sheet["skills"], sheet["armor"]], dice, strict=True):
        trait["die"] = die
    race = hero.race.name if hero.race else ""
    gifts = sheet["gifts"] + ([_power(hero.race)] if hero.race else [])
    return sheet | {
        "name": hero.name,
        "about": " ".join(filter(None, (f"Level {hero.level}", race, hero.calling.name))),
        "race": race,
        "level": hero.level,
        "picture": hero.picture,
        "photo": hero.picture.startswith("upload:"),
        "hearts": hero.most_wounds,
        "shield": hero.shield,
        **_rolls(edition, hero),
        "talents": _talents(edition, hero.calling, hero.talents),
        "gifts": gifts,
        "powers": [*map(_power, hero.talents), *gifts],
        "borrowed": [_power(one) for one in hero.talents if one.class_id != hero.calling.id],
        "items": [_power(item) for item in hero.items],
        "weapons": [_weapon(weapon) for weapon in hero.weapons],
    }


def _ideas(edition: Edition) -> dict[str, tuple[str, str]]:
    """The name and picture of each, if the table plays with them."""
    played = IDEAS.items() if edition.rules.ideas == "on" else ()
    return {idea: (idea.title(), words.picture) for idea, words in played}


def _rolls(edition: Edition, hero: Hero) -> dict[str, list[dict[str, Any]]]:
    """The pools that play would build, but for the dice that depend on the moment."""
    fight = muster(Cast((_unconditional(hero),), (_ANYONE,), edition.rules))
    weapon = pools.best_weapon(fight, 0, 0)
    return {
        "rolls": [
            _pool("Attack", weapon.picture, pools.attack(fight, Task("attack", 0, 0), weapon)),
            _pool("Defend", "🛡️", pools.defense(fight, Task("defend", 0, 0))),
        ],
        "ideas": [
            _pool(name, picture, ideas.roll_for(fight, Task(idea, 0, 0)))
            for idea, (name, picture) in _ideas(edition).items()
        ],
    }


def _pool(name: str, picture: str, roll: Roll) -> dict[str, Any]:
    pool = pools.pool_of(roll)
    assert pool
    how = " + ".join(term.label for term in (*pool.dice, *pool.bonuses))
    return _roll(name, picture, how, roll.dice, roll.modifier)


def _unconditional(hero: Hero) -> Hero:
    def plain(power: Any) -> Any:
        return power and power.but(effects=tuple(one for one in power.effects if not one.when))

    return hero._replace(
        calling=plain(hero.calling),
        race=plain(hero.race),
        talents=tuple(map(plain, hero.talents)),
        items=tuple(map(plain, hero.items)),
    )


def _talents(
    edition: Edition, calling: HeroClass, known: tuple[Talent, ...]
) -> list[dict[str, Any]]:
    """All of the class's. One that the hero knows is shown as they have it, grown or not."""
    own = {talent.id: talent for talent in (*edition.library.all(Talent), *known)}

    def needs(talent: Talent) -> str:
        school = edition.library.find(School, talent.school or "")
        level = "start" if talent.starting else f"level {talent.level}" * (talent.level > 2)
        return " · ".join(filter(None, (school.name if school else "", level)))

    return [
        _power(talent) | {"known": talent in known, "needs": needs(talent)}
        for talent in own.values()
        if talent.class_id == calling.id and (talent in known or not talent.retired)
    ]


def exactly(power: Power) -> str:
    """A power's words are for a child. On paper, add what the app would have known to apply."""
    terms = []
    for effect in power.effects:
        named = (id for id in (*effect.skills, *effect.rolls) if id not in (*ROLLS, IDEA_ROLL))
        skills = ", ".join(skill_named(id).name for id in named)
        if skills:
            terms.append(skills + f" d{TRAINED}" * (effect.change == "train"))
        if effect.change == "slip":
            terms.append("from an attack or a grab")
    if not terms:
        return power.text
    return f"{power.text.removesuffix('.')} ({'; '.join(dict.fromkeys(terms))}).".lstrip()


def _skills(edition: Edition, homebrew: tuple[Skill, ...]) -> list[dict[str, Any]]:
    skills = skills_under(edition.rules, homebrew).values()
    return [_trait(skill.name, skill.picture, skill.doing) for skill in skills]


def _trait(name: str, picture: str, doing: str = "") -> dict[str, Any]:
    return {"name": name, "picture": picture, "doing": doing, "die": 0}


def _roll(
    name: str, picture: str, how: str, dice: tuple[int, ...], bonus: int = 0
) -> dict[str, Any]:
    return {"name": name, "picture": picture, "how": how, "dice": dice, "bonus": bonus}


def _weapon(weapon: Weapon) -> dict[str, str]:
    tags = ", ".join(dict.fromkeys(pools.tags_of(weapon)))
    return {"name": raised(weapon.name), "picture": weapon.picture, "tags": tags}


def _power(power: Power) -> dict[str, Any]:
    uses = max((effect.uses for effect in power.effects), default=0)
    return {
        "name": raised(power.name),
        "picture": power.picture,
        "text": exactly(power),
        "uses": uses,
    }
