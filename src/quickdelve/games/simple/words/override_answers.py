"""The edit that each of the GM's filled forms stands for."""

from collections import defaultdict
from collections.abc import Mapping
from typing import cast

from quickdelve.content.definitions import Pronoun
from quickdelve.content.library import Library
from quickdelve.engine import Edit
from quickdelve.games.simple.beginning import hero_from, talents_for
from quickdelve.games.simple.rules.adventure.joining_and_leaving import Newcomer
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.schema.heroes import HeroClass, Treasure
from quickdelve.games.simple.schema.monsters import Monster
from quickdelve.kit.likenesses import with_own_looks
from quickdelve.kit.setup import Recruit


def edit(state: Adventure, form: str, values: Mapping[str, str], library: Library) -> Edit:
    given = defaultdict(str, values)
    hero, number = given["hero"], int(given["number"] or 0)
    match form:
        case "call-roll":
            return Edit(form, hero, given["skill"], number, given["stat"])
        case "own-idea":
            return Edit(form, hero, text=given["words"])
        case "name-pet":
            return Edit(form, text=given["name"])
        case "rewrite":
            return Edit(form, field=given["title"], text=given["text"])
        case "add-monster":
            return Edit(form, amount=number, thing=library.get(Monster, given["monster"]))
        case "aim":
            return Edit(form, given["foe"], hero)
        case "set-hearts" | "set-die":
            return Edit("set-hero", hero, given["what"], number)
        case "set-armor":
            return Edit("set-hero", hero, "armor", number, thing=given["shield"] == "yes")
        case "give":
            return Edit(form, hero, thing=library.get(Treasure, given["object"]))
        case "rename":
            return Edit(form, hero, given["picture"], text=given["name"], thing=given["pronoun"])
        case "join":
            return Edit(form, thing=_newcomer(state, given, library))
    verb = "join" if form == "return" else form
    return Edit(verb, hero or given["foe"], given["what"], number, given["outcome"])


def _newcomer(state: Adventure, given: Mapping[str, str], library: Library) -> Newcomer:
    recruit = Recruit(
        class_id=given["class"],
        name=given["name"],
        pronoun=cast("Pronoun", given["pronoun"] or "they"),
        picture=given["picture"],
        picks={"race": given["race"], "power": given["power"]},
    )
    faces = [hero.picture for hero in (*state.party, *state.resting)]
    (recruit,) = with_own_looks([recruit], HeroClass, library, faces)
    hero = hero_from(recruit, library, state.rules)
    if not recruit.name and any(other.name == hero.name for other in state.party):
        hero = hero._replace(name=f"{hero.name} {len(state.party) + 1}")
    return Newcomer(hero, talents_for([hero], library, state.rules))
