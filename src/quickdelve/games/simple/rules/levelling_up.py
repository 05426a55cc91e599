"""Each level brings a talent and a bigger skill die. Levels 5 and 10 also raise a stat."""

from collections.abc import Sequence
from typing import NamedTuple

from quickdelve.engine import Event, Option
from quickdelve.games.simple.rules.hero import Hero, LessonKind, learn, skills_under
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.schema.heroes import Talent
from quickdelve.games.simple.schema.traits import BIGGEST_DIE, STATS, bigger, sides

STAT_LEVELS = (5, 10)
SLOW_TALENT_LEVELS = (4, 8)


class Lesson(NamedTuple):
    """A pick that a hero is owed. `other-talent` is a talent from another class's list."""

    hero: str
    kind: LessonKind


def lessons_on_reaching(hero: Hero, rules: HouseRules) -> tuple[Lesson, ...]:
    """What the hero's present level brings."""
    lessons = [Lesson(hero.id, "skill")]
    if rules.advancement == "each-level" or hero.level in SLOW_TALENT_LEVELS:
        lessons.insert(0, Lesson(hero.id, "talent"))
    if hero.level in STAT_LEVELS:
        lessons.append(Lesson(hero.id, "stat"))
    return tuple(lessons)


def may_learn(hero: Hero, talent: Talent) -> bool:
    if talent.retired or talent.level > hero.level:
        return False
    if any(known.id == talent.id for known in hero.talents):
        return False
    in_school = any(known.school == talent.school for known in hero.talents)
    return talent.school is None or talent.starting or in_school


def options(
    hero: Hero, kind: str, talents: Sequence[Talent], rules: HouseRules
) -> tuple[Option, ...]:
    if kind == "stat":
        stats = (stat for stat in STATS if hero.stat(stat) < BIGGEST_DIE)
        return tuple(Option("raise-stat", hero.id, stat) for stat in stats)
    if kind == "skill":
        on_the_sheet = skills_under(rules, hero.homebrew_skills)
        skills = (skill for skill in on_the_sheet if hero.skill(skill) < BIGGEST_DIE)
        return tuple(Option("raise-skill", hero.id, skill) for skill in skills)
    own: list[Option] = []
    others: list[Option] = []
    for talent in talents:
        mine = talent.class_id == hero.calling.id
        if (mine or rules.multiclass == "on" or kind == "other-talent") and may_learn(hero, talent):
            shelf = own if mine else others
            shelf.append(Option("learn", hero.id, talent.id))
    if kind == "other-talent":
        return (*others, Option("own-class", hero.id))
    if rules.advancement == "slow":
        own += [Option("grow", hero.id, t.id) for t in hero.talents if grown(t) != t]
    if rules.multiclass == "on" and others:
        own.append(Option("other-class", hero.id))
    return tuple(own)


def study(hero: Hero, option: Option, talents: Sequence[Talent]) -> tuple[Hero, Event]:
    verb, _, picked, _ = option
    if verb == "raise-stat":
        die = bigger(hero.stat(picked))
        return hero.with_stat(picked, die), Event("stat-raised", hero.id, using=picked, amount=die)
    if verb == "raise-skill":
        die = bigger(hero.skill(picked))
        raised = Event("skill-raised", hero.id, using=picked, amount=die)
        return hero.with_skill(picked, die), raised
    if verb == "grow":
        known = tuple(grown(talent) if talent.id == picked else talent for talent in hero.talents)
        return hero._replace(talents=known), Event("talent-grown", hero.id, using=picked)
    talent = next(talent for talent in talents if talent.id == picked)
    return learn(hero, talent), Event("talent-learned", hero.id, using=picked)


def grown(talent: Talent) -> Talent:
    """The talent with each of its dice a size bigger, in its words too."""
    text, effects = talent.text, []
    for effect in talent.effects:
        if effect.die:
            die = f"d{bigger(sides(effect.die))}"
            text = text.replace(effect.die, die)
            effect = effect.but(die=die)
        effects.append(effect)
    return talent.but(text=text, effects=tuple(effects))
