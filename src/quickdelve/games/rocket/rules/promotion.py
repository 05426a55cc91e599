"""The narrator promotes a hero when the story calls for it."""

from typing import Final

from quickdelve.content.library import Library
from quickdelve.errors import IllegalError
from quickdelve.games.rocket.rules.definitions import Ability, HeroClass
from quickdelve.games.rocket.rules.fighters import Sheet, hero_sheet

ADVANCED: Final = 2
LEGEND: Final = 4


def next_classes(sheet: Sheet, library: Library) -> list[HeroClass]:
    return [
        one
        for one in library.all(HeroClass)
        if one.follows == sheet.kind and one.level == sheet.level + 1
    ]


def promoted(sheet: Sheet, to: HeroClass, library: Library) -> Sheet:
    """A portrait, a number or an ability that did not come from the old class is kept."""
    new = hero_sheet(to, library, sheet.name, sheet.pronoun)._replace(character=sheet.character)
    old = library.find(HeroClass, sheet.kind)
    if old is None:
        return new
    earned = list(sheet.abilities)
    for id in old.abilities:
        if held := next((ability for ability in earned if ability.id == id), None):
            earned.remove(held)
    drawing, tilde, look = sheet.picture.partition("~")
    return new._replace(
        abilities=(*new.abilities, *earned),
        picture=to.picture + tilde + look if drawing == old.picture else sheet.picture,
        fight=to.fight + sheet.fight - old.fight,
        save=to.save + sheet.save - old.save,
        hp=sheet.hp,
    )


def may_take_prestige(sheet: Sheet) -> bool:
    return ADVANCED <= sheet.level < LEGEND


def prestige(sheet: Sheet, name: str, gain: Ability | str) -> Sheet:
    """A class of the narrator's own: a name, and one more ability or +1 to `fight` or `save`."""
    if not may_take_prestige(sheet):
        raise IllegalError(
            f"{sheet.name} is level {sheet.level}; a prestige class follows level 2 or 3."
        )
    sheet = sheet._replace(role=name, level=sheet.level + 1)
    if not isinstance(gain, Ability):
        fight, save = sheet.fight + (gain == "fight"), sheet.save + (gain == "save")
        return sheet._replace(fight=fight, save=save)
    stacks = gain.uses or (gain.trigger == "always" and any(e.amount for e in gain.effects))
    if not stacks and any(ability.id == gain.id for ability in sheet.abilities):
        raise IllegalError(f"{sheet.name} has {gain.name} already; pick another gain.")
    return sheet._replace(abilities=(*sheet.abilities, gain))
