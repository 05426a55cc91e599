"""A scenario as a form, and what was changed in that form as scenario data again."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from quickdelve.app.homebrew.catalog import label_of
from quickdelve.app.homebrew.fields import Control, FormMaker, Pick
from quickdelve.app.lab.lineups import Fighter, lineup
from quickdelve.app.lab.packs_in_use import Homebrew, usable_packs
from quickdelve.app.lab.scenarios import BASES, Scenario, as_table, entry_shape
from quickdelve.content.shapes import fields_of
from quickdelve.games.registry import form_words, host_of


class Card(NamedTuple):
    """A hero or foe. `base` is the control of their class or monster."""

    fighter: Fighter
    form: Control
    base: Control
    stats: list[tuple[str, Any]]
    marks: list[str]


class Bench(NamedTuple):
    """One version of a fight. `room` says which sides can take one more; tactics lead `rules`."""

    sides: Mapping[str, Sequence[Card]]
    room: Mapping[str, bool]
    rules: list[Control]
    packs: Control

    def controls(self) -> Iterator[Control]:
        for cards in self.sides.values():
            yield from (part for card in cards for part in (*card.form.parts, *card.form.folded))
        yield from self.rules


def bench(scenario: Scenario, prefix: str = "") -> Bench:
    """A control's name is `prefix` and then its place, as `--vary` names it."""
    host, model = host_of(scenario.game), scenario.model
    maker = FormMaker(scenario.library, form_words(scenario.game), ticking=True)
    fields = fields_of(host.scenario_type)
    sides = {side: [*_cards(maker, scenario, side, prefix)] for side in BASES}
    room = {side: len(sides[side]) < (fields[side].shape.high or 0) for side in BASES}
    rules = [
        maker.control(f"{prefix}rules.{key}", slot, getattr(model.rules, slot.name))
        for key, slot in fields_of(host.house_rules).items()
    ]
    tactics = maker.control(f"{prefix}tactics", fields["tactics"], model.tactics)
    return Bench(sides, room, [tactics, *rules], packs_control(f"{prefix}packs", scenario.homebrew))


def packs_control(name: str, homebrew: Homebrew) -> Control:
    picks = [Pick(pack.id, pack.name) for pack in usable_packs(homebrew.game)]
    return Control(name, "Homebrew in use", "chips", value=homebrew.ids, picks=picks)


def as_posted(control: Control) -> list[str]:
    """What a browser sends for a control that is left alone."""
    if control.widget == "flag":
        return ["1"] if control.value else []
    held = control.value if control.widget == "chips" else [control.value]
    return [str(one) for one in held if one != ""]


def picked(scenario: Scenario, letter: str, typed: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    """The scenario's data, with only what was changed, so what has no control is never lost.

    A new class or monster starts afresh, without the old one's numbers.
    """
    data: dict[str, Any] = {
        key: [*held] if key in BASES else held for key, held in scenario.data.items()
    }
    afresh = set()
    for control in bench(scenario, f"{letter}.").controls():
        before = as_posted(control)
        values = [value.strip() for value in typed.get(control.name, before) if value.strip()]
        if {*values} == {*before}:
            continue
        one = next(iter(values), None)
        value = {"chips": values, "flag": bool(values)}.get(control.widget, one)
        match control.name.split(".")[1:]:
            case [side, place, key] if key == BASES[side] and value:
                data[side][int(place)] = value
                afresh.add((side, place))
            case [side, place, key] if (side, place) not in afresh:
                entry = as_table(side, data[side][int(place)])
                if key == BASES[side]:
                    entry = lineup(scenario, side)[int(place)].entry | entry
                data[side][int(place)] = _with(entry, key, value)
            case ["rules", name]:
                data["rules"] = _with(data.get("rules", {}), name, value)
            case ["tactics"]:
                data = _with(data, "tactics", value)
    return data


def _with(table: Mapping[str, Any], key: str, value: Any) -> dict[str, Any]:
    return {name: held for name, held in {**table, key: value}.items() if held is not None}


def _cards(maker: FormMaker, scenario: Scenario, side: str, prefix: str) -> Iterator[Card]:
    shape, base, words = entry_shape(scenario.game, side), BASES[side], maker.words
    for place, fighter in enumerate(lineup(scenario, side)):
        entry, written = fighter.entry, as_table(side, scenario.data[side][place])
        form = Control(f"{prefix}{side}.{place}", fighter.name)
        for key, slot in sorted(shape.fields.items(), key=lambda field: field[0] != base):
            part = maker.control(f"{form.name}.{key}", slot, entry.get(key))
            part.help, part.blank = "", "Made up" if key == base else "As usual"
            # What comes with the class or monster can be replaced, but not left out.
            part.optional &= key in written or key not in entry
            _narrow(part, host_of(scenario.game).on_offer(key, entry, maker.library))
            # What needs more than one control is left to the file.
            if part.picks or part.widget in ("number", "flag") or key == "name":
                common = key == base or key in maker.common(shape)
                (form.parts if common else form.folded).append(part)
        form.parts.sort(key=lambda part: part.widget == "chips")
        stats = [(maker.label(key), entry[key]) for key in words.at_a_glance if key in entry]
        marked = (part for key in words.marks for part in form.all() if part.name.endswith(key))
        marks = [word.replace("-", " ") for part in marked for word in as_posted(part)]
        yield Card(fighter, form, form.parts[0], stats, marks)


def _narrow(control: Control, offered: set[str] | None) -> None:
    """To ticks for what the game offers, and for any that are ticked already."""
    if offered is None:
        return
    if control.widget == "commas":
        control.widget, control.value = "chips", control.value.replace(",", " ").split()
    words = {*offered, *control.value}
    kept = [pick for pick in control.picks if pick.value in words]
    control.picks = kept or [Pick(word, label_of(word)) for word in sorted(words)]
