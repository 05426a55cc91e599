"""Scenario files: one fight, written down for the lab."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from quickdelve.content.definitions import Model, Name, Picture, Ref
from quickdelve.content.library import Library
from quickdelve.engine import Event
from quickdelve.engine.contest import Contest
from quickdelve.games.simple.rules import outlook
from quickdelve.games.simple.rules.fight import rounds as fight_rules
from quickdelve.games.simple.rules.fight.combatants import Cast, Foe
from quickdelve.games.simple.rules.fight.state import Fight
from quickdelve.games.simple.rules.hero import (
    MOST_HEROES,
    WEAPON_SKILLS,
    Hero,
    learn,
    new_hero,
    take,
)
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.schema.effects import Effect
from quickdelve.games.simple.schema.heroes import HeroClass, Race, Talent, Treasure, Weapon
from quickdelve.games.simple.schema.monsters import MOST, Monster, Phase, Special, SpecialNumbers
from quickdelve.games.simple.schema.soft_spots import SoftSpot
from quickdelve.games.simple.schema.traits import (
    SKILLS,
    STATS,
    TOP_LEVEL,
    UNTRAINED,
    Armor,
    Die,
    Skill,
    WeaponTag,
    homebrew_skills,
    sides,
)
from quickdelve.games.simple.starting_levels import seasoned
from quickdelve.games.simple.tactics import fight as tactics

MOST_FOES = 24

_NO_CLASS = HeroClass(id="hero", name="Hero", picture="🧑")


class HeroEntry(Model):
    """With `class`, that class's ready-made hero is the base. Without, every die is a d4."""

    class_id: Annotated[str, Ref("classes")] | None = Field(
        default=None, alias="class", description="Start from this class's ready-made hero."
    )
    name: Name | None = None
    level: int | None = Field(
        default=None, ge=1, le=TOP_LEVEL, description="With the suggested picks on the way up."
    )
    race: Annotated[str, Ref("races")] | None = None
    talents: tuple[Annotated[str, Ref("talents")], ...] | None = None
    objects: tuple[Annotated[str, Ref("objects")], ...] = ()
    might: Die | None = None
    agility: Die | None = None
    intellect: Die | None = None
    willpower: Die | None = None
    acrobatics: Die | None = None
    arcana: Die | None = None
    athletics: Die | None = None
    endurance: Die | None = None
    insight: Die | None = None
    nature: Die | None = None
    perception: Die | None = None
    persuasion: Die | None = None
    religion: Die | None = None
    stealth: Die | None = None
    thievery: Die | None = None
    weapon: Die | None = None
    melee: Die | None = None
    ranged: Die | None = None
    homebrew_skills: dict[str, Die] = Field(default_factory=dict)
    armor: Armor | None = None
    shield: bool | None = None
    wounds: int | None = Field(default=None, ge=1, le=MOST)
    weapon_tags: tuple[WeaponTag, ...] | None = None
    attack_dice: tuple[Die, ...] = Field(default=(), max_length=6)


class FoeEntry(Model):
    """With `monster`, that monster is the base."""

    monster: Annotated[str, Ref("monsters")] | None = Field(
        default=None, description="Start from this monster."
    )
    name: Name | None = None
    picture: Picture | None = None
    attack: int | None = Field(default=None, ge=1, le=MOST)
    defense: int | None = Field(default=None, ge=1, le=MOST)
    wounds: int | None = Field(default=None, ge=1, le=MOST)
    specials: tuple[Special, ...] | None = None
    numbers: SpecialNumbers | None = None
    soft_spot: SoftSpot | None = None
    second_phase: Phase | None = None

    @model_validator(mode="after")
    def _has_numbers(self) -> Self:
        missing = [f"`{key}`" for key in ("attack", "defense", "wounds") if not getattr(self, key)]
        if missing and not self.monster:
            raise ValueError(f"needs {' and '.join(missing)}, or a `monster` to take them from")
        return self


def _or_id(key: str) -> BeforeValidator:
    return BeforeValidator(lambda given: {key: given} if isinstance(given, str) else given)


class ScenarioRules(HouseRules):
    """Ideas are off unless a file turns them on, so that a fight keeps its answer."""

    ideas: Literal["on", "off"] = "off"


class Scenario(Model):
    game: Literal["simple"] = "simple"
    tactics: Literal["in-order", "suggested"] = "suggested"
    heroes: tuple[Annotated[HeroEntry, _or_id("class")], ...] = Field(
        min_length=1, max_length=2 * MOST_HEROES
    )
    foes: tuple[Annotated[FoeEntry, _or_id("monster")], ...] = Field(
        min_length=1, max_length=MOST_FOES
    )
    rules: ScenarioRules = Field(default_factory=ScenarioRules)


def cast_of(scenario: Scenario, library: Library) -> Cast:
    rules = HouseRules(**dict(scenario.rules))
    heroes = (_hero(entry, n, library, rules) for n, entry in enumerate(scenario.heroes, 1))
    foes = (Foe(f"foe-{n}", _monster(entry, library)) for n, entry in enumerate(scenario.foes, 1))
    return Cast(tuple(heroes), tuple(foes), rules)


def contest(scenario: Scenario, library: Library) -> Contest[Fight]:
    fight, opening = fight_rules.begin(cast_of(scenario, library))
    return contest_from(fight, opening, scenario.tactics)


def contest_from(
    fight: Fight, opening: tuple[Event, ...], style: str = "suggested"
) -> Contest[Fight]:
    return Contest(
        fight_rules,
        fight,
        opening,
        tactics.in_order if style == "in-order" else tactics.suggested,
        tuple(hero.name for hero in fight.cast.heroes),
        _fallen,
        warnings=outlook.warnings(fight),
    )


def as_scenario(heroes: Sequence[Hero], foes: Sequence[Foe], rules: HouseRules) -> dict[str, Any]:
    """The data of a file that sets up these heroes, unhurt, against these monsters."""
    return {
        "game": "simple",
        "heroes": [_hero_entry(hero) for hero in heroes],
        "foes": [_foe_entry(foe.monster) for foe in foes],
        "rules": ScenarioRules(**dict(rules)).model_dump(exclude_defaults=True),
    }


def _fallen(fight: Fight) -> tuple[bool, ...]:
    return tuple(not hero.wounds for hero in fight.heroes)


def _hero(entry: HeroEntry, number: int, library: Library, rules: HouseRules) -> Hero:
    hero = _base_hero(entry, number, library, rules)
    for stat in STATS:
        if die := getattr(entry, stat):
            hero = hero.with_stat(stat, sides(die))
    for skill in (*SKILLS, *WEAPON_SKILLS):
        if die := getattr(entry, skill):
            hero = hero.with_skill(skill, sides(die))
    for skill, die in entry.homebrew_skills.items():
        hero = hero.with_skill(library.get(Skill, skill).id, sides(die))
    if entry.weapon_tags is not None:
        hero = hero._replace(
            weapons=(hero.weapons[0].but(tags=entry.weapon_tags), *hero.weapons[1:])
        )
    extra = (Effect(change="die", die=die, rolls=("attack",)) for die in entry.attack_dice)
    return hero._replace(
        name=entry.name or hero.name,
        calling=hero.calling.but(effects=(*hero.calling.effects, *extra)),
        armor=entry.armor or hero.armor,
        shield=hero.shield if entry.shield is None else entry.shield,
        base_wounds=entry.wounds or hero.base_wounds,
    )


def _base_hero(entry: HeroEntry, number: int, library: Library, rules: HouseRules) -> Hero:
    id = f"hero-{number}"
    if entry.class_id:
        hero = new_hero(library, rules, id, entry.class_id, entry.race or "")
    else:
        stats = (UNTRAINED,) * len(STATS)
        hero = Hero(id, f"Hero {number}", _NO_CLASS, stats, (Weapon(),), rules.hero_wounds)
        race = library.get(Race, entry.race) if entry.race else None
        hero = hero._replace(picture=_NO_CLASS.picture, race=race)
        hero = hero.knowing_of(homebrew_skills(library))
    if entry.level:
        own = tuple(one for one in library.all(Talent) if one.class_id == entry.class_id)
        hero = seasoned(hero, str(entry.level), own, rules)
    if entry.talents is not None:
        hero = hero._replace(talents=())
        for talent in entry.talents:
            hero = learn(hero, library.get(Talent, talent))
    for item in entry.objects:
        hero = take(hero, library.get(Treasure, item))
    return hero


def _monster(entry: FoeEntry, library: Library) -> Monster:
    given = {key: value for key, value in entry if value is not None and key != "monster"}
    if entry.monster:
        return library.get(Monster, entry.monster).but(**given)
    return Monster(**{"id": "monster", "name": "Monster", "picture": "👾", **given})


def _hero_entry(hero: Hero) -> dict[str, Any]:
    entry: dict[str, Any] = {"name": hero.name}
    if hero.calling.id != _NO_CLASS.id:
        entry["class"] = hero.calling.id
    if hero.race:
        entry["race"] = hero.race.id
    entry |= {stat: f"d{hero.stat(stat)}" for stat in STATS}
    for skill, die in hero.skills:
        is_own = skill in (*SKILLS, *WEAPON_SKILLS)
        (entry if is_own else entry.setdefault("homebrew_skills", {}))[skill] = f"d{die}"
    return entry | {
        "talents": [talent.id for talent in hero.talents],
        "objects": [item.id for item in hero.items],
        "armor": hero.armor,
        "shield": hero.shield,
        "wounds": hero.base_wounds,
        "weapon_tags": list(hero.weapons[0].tags),
    }


def _foe_entry(monster: Monster) -> dict[str, Any]:
    keys = set(FoeEntry.model_fields) - {"monster"}
    return monster.but(soft_spot=monster.weakness).model_dump(
        mode="json", include=keys, exclude_defaults=True
    )
