"""One fight, as a scenario file describes it, set up for the lab."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from quickdelve.content.definitions import Model, Name, Ref
from quickdelve.content.library import Library
from quickdelve.engine import Choice, Event, Option, Tactic
from quickdelve.engine.contest import Contest
from quickdelve.errors import IllegalError
from quickdelve.games.rocket.lab.merging import merged
from quickdelve.games.rocket.lab.playtest import furthest_promotions
from quickdelve.games.rocket.rules import fight
from quickdelve.games.rocket.rules.definitions import Ability, HeroClass, Object, Spell
from quickdelve.games.rocket.rules.effects import Tags
from quickdelve.games.rocket.rules.encounter import Book, Encounter
from quickdelve.games.rocket.rules.fighters import (
    Fighter,
    Item,
    Sheet,
    fresh,
    hero_sheet,
    monster_sheet,
)
from quickdelve.games.rocket.rules.house_rules import HouseRules
from quickdelve.games.rocket.rules.room import Room, bare_fight
from quickdelve.games.rocket.rules.scenes import Someone
from quickdelve.games.rocket.tactics import suggestions as tactics


# A form shows the last base's fields first, and the class or monster should lead.
class _Hero(Model):
    hero_class: Annotated[str, Ref("classes")] = Field(alias="class", description="Their class.")


class _Foe(Model):
    monster: Annotated[str, Ref("monsters")] | None = Field(
        default=None, description="Whose numbers it starts from."
    )


class _Entry(Model):
    """Numbers that are given replace those of the class or monster."""

    name: Name | None = Field(default=None, description="What to call them.")
    fight: int | None = Field(default=None, ge=-20, le=40, description="The bonus in melee.")
    save: int | None = Field(
        default=None, ge=-20, le=40, description="The bonus on every other roll."
    )
    hp: int | None = Field(default=None, ge=1, le=99, description="Hit points.")

    def over(self, sheet: Sheet, *more: str) -> Sheet:
        given = {key: getattr(self, key) for key in ("name", "fight", "save", "hp", *more)}
        return sheet._replace(**{key: value for key, value in given.items() if value is not None})


class HeroEntry(_Entry, _Hero):
    level: int | None = Field(
        default=None, ge=1, le=4, description="Promoted as far as their class can go towards it."
    )
    item: Annotated[str, Ref("objects")] | None = Field(
        default=None, description="The one object that they carry."
    )
    pool: int | None = Field(default=None, ge=0, le=40, description="Spare magic points.")
    abilities: tuple[Annotated[str, Ref("abilities")], ...] | None = Field(
        default=None, description="In place of those of the class."
    )

    @model_validator(mode="before")
    @classmethod
    def _from_id(cls, given: Any) -> Any:
        return {"class": given} if isinstance(given, str) else given

    def calling(self, library: Library) -> HeroClass:
        start = library.get(HeroClass, self.hero_class)
        if self.level and self.level < start.level:
            raise IllegalError(f"A {start.name} is level {start.level}, and cannot be lower.")
        return furthest_promotions(start, self.level or 0, library)[0]

    def fighter(self, place: int, library: Library) -> Fighter:
        sheet = self.over(hero_sheet(self.calling(library), library), "pool")
        if self.abilities is not None:
            sheet = sheet._replace(abilities=tuple(library.get(Ability, a) for a in self.abilities))
        item = Item(library.get(Object, self.item)) if self.item else None
        return fresh(f"hero-{place}", "hero", sheet, item)


class FoeEntry(_Entry, _Foe):
    tags: Tags | None = Field(default=None, description="The rules know `undead` and `boss`.")
    spell: Annotated[str, Ref("spells")] | None = Field(
        default=None, description="Cast once, as the fight starts."
    )

    @model_validator(mode="before")
    @classmethod
    def _from_id(cls, given: Any) -> Any:
        return {"monster": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def _has_numbers(self) -> Self:
        if self.monster is None and self.fight is None:
            raise ValueError("a foe needs `fight`, or a `monster` to take its numbers from")
        return self

    def sheet(self, library: Library) -> Sheet:
        sheet = Sheet("foe", "", "Foe", "👹")
        if self.monster:
            sheet = monster_sheet(Someone(monster=self.monster), library)
        if self.spell:
            sheet = sheet._replace(spell=library.get(Spell, self.spell))
        return self.over(sheet, "tags")._replace(proper=bool(self.name and self.name[0].isupper()))


class Scenario(Model):
    game: Literal["rocket"] = "rocket"
    tactics: Literal["in-order", "suggested", "best"] = "suggested"
    heroes: tuple[HeroEntry, ...] = Field(min_length=1, max_length=6)
    foes: tuple[FoeEntry, ...] = Field(min_length=1, max_length=20)
    rules: HouseRules = HouseRules()

    def party(self, library: Library) -> Encounter:
        heroes = (hero.fighter(place, library) for place, hero in enumerate(self.heroes, 1))
        return Encounter(Book(rules=self.rules, spells=library.all(Spell)), tuple(heroes))

    def room(self, library: Library) -> Room:
        return bare_fight(tuple(foe.sheet(library) for foe in self.foes))


def contest(scenario: Scenario, library: Library) -> Contest[Encounter]:
    state, opening = fight.begin(scenario.party(library), scenario.room(library))
    if scenario.tactics == "in-order":
        return contest_from(state, opening, in_order)
    if scenario.tactics == "suggested":
        return contest_from(state, opening)
    return contest_from(state, opening, merge=merged, best=True)


def contest_from(
    state: Encounter,
    opening: tuple[Event, ...] = (),
    tactic: Tactic[Encounter] = tactics.all_out,
    merge: Callable[[Encounter], Encounter] | None = None,
    best: bool = False,
) -> Contest[Encounter]:
    escapes = {
        spell.id for spell in state.book.spells if any(e.change == "flee" for e in spell.effects)
    }

    def allowed(option: Option) -> bool:
        return option.verb not in ("flee", "dare") and option.using not in escapes

    names = tuple(hero.sheet.name for hero in state.heroes)
    return Contest(fight, state, opening, tactic, names, _fallen, best, allowed, merge)


def in_order(scene: Encounter, choice: Choice) -> Option:
    """The first standing hero fights the first standing foe."""
    return next(option for option in choice.options if option.verb == "melee")


def _fallen(scene: Encounter) -> tuple[bool, ...]:
    return tuple(not hero.hp for hero in scene.heroes)
