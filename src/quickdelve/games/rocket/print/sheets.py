"""Rocket Dungeons on paper: its cards, its pocketmod and its party."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import Any, TypeVar

from quickdelve.art.epithets import with_epithet
from quickdelve.art.labels import signed
from quickdelve.content.definitions import Definition
from quickdelve.games.rocket.rules.definitions import HeroClass, Monster, Object, Power, Spell
from quickdelve.games.rocket.rules.fighters import Fighter, Sheet, hero_sheet, monster_sheet
from quickdelve.games.rocket.rules.house_rules import HouseRules
from quickdelve.games.rocket.rules.roll import number_needed
from quickdelve.games.rocket.rules.scenes import Someone
from quickdelve.games.rocket.rules.state import LARGEST_PARTY
from quickdelve.games.rocket.schema import bundled, is_an_addition
from quickdelve.games.rocket.words.display_names import with_its_epithet
from quickdelve.games.rocket.words.rulebook import marks_of, room_table, rule_of, rulebook
from quickdelve.kit.edition import Edition
from quickdelve.press.views import Card, Rule, Stat
from quickdelve.story.narration import raised

Listed = TypeVar("Listed", bound=Definition)

_LETTERS_TO_SPARE: dict[type[Definition], int] = {
    Monster: 300,
    Object: 250,
    Spell: 300,
    HeroClass: 80,
}
_SIGNS = {"undead": "†", "boss": "*"}


def monster_card(edition: Edition, id: str) -> Card:
    monster = edition.library.get(Monster, id)
    sheet = monster_sheet(Someone(monster=id), edition.library)._replace(name=monster.name)
    return foe_card(sheet, edition.rules, monster.tier, monster.text)


def foe_card(sheet: Sheet, rules: HouseRules, tier: str = "", text: str = "") -> Card:
    marks = marks_of(sheet, rules)
    specials = [Rule(mark.name, mark.short) for mark in marks if mark.short]
    numbers = {"Fight": sheet.fight, "Save": sheet.save, "HP": sheet.hp}
    return Card(
        raised(with_its_epithet(sheet.name, sheet)),
        with_epithet(sheet.picture or "drawn:unknown", sheet.rank),
        " · ".join(filter(None, (tier, *sheet.tags))),
        [Stat(label, _number(value)) for label, value in numbers.items()],
        sheet.hp,
        specials,
        text,
    )


def pocketmod(edition: Edition) -> dict[str, Any]:
    library, rules, left_out = edition.library, edition.rules, _left_out(edition)

    def listed(kind: type[Listed]) -> list[Listed]:
        return [one for one in library.all(kind) if one not in left_out]

    sheets = [hero_sheet(one, library) for one in _by_lineage(listed(HeroClass))]
    abilities = dict.fromkeys(ability for sheet in sheets for ability in sheet.abilities)
    return {
        "needed": [
            {"edge": signed(edge) if edge else "0", "face": number_needed(edge)}
            for edge in range(-2, 3)
        ],
        "classes": [_class_row(sheet) for sheet in sheets],
        "abilities": [Rule(one.name, rule_of(one, rules)) for one in abilities],
        "spells": _spells(listed(Spell), rules),
        "objects": [
            Rule(one.name + " (rare)" * (one.rarity == "rare"), rule_of(one, rules))
            for one in listed(Object)
            if not is_an_addition(one)
        ],
        "tiers": _tiers(listed(Monster), edition),
        "room-table": [{"label": label, "cells": cells} for label, cells in room_table()],
        "says": _says(rules),
        "left-out": len(left_out),
        "party": _party(edition, LARGEST_PARTY),
    }


def notecard(edition: Edition) -> dict[str, Any]:
    """The party's card, and a blank one for the other half of the sheet."""
    blank = {"name": "", "heroes": [_row(None)] * LARGEST_PARTY}
    ours = {"name": edition.name, "heroes": _party(edition, 0) or blank["heroes"]}
    return {
        "parties": [ours, blank],
        "spells": _spells(edition.library.all(Spell), edition.rules),
        "says": _says(edition.rules),
    }


def _says(rules: HouseRules) -> dict[str, dict[str, str]]:
    return {
        id: {"name": one.name, "short": one.short} for id, one in rulebook(rules).rules().items()
    }


def _left_out(edition: Edition) -> list[Definition]:
    """Homebrew beyond what its page has room for. Smaller print would be no use to anyone."""
    left_out: list[Definition] = []
    for kind, letters in _LETTERS_TO_SPARE.items():
        for one in edition.library.all(kind):
            if bundled().find(kind, one.id) is None:
                rule = rule_of(one, edition.rules) if isinstance(one, Power) else ""
                letters -= len(one.name + rule)
                left_out += [one] * (letters < 0)
    return left_out


def _spells(spells: Iterable[Spell], rules: HouseRules) -> list[dict[str, Any]]:
    return [
        {"name": spell.name, "cost": spell.cost, "text": rule_of(spell, rules)} for spell in spells
    ]


def _by_lineage(classes: list[HeroClass]) -> list[HeroClass]:
    """Each basic class, then those that it is promoted to. Prestige is the narrator's to invent."""
    basic = [one for one in classes if one.level == 1]
    advanced = [one for one in classes if one.level == 2]
    lined = [
        one for first in basic for one in (first, *(a for a in advanced if a.follows == first.id))
    ]
    return list(dict.fromkeys([*lined, *advanced]))


def _class_row(sheet: Sheet) -> dict[str, Any]:
    has = [
        ability.name + f" ×{copies}" * (copies > 1)
        for ability, copies in Counter(sheet.abilities).items()
    ]
    return {
        "name": sheet.role,
        "advanced": sheet.level > 1,
        "fight": _number(sheet.fight),
        "save": _number(sheet.save),
        "has": ", ".join(has + [f"pool {sheet.pool}"] * (sheet.pool > 0)),
    }


def _tiers(monsters: list[Monster], edition: Edition) -> list[dict[str, str]]:
    def entry(monster: Monster) -> str:
        notes = [f"Save {_number(monster.save)}"] * (monster.save != 0)
        if monster.spell:
            notes.append(f"casts {edition.library.get(Spell, monster.spell).name}")
        signs = "".join(sign for tag, sign in _SIGNS.items() if tag in monster.tags)
        hp = f"\u00a0{monster.hp}" * (monster.hp > 1)
        return f"{monster.name}{signs}{hp}" + f" ({', '.join(notes)})" * bool(notes)

    monsters = sorted((one for one in monsters if not one.named), key=lambda monster: monster.fight)
    return [
        {"fight": _number(fight), "monsters": ", ".join(map(entry, alike))}
        for fight, alike in groupby(monsters, lambda monster: monster.fight)
    ]


def _party(edition: Edition, rows: int) -> list[dict[str, Any]]:
    heroes = edition.state.party if edition.state else []
    return [_row(hero) for hero in [*heroes, *[None] * (rows - len(heroes))]]


def _row(hero: Fighter | None) -> dict[str, Any]:
    """A hero as they set out: unhurt, and with nothing used."""
    if hero is None:
        words = dict.fromkeys(("name", "role", "picture", "fight", "save", "object", "about"), "")
        return words | {"hearts": 1, "pool": 0, "abilities": [], "object-uses": 0}
    hero = hero._replace(conditions=(), used=())
    sheet = hero.sheet
    return {
        "name": sheet.name,
        "role": sheet.role,
        "about": _about(sheet),
        "picture": sheet.picture,
        "fight": _number(hero.fight),
        "save": _number(sheet.save + hero.total("save", "all-rolls")),
        "hearts": hero.most_hp,
        "pool": sheet.pool,
        "abilities": [
            {"name": one.name, "uses": (one.per != "scene" and hero.uses_left(one)) or 0}
            for one in dict.fromkeys(sheet.abilities)
        ],
        "object": hero.item.object.name if hero.item else "",
        "object-uses": hero.item.object.uses if hero.item else 0,
    }


def _about(sheet: Sheet) -> str:
    """A notecard has room for the want that is still open, and the latest marks."""
    if not (who := sheet.character):
        return ""
    marks = (mark.name for mark in who.marks[-2:])
    return "; ".join(filter(None, ["" if who.outcome else who.want.text, *marks]))[:120]


def _number(value: int) -> str:
    return str(value).replace("-", "−")
