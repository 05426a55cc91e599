"""A scenario as pickers, read off the fields of its game's scenario model, and back again."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Final, Literal, NamedTuple

from quickdelve.app.lab.lineups import Fighter, lineup
from quickdelve.app.lab.scenarios import BASES, Scenario, as_table, entry_shape
from quickdelve.content.library import Library
from quickdelve.content.shapes import Shape, fields_of
from quickdelve.games.registry import host_of
from quickdelve.story.narration import raised

_FIRST_FEW: Final = {
    *("class", "item", "fight", "hp", "save", "might", "agility", "weapon", "armor", "shield"),
    *("intellect", "arcana", "monster", "attack", "defense", "wounds", "specials", "talents"),
}
"""The pickers that a card opens with. The rest are folded away."""

_LABELS: Final = {"objects": "Treasure", "hp": "Hit points", "item": "Object", "pool": "Magic pool"}


@dataclass(frozen=True)
class Picker:
    """`path` is its place, as `--vary` names it. Only `ticks` can have several `values`."""

    path: str
    label: str
    kind: Literal["select", "number", "text", "ticks"]
    values: tuple[str, ...]
    options: tuple[tuple[str, str], ...] = ()
    least: int | None = None
    most: int | None = None
    folded: bool = False
    is_base: bool = False

    @property
    def value(self) -> str:
        return self.values[0] if self.values else ""


class Card(NamedTuple):
    path: str
    fighter: Fighter
    pickers: tuple[Picker, ...]


class Bench(NamedTuple):
    """One version of a fight, ready to be changed. `room` says which sides can take one more."""

    sides: Mapping[str, Sequence[Card]]
    room: Mapping[str, bool]
    tactics: Picker
    rules: tuple[Picker, ...]

    def pickers(self) -> Iterator[Picker]:
        for cards in self.sides.values():
            yield from (picker for card in cards for picker in card.pickers)
        yield from (self.tactics, *self.rules)


def bench(scenario: Scenario) -> Bench:
    host = host_of(scenario.game)
    fields = fields_of(host.scenario_type)
    sides = {
        side: [
            Card(f"{side}.{place}", one, (*_pickers(scenario, side, place, one.entry),))
            for place, one in enumerate(lineup(scenario, side))
        ]
        for side in BASES
    }
    room = {side: len(sides[side]) < (fields[side].shape.high or 0) for side in BASES}
    styles = _worded(fields["tactics"].shape.options)
    rules = tuple(
        Picker(
            f"rules.{switch.name}",
            switch.title,
            "select",
            (str(getattr(scenario.model.rules, switch.name)),),
            _worded(switch.values),
        )
        for switch in host.house_rules.switches()
    )
    tactics = Picker("tactics", "Tactics", "select", (scenario.model.tactics,), styles)
    return Bench(sides, room, tactics, rules)


def picked(scenario: Scenario, typed: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    """The scenario's data, with only what was changed, so what has no picker is never lost.

    A new class or monster starts afresh, without the old one's numbers.
    """
    data: dict[str, Any] = {
        key: [*held] if key in BASES else held for key, held in scenario.data.items()
    }
    afresh = set()
    for picker in bench(scenario).pickers():
        values = [value.strip() for value in typed.get(picker.path, picker.values) if value.strip()]
        if {*values} == {*picker.values}:
            continue
        value = values if picker.kind == "ticks" else next(iter(values), None)
        match picker.path.split("."):
            case [side, place, _] if picker.is_base and value:
                data[side][int(place)] = value
                afresh.add((side, place))
            case [side, place, key] if (side, place) not in afresh:
                entry = as_table(side, data[side][int(place)])
                if picker.is_base:
                    entry = lineup(scenario, side)[int(place)].entry | entry
                data[side][int(place)] = _with(entry, key, value)
            case ["rules", name]:
                data["rules"] = _with(data.get("rules", {}), name, value)
            case ["tactics"]:
                data = _with(data, "tactics", value)
    return data


def _with(table: Mapping[str, Any], key: str, value: Any) -> dict[str, Any]:
    return {name: held for name, held in {**table, key: value}.items() if held is not None}


def _pickers(scenario: Scenario, side: str, place: int, entry: dict[str, Any]) -> Iterator[Picker]:
    shape, library = entry_shape(scenario.game, side), scenario.library
    base, written = BASES[side], as_table(side, scenario.data[side][place])
    for key, slot in sorted(shape.fields.items(), key=lambda field: field[0] != base):
        held = entry.get(key)
        listed = held if isinstance(held, list | tuple) else [held]
        values = tuple(_spelled(one) for one in listed if one not in (None, ""))
        picker = Picker(
            path=f"{side}.{place}.{key}",
            label=_LABELS.get(key, key.replace("_", " ").capitalize()),
            kind="select",
            values=values,
            folded=key not in _FIRST_FEW,
            is_base=key == base,
        )
        # What comes with the class or monster can be replaced, but not left out.
        required = slot.info.is_required() or (bool(values) and key not in written)
        if fitted := _fitted(picker, key, slot.shape, required, library):
            yield _narrowed(fitted, host_of(scenario.game).on_offer(key, entry, library))


def _narrowed(picker: Picker, offered: set[str] | None) -> Picker:
    """What the game offers, and any that are ticked."""
    if offered is None:
        return picker
    words = {*offered, *picker.values}
    kept = tuple(option for option in picker.options if option[0] in words)
    return replace(picker, options=kept or _worded(words))


def _fitted(
    picker: Picker, key: str, shape: Shape, required: bool, library: Library
) -> Picker | None:
    """The picker as this kind of field wants it. What needs more than one is left to the file."""
    if shape.kind == "number":
        return replace(picker, kind="number", least=shape.low, most=shape.high)
    if key == "name":
        return replace(picker, kind="text", most=shape.high)
    if key == "tags":
        return replace(picker, kind="ticks")
    if shape.kind == "many":
        options = _options(shape.inner[0], library)
        return replace(picker, kind="ticks", options=options) if options else None
    if not (options := _options(shape, library)):
        return None
    if picker.is_base and not required:
        options = (("", "Made up"), *options)
    elif not required and (shape.kind == "ref" or not picker.values):
        options = (("", "None" if key in ("item", "spell") else "As usual"), *options)
    return replace(picker, options=options)


def _options(shape: Shape, library: Library) -> tuple[tuple[str, str], ...]:
    if shape.kind == "ref":
        found = sorted(library.section(shape.section).values(), key=lambda one: one.name.lower())
        return tuple((one.id, raised(one.name)) for one in found)
    return _worded(("no", "yes") if shape.kind == "flag" else shape.options)


def _worded(values: Iterable[Any]) -> tuple[tuple[str, str], ...]:
    ordered = sorted(values) if isinstance(values, set) else values
    return tuple((str(value), str(value).replace("-", " ")) for value in ordered)


def _spelled(value: Any) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
