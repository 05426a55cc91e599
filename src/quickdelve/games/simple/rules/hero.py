"""A hero's sheet, and how a new one is made."""

from typing import Literal, NamedTuple, TypeAlias

from quickdelve.content.definitions import Pronoun
from quickdelve.content.library import Library
from quickdelve.errors import IllegalError, hint
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.schema.heroes import HeroClass, Power, Race, Talent, Treasure, Weapon
from quickdelve.games.simple.schema.scenes import Ally
from quickdelve.games.simple.schema.traits import (
    ARMOR_DICE,
    STATS,
    TRAINED,
    UNTRAINED,
    WEAPON_HALVES,
    Armor,
    Skill,
    all_skills,
    homebrew_skills,
    sides,
    skill_named,
)

MOST_HEROES = 6
WEAPON_SKILLS = tuple(WEAPON_HALVES)

LessonKind: TypeAlias = Literal["talent", "other-talent", "skill", "stat"]


class Hero(NamedTuple):
    """Dice are numbers of sides. `hurt` counts the Wounds lost so far.

    Weapon is kept as its two halves, so the house rule that splits it can change at any time.
    `favors` is the player's own pick for "Might or Agility". `owed` are the picks of a level that
    they had yet to make when they left the table.
    """

    id: str
    name: str
    calling: HeroClass
    stats: tuple[int, ...]
    weapons: tuple[Weapon, ...]
    base_wounds: int
    skills: tuple[tuple[str, int], ...] = ()
    armor: Armor = "none"
    shield: bool = False
    race: Race | None = None
    talents: tuple[Talent, ...] = ()
    items: tuple[Treasure, ...] = ()
    level: int = 1
    hurt: int = 0
    pronoun: Pronoun = "they"
    picture: str = ""
    ally: bool = False
    homebrew_skills: tuple[Skill, ...] = ()
    favors: Literal["", "might", "agility"] = ""
    owed: tuple[LessonKind, ...] = ()

    @property
    def powers(self) -> tuple[Power, ...]:
        race = (self.race,) if self.race else ()
        return (self.calling, *race, *self.talents, *self.items)

    @property
    def most_wounds(self) -> int:
        more = [e.amount for power in self.powers for e in power.effects if e.change == "toughness"]
        return self.base_wounds + sum(more)

    @property
    def wounds(self) -> int:
        return max(0, self.most_wounds - self.hurt)

    def stat(self, name: str) -> int:
        return self.stats[STATS.index(name)]

    def skill(self, name: str) -> int:
        if name == "weapon":
            return max(self.skill("melee"), self.skill("ranged"))
        for skill, die in self.skills:
            if skill == name:
                return die
        return UNTRAINED

    def about(self, skill: str) -> Skill:
        return skill_named(skill, self.homebrew_skills)

    def knowing_of(self, homebrew: tuple[Skill, ...]) -> "Hero":
        """With today's homebrew skills, and any older one that this hero has a use for."""
        saves = (effect.save for power in self.powers for effect in power.effects)
        used = {*dict(self.skills), *saves}
        skills = {old.id: old for old in self.homebrew_skills if old.id in used}
        skills |= {new.id: new for new in homebrew}
        return self._replace(homebrew_skills=tuple(skills.values()))

    def with_stat(self, name: str, die: int) -> "Hero":
        dice = zip(STATS, self.stats, strict=True)
        return self._replace(stats=tuple(die if stat == name else old for stat, old in dice))

    def with_skill(self, name: str, die: int) -> "Hero":
        skills = dict(self.skills)
        if name == "weapon":
            name = "ranged" if self.weapons[0].kind == "ranged" else "melee"
            skills |= {half: min(die, skills[half]) for half in WEAPON_SKILLS if half in skills}
        skills[name] = die
        return self._replace(skills=tuple(sorted(skills.items())))

    def with_wounds(self, wounds: int) -> "Hero":
        most = self.most_wounds
        return self._replace(hurt=most - max(0, min(most, wounds)))


def skills_under(rules: HouseRules, homebrew: tuple[Skill, ...] = ()) -> dict[str, Skill]:
    """The skills on a sheet, by id."""
    skills = all_skills(homebrew)
    if rules.weapon_skill == "one":
        return skills
    return {id: skill for id, skill in skills.items() if id != "weapon"} | WEAPON_HALVES


def starting_talents(library: Library, class_id: str) -> tuple[Talent, ...]:
    """Those on offer. A retired one can still be asked for by its id."""
    return tuple(talent for talent in _first_picks(library, class_id) if not talent.retired)


def _first_picks(library: Library, class_id: str) -> list[Talent]:
    return [t for t in library.all(Talent) if t.class_id == class_id and t.starting]


def new_hero(
    library: Library, rules: HouseRules, id: str, class_id: str, race: str = "", power: str = ""
) -> Hero:
    """A hero of level 1. What is not picked is as the class's ready-made hero has it."""
    calling = library.get(HeroClass, class_id)
    ready = calling.ready_made
    hero = Hero(
        id,
        ready.name or calling.name,
        calling,
        tuple(sides(getattr(calling, stat)) for stat in STATS),
        (calling.weapon,),
        rules.hero_wounds,
        armor=calling.armor,
        shield=calling.shield,
        pronoun=ready.pronoun,
        picture=calling.picture,
        homebrew_skills=homebrew_skills(library),
    )
    for skill in calling.skills:
        hero = hero.with_skill(skill, TRAINED)
    if race_id := race or ready.race:
        hero = hero._replace(race=library.get(Race, race_id))
    starting = {talent.id: talent for talent in starting_talents(library, class_id)}
    if power and all(power != talent.id for talent in _first_picks(library, class_id)):
        raise IllegalError(f"A new {class_id} cannot start with `{power}`; {hint(power, starting)}")
    if talent_id := power or ready.power or next(iter(starting), None):
        hero = hero._replace(talents=(library.get(Talent, talent_id),))
    return _trained(hero)


def new_ally(library: Library, rules: HouseRules, ally: Ally) -> Hero:
    """An ally has a class's dice, and none of its talents. They get an id as they join."""
    hero = new_hero(library, rules, "", ally.like)
    return hero._replace(
        name=ally.name,
        picture=ally.picture or hero.picture,
        pronoun=ally.pronoun,
        base_wounds=ally.wounds,
        race=None,
        talents=(),
        ally=True,
    )


def learn(hero: Hero, talent: Talent) -> Hero:
    return _trained(hero._replace(talents=(*hero.talents, talent)))


def take(hero: Hero, item: Treasure) -> Hero:
    if item.armor and ARMOR_DICE[item.armor] > ARMOR_DICE[hero.armor]:
        hero = hero._replace(armor=item.armor)
    if item.weapon and item.weapon not in hero.weapons:
        hero = hero._replace(weapons=(*hero.weapons, item.weapon))
    return _trained(hero._replace(items=(*hero.items, item), shield=hero.shield or item.shield))


def _trained(hero: Hero) -> Hero:
    for power in hero.powers:
        for effect in power.effects:
            for skill in effect.skills if effect.change == "train" else ():
                hero = hero.with_skill(skill, max(TRAINED, hero.skill(skill)))
    return hero
