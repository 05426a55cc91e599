"""Presents: treasure that every hero is given on growing, so that every class's defense grows."""

from collections.abc import Iterable

from quickdelve.games.simple.rules.hero import Hero, take
from quickdelve.games.simple.schema.heroes import Treasure


def owed(hero: Hero, treasure: Iterable[Treasure]) -> tuple[Treasure, ...]:
    has = {item.id for item in hero.items}
    return tuple(t for t in treasure if t.present and t.level <= hero.level and t.id not in has)


def with_presents(hero: Hero, treasure: Iterable[Treasure]) -> Hero:
    for present in owed(hero, treasure):
        hero = take(hero, present)
    return hero
