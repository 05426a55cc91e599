"""Heroes for the builder and the table."""

from dataclasses import dataclass

from quickdelve.content.library import Library
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.rules.fight.pools import stat_name, tags_of
from quickdelve.games.simple.rules.hero import Hero, skills_under, starting_talents
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.schema.heroes import HeroClass, Power, Race, School, Talent
from quickdelve.games.simple.schema.traits import ARMOR_DICE, STATS
from quickdelve.games.simple.words.display_names import STAT_PICTURES


@dataclass(frozen=True)
class Card:
    """Something to pick by its picture, with one sentence for a child."""

    id: str
    name: str
    picture: str
    text: str = ""


@dataclass(frozen=True)
class ClassCard:
    """A class, its level-1 powers, and what its ready-made hero is called and picks."""

    card: Card
    powers: tuple[Card, ...]
    name: str
    pronoun: str
    race: str
    power: str


@dataclass(frozen=True)
class Builder:
    """The ids go into `Recruit.picks`, as `race` and `power`."""

    classes: tuple[ClassCard, ...]
    races: tuple[Card, ...]


@dataclass(frozen=True)
class Trait:
    """A stat, a skill or armor, and the sides of its die."""

    name: str
    picture: str
    die: int


@dataclass(frozen=True)
class Sheet:
    """`talents` are the hero's own, of any class."""

    id: str
    name: str
    picture: str
    level: int
    calling: Card
    race: Card | None
    hearts: int
    most_hearts: int
    stats: tuple[Trait, ...]
    skills: tuple[Trait, ...]
    armor: Trait
    shield: bool
    weapons: tuple[Card, ...]
    talents: tuple[Card, ...]
    treasure: tuple[Card, ...]


def builder(library: Library) -> Builder:
    classes = []
    for calling in library.all(HeroClass):
        powers = tuple(_talent(talent, library) for talent in starting_talents(library, calling.id))
        ready = calling.ready_made
        power = ready.power or (powers[0].id if powers else "")
        name = ready.name or calling.name
        classes.append(
            ClassCard(_card(calling), powers, name, ready.pronoun, ready.race or "", power)
        )
    return Builder(tuple(classes), tuple(map(_card, library.all(Race))))


def sheets(state: Adventure, library: Library) -> tuple[Sheet, ...]:
    """One for each hero who is played, in the order of the line-up."""
    return tuple(sheet(hero, state.rules, library) for hero in state.caught_up().players)


def sheet(hero: Hero, rules: HouseRules, library: Library) -> Sheet:
    skills = skills_under(rules, hero.homebrew_skills).values()
    armor = "No armor" if hero.armor == "none" else f"{hero.armor.title()} armor"
    return Sheet(
        id=hero.id,
        name=hero.name,
        picture=hero.picture,
        level=hero.level,
        calling=_card(hero.calling),
        race=_card(hero.race) if hero.race else None,
        hearts=hero.wounds,
        most_hearts=hero.most_wounds,
        stats=tuple(Trait(stat_name(s, rules), STAT_PICTURES[s], hero.stat(s)) for s in STATS),
        skills=tuple(Trait(skill.name, skill.picture, hero.skill(skill.id)) for skill in skills),
        armor=Trait(armor, "🛡️", ARMOR_DICE[hero.armor]),
        shield=hero.shield,
        weapons=tuple(
            Card(w.kind, w.name.capitalize(), w.picture, ", ".join(tags_of(w)))
            for w in hero.weapons
        ),
        talents=tuple(_talent(talent, library) for talent in hero.talents),
        treasure=tuple(map(_card, hero.items)),
    )


def _card(power: Power) -> Card:
    return Card(power.id, power.name, power.picture, power.text)


def _talent(talent: Talent, library: Library) -> Card:
    school = library.find(School, talent.school or "")
    text = f"{school.name} magic. {talent.text}" if school else talent.text
    return Card(talent.id, talent.name, talent.picture, text)
