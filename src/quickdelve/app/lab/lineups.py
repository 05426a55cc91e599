"""The heroes and foes of a scenario, with the numbers that their class or monster gives them."""

from typing import Any, Final, NamedTuple

from quickdelve.app.lab.scenarios import BASES, Scenario, as_table, entry_shape
from quickdelve.games.registry import host_of
from quickdelve.story.narration import raised

_MADE_UP: Final = {"heroes": ("Hero", "🧑"), "foes": ("Foe", "👹")}


class Fighter(NamedTuple):
    """`kind` is the name of their class or monster, and `entry` has all that is known of them."""

    name: str
    kind: str
    picture: str
    entry: dict[str, Any]


def lineup(scenario: Scenario, side: str) -> list[Fighter]:
    host, keys = host_of(scenario.game), entry_shape(scenario.game, side).fields
    kind = host.class_kind if side == "heroes" else host.monster_kind
    noun, picture = _MADE_UP[side]
    found = []
    for number, written in enumerate(scenario.data[side], start=1):
        entry = as_table(side, written)
        base = scenario.library.find(kind, entry.get(BASES[side], ""))
        usual = base.model_dump(mode="json", exclude={"name"}, exclude_none=True) if base else {}
        if side == "heroes":
            usual |= host.hero_details(scenario.model, number - 1, scenario.library)
        entry = {key: usual[key] for key in keys if key in usual} | entry
        called = raised(base.name) if base else f"{noun} {number}"
        drawn = entry.get("picture") or usual.get("picture") or picture
        name = scenario.heroes[number - 1] if side == "heroes" else entry.get("name", called)
        found.append(Fighter(name, called, drawn, entry))
    return found
