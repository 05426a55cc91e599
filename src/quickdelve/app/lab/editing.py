"""The lab page's form, read as the next question."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from quickdelve.app.homebrew.fields import Control
from quickdelve.app.lab.bench import bench, picked
from quickdelve.app.lab.questions import LETTERS, Question
from quickdelve.app.lab.scenarios import BASES, Scenario
from quickdelve.app.play.form_values import whole_number

Filled = Mapping[str, Sequence[str]]

_AROUND: Final = 2


class Dial(NamedTuple):
    """Something worth sweeping, and the values to try unless others are asked for."""

    path: str
    label: str
    values: str


def edited(question: Question, filled: Filled) -> Question:
    """The bench's changes, and then what the pressed button asks for."""

    def one(name: str) -> str:
        return (filled.get(name) or [""])[-1].strip()

    verb, _, target = one("do").partition(":")
    versions = []
    for letter, version in zip(LETTERS, question.versions, strict=False):
        data = picked(version, letter, filled)
        match verb, target.split("."):
            case "add", [whose, side] if whose == letter and side in BASES:
                data[side].append(_twin(data[side][-1]))
            case "remove", [whose, side, place] if whose == letter and side in BASES:
                data[side] = [kept for at, kept in enumerate(data[side]) if str(at) != place]
        versions.append(version.but(data, f"Version {letter}"))
    if verb == "copy":
        versions = [versions[0], versions[0]]
    elif verb == "keep":
        versions = [versions[-1] if target == LETTERS[1] else versions[0]]
    return replace(
        question,
        versions=tuple(versions),
        vary=_vary(question, versions, one("dial"), one("values")),
        trials=whole_number(one("trials"), "The number of fights") if one("trials") else None,
        seconds=whole_number(one("seconds"), "A roll's time")
        if one("seconds")
        else question.seconds,
    ).checked()


def dials(versions: Sequence[Scenario]) -> list[Dial]:
    """What every version has, named as in the first."""
    each = [{dial.path: dial for dial in _dials(version)} for version in versions]
    return [dial for path, dial in each[0].items() if all(path in other for other in each)]


def _dials(scenario: Scenario) -> list[Dial]:
    made, found = bench(scenario), []
    for side in reversed(BASES):
        cards = made.sides[side]
        found.append(Dial(f"{side}.count", f"Number of {side}", f"1..{min(6, len(cards) + 2)}"))
        named = [(f"All {side}", "*", cards[0])] if len(cards) > 1 else []
        named += [
            (f"{at + 1}. {card.fighter.name}", str(at), card) for at, card in enumerate(cards)
        ]
        found += [
            Dial(f"{side}.{place}.{part.name.split('.')[-1]}", f"{name}: {part.label}", values)
            for name, place, card in named
            for part in card.form.parts
            if part is not card.base and (values := _worth_trying(part))
        ]
    return [*found, *(Dial(rule.name, rule.label, _worth_trying(rule)) for rule in made.rules)]


def _worth_trying(control: Control) -> str:
    if control.widget == "number":
        low = max(int(control.value or 0) - _AROUND, control.low or 0)
        return f"{low}..{min(low + 2 * _AROUND, control.high or low + 2 * _AROUND)}"
    if control.widget == "flag":
        return "no,yes"
    return ",".join(pick.value for pick in control.picks) if control.widget == "select" else ""


def _vary(before: Question, versions: Sequence[Scenario], path: str, values: str) -> str:
    dial = next((dial for dial in dials(versions) if dial.path == path), None)
    if dial is None:
        return ""
    old_path, _, old_values = before.vary.partition("=")
    left_over = path != old_path and values == old_values
    return f"{path}={dial.values if left_over or not values else values}"


def _twin(entry: object) -> object:
    """Another of the same, who needs a name of their own."""
    if isinstance(entry, dict):
        return {key: value for key, value in entry.items() if key != "name"}
    return entry
