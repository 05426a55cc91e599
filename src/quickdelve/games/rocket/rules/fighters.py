"""Heroes, allies and foes: what is on their sheets, and how they are doing now."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from quickdelve.content.definitions import Pronoun
from quickdelve.content.library import Library
from quickdelve.engine import Reason
from quickdelve.games.rocket.rules.definitions import Ability, HeroClass, Monster, Object, Spell
from quickdelve.games.rocket.rules.effects import Change, Lasts
from quickdelve.games.rocket.rules.scenes import Someone
from quickdelve.story.characters import Character

Side: TypeAlias = Literal["hero", "ally", "foe"]
Status: TypeAlias = Literal["", "charmed", "gone", "spared", "captive", "dead"]
"""At 0 HP with no status a hero is down, and their fate is still to be decided."""


class Sheet(NamedTuple):
    """What play does not change. `kind` is the id of a class or monster, and `role` its name."""

    name: str
    kind: str
    role: str
    picture: str = ""
    pronoun: Pronoun = "it"
    proper: bool = False
    fight: int = 0
    save: int = 0
    hp: int = 1
    pool: int = 0
    level: int = 0
    abilities: tuple[Ability, ...] = ()
    tags: tuple[str, ...] = ()
    spell: Spell | None = None
    leader: bool = False
    rank: str = ""
    """A foe's epithet, such as "veteran"."""
    card: tuple[str, int, int] | None = None
    """The name, Fight and HP that it would have without its epithet."""
    character: Character | None = None


class Condition(NamedTuple):
    name: str
    change: Change
    amount: int
    lasts: Lasts = "scene"
    curable: bool = False


class Item(NamedTuple):
    """Its uses go with an object, so that handing it on does not renew them."""

    object: Object
    used: int = 0

    @property
    def spent(self) -> bool:
        return 0 < self.object.uses <= self.used


class Fighter(NamedTuple):
    """`used` has the id of an ability or spell once for each limited use. `acted` is this round."""

    id: str
    side: Side
    sheet: Sheet
    hp: int
    status: Status = ""
    item: Item | None = None
    conditions: tuple[Condition, ...] = ()
    mp: int = 0
    pool: int = 0
    used: tuple[str, ...] = ()
    acted: bool = False

    @property
    def standing(self) -> bool:
        """Still fighting for their own side."""
        return self.hp > 0 and not self.status

    @property
    def lost_to_us(self) -> bool:
        return self.status in ("dead", "captive")

    @property
    def most_hp(self) -> int:
        return max(1, self.sheet.hp + self.total("max-hp"))

    @property
    def casts(self) -> bool:
        return self.has("magic")

    @property
    def fight(self) -> int:
        return self.sheet.fight + self.total("fight", "all-rolls", "ward")

    def reasons(self, *changes: Change) -> list[Reason]:
        """Everything on this fighter that makes one of these changes, always on or for now."""
        if not (self.sheet.abilities or self.item or self.conditions):
            return []
        powers = (*self.sheet.abilities, self.item.object) if self.item else self.sheet.abilities
        found = [
            Reason(power.name, effect.amount or 1)
            for power in powers
            if power.trigger == "always"
            for effect in power.effects
            if effect.change in changes
        ]
        for condition in self.conditions:
            if condition.change in changes:
                found.append(Reason(condition.name, condition.amount))
        return found

    def total(self, *changes: Change) -> int:
        reasons = self.reasons(*changes)
        return sum([reason.amount for reason in reasons]) if reasons else 0

    def has(self, *changes: Change) -> bool:
        return bool(self.reasons(*changes))

    def uses_left(self, power: Ability | Spell) -> int | None:
        """None when there is no limit. An ability that is listed twice has twice the uses."""
        if not power.uses:
            return None
        copies = sum(ability.id == power.id for ability in self.sheet.abilities) or 1
        return power.uses * copies - self.used.count(power.id)

    def under(self, conditions: Iterable[Condition]) -> "Fighter":
        """With just these conditions, kept in order so that equal positions are equal."""
        return self._replace(conditions=tuple(sorted(conditions))).capped()

    def holding(self, item: Item | None) -> "Fighter":
        return self._replace(item=item).capped()

    def capped(self) -> "Fighter":
        return self._replace(hp=self.most_hp) if self.hp > self.most_hp else self


def fresh(id: str, side: Side, sheet: Sheet, item: Item | None = None) -> Fighter:
    """Unhurt, with nothing used."""
    fighter = Fighter(id, side, sheet, 1, item=item, pool=sheet.pool)
    return fighter._replace(hp=fighter.most_hp)


def next_id(side: Side, fighters: Iterable[Fighter]) -> str:
    numbers = (int(other.id.partition("-")[2]) for other in fighters if other.side == side)
    return f"{side}-{max(numbers, default=0) + 1}"


def hero_sheet(
    hero_class: HeroClass,
    library: Library,
    name: str = "",
    pronoun: Pronoun = "they",
    picture: str = "",
) -> Sheet:
    return Sheet(
        name or hero_class.name,
        hero_class.id,
        hero_class.name,
        picture or hero_class.picture,
        pronoun,
        proper=True,
        fight=hero_class.fight,
        save=hero_class.save,
        pool=hero_class.pool,
        level=hero_class.level,
        abilities=tuple(library.get(Ability, id) for id in hero_class.abilities),
    )


def monster_sheet(someone: Someone, library: Library, level: int = 1) -> Sheet:
    monster = library.get(Monster, someone.monster).at_level(level)
    return Sheet(
        someone.name or someone.called or monster.name.lower(),
        monster.id,
        monster.name,
        someone.picture or monster.picture,
        someone.pronoun or monster.pronoun,
        proper=bool(someone.name),
        fight=monster.fight,
        save=monster.save,
        hp=monster.hp,
        tags=monster.tags,
        spell=library.get(Spell, monster.spell) if monster.spell else None,
    )
