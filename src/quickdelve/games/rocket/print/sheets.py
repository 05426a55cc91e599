"""Rocket Dungeons on paper: its cards, its pocketmod and its party."""

from collections import Counter
from itertools import groupby
from typing import Any

from quickdelve.art.epithets import with_epithet
from quickdelve.dungeon import rooms
from quickdelve.games.rocket.rules.definitions import HeroClass, Monster, Object, Power, Spell
from quickdelve.games.rocket.rules.encounter import Book, Encounter
from quickdelve.games.rocket.rules.fighters import Fighter, Sheet, hero_sheet, monster_sheet
from quickdelve.games.rocket.rules.house_rules import HouseRules
from quickdelve.games.rocket.rules.roll import number_needed
from quickdelve.games.rocket.rules.scenes import Someone
from quickdelve.games.rocket.rules.state import LARGEST_PARTY
from quickdelve.games.rocket.rules.targets import effects_of
from quickdelve.games.rocket.words.display_names import with_its_epithet
from quickdelve.games.rocket.words.effects import effects_words, signed
from quickdelve.kit.edition import Edition
from quickdelve.press.views import Card, Rule, Stat
from quickdelve.story.narration import raised

_SIGNS = {"undead": "†", "boss": "*"}
_TABLE_RESULTS: dict[int | str, str] = {
    1: "one new room",
    2: "two new rooms",
    3: "three new rooms",
    rooms.BOSS: "the boss",
    rooms.DEAD_END: "a dead end",
    rooms.LOOP: "a loop",
}


def monster_card(edition: Edition, id: str) -> Card:
    monster = edition.library.get(Monster, id)
    sheet = monster_sheet(Someone(monster=id), edition.library)._replace(name=monster.name)
    return foe_card(sheet, edition.rules, monster.tier, monster.text)


def foe_card(sheet: Sheet, rules: HouseRules, tier: str = "", text: str = "") -> Card:
    specials = []
    if sheet.spell:
        cast = "It casts this once as the fight starts, at a random hero, who saves."
        specials.append(Rule(sheet.spell.name, cast))
    if "undead" in sheet.tags:
        specials.append(Rule("Undead", "Turn Undead can harm it."))
    if "boss" in sheet.tags and rules.charm == "not-bosses":
        specials.append(Rule("Boss", "It cannot be charmed."))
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
    library, rules = edition.library, edition.rules
    sheets = [hero_sheet(one, library) for one in _by_lineage(library.all(HeroClass))]
    abilities = dict.fromkeys(ability for sheet in sheets for ability in sheet.abilities)
    return {
        "needed": [
            {"edge": signed(edge) if edge else "0", "face": number_needed(edge)}
            for edge in range(-2, 3)
        ],
        "classes": [_class_row(sheet) for sheet in sheets],
        "abilities": [Rule(one.name, rule_of(one, rules)) for one in abilities],
        "spells": _spells(edition),
        "objects": [
            Rule(one.name + " (rare)" * (one.rarity == "rare"), rule_of(one, rules))
            for one in library.all(Object)
        ],
        "tiers": _tiers(edition),
        "room-table": [
            {"label": label, "cells": [_table_column(drawn, waiting) for waiting in (True, False)]}
            for label, drawn in (("More to draw", False), ("All drawn", True))
        ],
        "party": _party(edition, LARGEST_PARTY),
    }


def notecard(edition: Edition) -> dict[str, Any]:
    """The party's card, and a blank one for the other half of the sheet."""
    blank = {"name": "", "heroes": [_row(None)] * LARGEST_PARTY}
    ours = {"name": edition.name, "heroes": _party(edition, 0) or blank["heroes"]}
    return {"parties": [ours, blank], "spells": _spells(edition)}


def rule_of(power: Power, rules: HouseRules) -> str:
    """A power's own words, unless it has none or a house rule has made them untrue."""
    effects = effects_of(Encounter(Book(rules=rules), ()), power)
    text = power.text
    if not text or effects != power.effects:
        text = raised(effects_words(effects)) + "."
        if power.uses:
            text += f" Uses: {power.uses}" + f" per {power.per}" * (power.per != "ever") + "."
    if rules.charm == "not-bosses" and any(effect.change == "charm" for effect in effects):
        text += " Never a boss."
    return text


def _spells(edition: Edition) -> list[dict[str, Any]]:
    return [
        {"name": spell.name, "cost": spell.cost, "text": rule_of(spell, edition.rules)}
        for spell in edition.library.all(Spell)
    ]


def _by_lineage(classes: tuple[HeroClass, ...]) -> list[HeroClass]:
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


def _tiers(edition: Edition) -> list[dict[str, str]]:
    def entry(monster: Monster) -> str:
        notes = [f"Save {_number(monster.save)}"] * (monster.save != 0)
        if monster.spell:
            notes.append(f"casts {edition.library.get(Spell, monster.spell).name}")
        signs = "".join(sign for tag, sign in _SIGNS.items() if tag in monster.tags)
        hp = f"\u00a0{monster.hp}" * (monster.hp > 1)
        return f"{monster.name}{signs}{hp}" + f" ({', '.join(notes)})" * bool(notes)

    monsters = sorted(edition.library.all(Monster), key=lambda monster: monster.fight)
    return [
        {"fight": _number(fight), "monsters": ", ".join(map(entry, alike))}
        for fight, alike in groupby(monsters, lambda monster: monster.fight)
    ]


def _table_column(all_drawn: bool, others_wait: bool) -> list[str]:
    """One case of the room table, read from the roll that play would ask for."""
    if all_drawn and not others_wait:
        return [_TABLE_RESULTS[rooms.BOSS]]
    drawn = 1 + others_wait
    roll = rooms.prompt(rooms.Dungeon(drawn + (not all_drawn), drawn=drawn))
    assert roll
    rows, least = [], 1
    for band in roll.bands:
        faces = f"{least}–{band.most}" if band.most > least else str(least)
        rows.append(f"{faces} {_TABLE_RESULTS[band.outcome]}")
        least = band.most + 1
    return rows


def _party(edition: Edition, rows: int) -> list[dict[str, Any]]:
    heroes = edition.state.party if edition.state else []
    return [_row(hero) for hero in [*heroes, *[None] * (rows - len(heroes))]]


def _row(hero: Fighter | None) -> dict[str, Any]:
    """A hero as they set out: unhurt, and with nothing used."""
    if hero is None:
        words = dict.fromkeys(("name", "role", "picture", "fight", "save", "object"), "")
        return words | {"hearts": 1, "pool": 0, "abilities": [], "object-uses": 0}
    hero = hero._replace(conditions=(), used=())
    sheet = hero.sheet
    return {
        "name": sheet.name,
        "role": sheet.role,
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


def _number(value: int) -> str:
    return str(value).replace("-", "−")
