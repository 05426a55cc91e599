"""A fight that names what its packs do not have: a monster was deleted, or a pack switched off."""

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any

from quickdelve.app.lab.lineups import lineup
from quickdelve.app.lab.packs_in_use import Homebrew
from quickdelve.app.lab.scenarios import BASES, Scenario, references, scenario_from
from quickdelve.content.definitions import Definition
from quickdelve.content.library import Library
from quickdelve.content.shapes import group, walk
from quickdelve.content.spelling import singular
from quickdelve.games.registry import about, host_of


def homebrew_needed(scenario: Scenario) -> list[Definition]:
    """What a link must carry for its fight to outlive the packs."""
    homebrew = scenario.homebrew
    if not homebrew.definitions and not homebrew.copies:
        return []
    whole = {side: [one.entry for one in lineup(scenario, side)] for side in BASES}
    wanted = (found[1:] for found in references(scenario.game, whole))
    return [*_needed(wanted, Library((*homebrew.definitions, *homebrew.copies)))]


def with_stand_ins(
    data: dict[str, Any], homebrew: Homebrew, spare: Sequence[Definition], name: str
) -> Scenario:
    """What is missing is copied from `spare`, or else replaced or left out. Warnings say which."""
    game, library = homebrew.game, homebrew.library
    lacking = Library(one for one in spare if one.id not in library.section(one.section))
    copies = tuple(_needed((found[1:] for found in references(game, data)), lacking))
    homebrew, data = homebrew._replace(copies=copies), deepcopy(data)
    notes = [f"“{one.name}” is in none of the packs in use, so a copy stands in." for one in copies]
    usual = {"heroes": host_of(game).usual_party[0], "foes": about(game).usual_foes[0]}
    # Backwards, so that taking one out of a list moves none that are still to come.
    for (*outer, last), section, id in reversed([*references(game, data)]):
        if id in homebrew.library.section(section):
            continue
        holder: Any = data
        for key in outer:
            holder = holder[key]
        side = str(outer[0])
        if len(outer) == 1 or last == BASES.get(side):
            holder[last] = usual[side]
            cure = f"“{homebrew.library.section(section)[usual[side]].name}” stands in"
        else:
            del holder[last]
            cure = "it is left out"
        notes.append(f"The {singular(section)} “{id}” is gone, so {cure}.")
    scenario = scenario_from(data, name, packs=lambda _: homebrew)
    return replace(scenario, warnings=tuple(dict.fromkeys(notes)))


def _needed(wanted: Iterable[tuple[str, str]], among: Library) -> Iterator[Definition]:
    """Those with these sections and ids, and whatever they refer to in turn."""
    waiting = [*dict.fromkeys(wanted)]
    for section, id in waiting:
        if found := among.section(section).get(id):
            yield found
            for _, shape, value in walk(group(type(found)), found):
                if shape.kind == "ref" and (shape.section, value) not in waiting:
                    waiting.append((shape.section, value))
