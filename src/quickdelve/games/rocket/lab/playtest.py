"""What this game's events count for, and how its classes, abilities and objects are tried."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Final

from quickdelve.content.definitions import Definition
from quickdelve.content.library import Library
from quickdelve.engine import ROUND_BEGINS, Event
from quickdelve.games.rocket.rules.definitions import Ability, HeroClass, Object
from quickdelve.games.rocket.rules.fighters import fresh
from quickdelve.games.rocket.rules.objects import find
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.kit.playtest import Deed, Playtest, Step


def furthest_promotions(start: HeroClass, level: int, library: Library) -> list[HeroClass]:
    """The classes nearest to `level` that a hero can reach from this one."""
    reached = [start]
    while reached[0].level < level:
        ids = {one.id for one in reached}
        if not (further := [one for one in library.all(HeroClass) if one.follows in ids]):
            break
        reached = further
    return reached


class RocketPlaytest(Playtest[Adventure]):
    toll = "hit points"
    ranked = {"classes": "classes", "talents": "abilities", "objects": "objects"}  # noqa: RUF012
    ways_to_win = ("melee", "charm", "spell", "ability", "stunt")

    def deeds(self, step: Step[Adventure]) -> Iterator[tuple[str, Deed, int]]:
        for kind, actor, target, _, amount, *_ in step.events:
            if kind in ("wounded", "felled"):
                if _is_hero(target):
                    yield target, "taken", amount
                elif _is_hero(actor):
                    yield actor, "dealt", amount
            elif kind in ("cast", "used") and _is_hero(target) and _is_hero(actor):
                yield actor, "help", actor != target
            elif kind == "dared":
                yield actor, "ideas", 1
            elif kind == "secret":
                yield actor, "secrets", 1
            elif kind == ROUND_BEGINS:
                yield from ((hero.id, "down", 1) for hero in step.after.now.heroes if not hero.hp)

    def boss_beaten_by(self, steps: Sequence[Step[Adventure]]) -> str:
        """Whatever took the boss room's leader out of the fight."""
        for before, _, events, _ in reversed(steps):
            boss = before.now.leader if before.dungeon.here == before.dungeon.boss else None
            for event in reversed(events) if boss else ():
                if boss and event.target == boss.id and event.kind in ("felled", "charm", "rout"):
                    return _means(event, before)
        return "stunt"

    def company(self, usual: Sequence[str], level: int, own: Library, random: Random) -> list[str]:
        lines = (furthest_promotions(own.get(HeroClass, id), level, own) for id in usual)
        return [random.choice(classes).id for classes in lines]

    def suits(self, hero_class: Definition, level: int) -> bool:
        return isinstance(hero_class, HeroClass) and hero_class.level == level

    def having(self, state: Adventure, seat: int, thing: Definition, has: bool) -> Adventure:
        """An object goes to whoever would take it, and an ability to this seat if nobody has it."""
        if isinstance(thing, Object):
            return state._replace(now=find(state.now, thing, [])) if has else state
        assert isinstance(thing, Ability)
        heroes = state.now.heroes
        if has and any(thing in hero.sheet.abilities for hero in heroes):
            return state
        for hero in [heroes[seat]] if has else heroes:
            others = tuple(one for one in hero.sheet.abilities if one != thing)
            sheet = hero.sheet._replace(abilities=(*others, thing) if has else others)
            if sheet != hero.sheet:
                state = state.put(fresh(hero.id, "hero", sheet, hero.item))
        return state


def _is_hero(id: str) -> bool:
    return id.startswith("hero-")


def _means(blow: Event, state: Adventure) -> str:
    if blow.kind == "charm":
        return "charm"
    if blow.using == "melee":
        return "melee"
    if state.now.room and state.now.room.feature(blow.using):
        return "stunt"
    return "spell" if any(spell.id == blow.using for spell in state.now.book.spells) else "ability"


PLAYTEST: Final = RocketPlaytest()
