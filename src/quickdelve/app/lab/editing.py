"""The lab page's form, read as the next question."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from quickdelve.app.lab.bench import picked
from quickdelve.app.lab.dials import dials
from quickdelve.app.lab.packs_in_use import homebrew_in
from quickdelve.app.lab.questions import LETTERS, Question
from quickdelve.app.lab.scenarios import BASES, Scenario
from quickdelve.app.lab.stand_ins import with_stand_ins
from quickdelve.app.play.form_values import whole_number

Filled = Mapping[str, Sequence[str]]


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
        had = version.homebrew
        homebrew = homebrew_in(version.game, filled.get(f"{letter}.packs", had.ids))
        spare = (*had.definitions, *had.copies)
        versions.append(with_stand_ins(data, homebrew, spare, f"Version {letter}"))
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
