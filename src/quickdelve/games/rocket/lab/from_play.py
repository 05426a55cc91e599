"""A party and its fight, handed over to the lab."""

from typing import Any

from quickdelve.engine import Choice, Option
from quickdelve.engine.contest import Contest
from quickdelve.games.rocket.lab import scenario
from quickdelve.games.rocket.rules.definitions import HeroClass
from quickdelve.games.rocket.rules.encounter import Encounter
from quickdelve.games.rocket.rules.fighters import Fighter, Sheet
from quickdelve.games.rocket.rules.state import LARGEST_PARTY, Adventure
from quickdelve.games.rocket.schema import bundled
from quickdelve.games.rocket.tactics import suggestions
from quickdelve.games.rocket.tactics.adventure import last_fight


def scenario_of(state: Adventure) -> dict[str, Any]:
    foes = state.here.foes if state.here and not state.here.cleared else ()
    return {
        "game": "rocket",
        "heroes": [_hero(hero) for hero in state.party or state.now.heroes[:LARGEST_PARTY]],
        "foes": [_foe(sheet) for sheet in foes],
        "rules": state.now.book.rules.model_dump(exclude_defaults=True),
    }


def _hero(hero: Fighter) -> dict[str, Any]:
    """The class, and whatever promotion or the narrator has made different from it."""
    sheet, usual = hero.sheet, bundled().find(HeroClass, hero.sheet.kind)
    own = {"fight": sheet.fight, "save": sheet.save, "hp": sheet.hp, "pool": sheet.pool}
    entry: dict[str, Any] = {"class": sheet.kind, "name": sheet.name}
    entry |= {key: n for key, n in own.items() if not usual or n != getattr(usual, key, 1)}
    abilities = tuple(ability.id for ability in sheet.abilities)
    if not usual or abilities != usual.abilities:
        entry["abilities"] = list(abilities)
    return entry | ({"item": hero.item.object.id} if hero.item else {})


def _foe(sheet: Sheet) -> dict[str, Any]:
    entry = {"monster": sheet.kind, "name": sheet.name[:80], "save": sheet.save}
    entry |= {"tags": list(sheet.tags), "spell": sheet.spell and sheet.spell.id}
    given = {key: value for key, value in entry.items() if value}
    return given | {"fight": sheet.fight, "hp": sheet.hp}


def contest_of(state: Adventure) -> Contest[Encounter] | None:
    if not state.now.in_fight or state.now.outcome:
        return None
    last = last_fight(state)

    def tactic(scene: Encounter, choice: Choice) -> Option:
        return suggestions.suggest(scene, choice, last)

    return scenario.contest_from(state.now, tactic=tactic)
