"""Two versions of a fight: what sets them apart, and what comes of it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from quickdelve.app.lab.answers import Answer
from quickdelve.app.lab.lineups import lineup
from quickdelve.app.lab.scenarios import BASES, Scenario
from quickdelve.app.lab.words import percent, rough
from quickdelve.story.narration import raised

_NOTICEABLE = 0.1
"""Lengths within a tenth of each other feel the same at the table."""


class Change(NamedTuple):
    what: str
    before: str
    after: str


def changes(first: Scenario, second: Scenario) -> list[Change]:
    """A value that is left out and the same value written down are equal."""
    found = [*_changes("", first.model.rules.model_dump(), second.model.rules.model_dump())]
    found += _changes("homebrew", first.homebrew.names, second.homebrew.names)
    for side, base in BASES.items():
        ours, theirs = lineup(first, side), lineup(second, side)
        if len(ours) != len(theirs):
            found.append(Change(side, str(len(ours)), str(len(theirs))))
        for number, (one, other) in enumerate(zip(ours, theirs, strict=False), start=1):
            who = f"{'hero' if side == 'heroes' else 'foe'} {number}"
            if one.entry.get(base) != other.entry.get(base):
                found.append(Change(who, one.kind, other.kind))
            else:
                found += _changes(who, one.entry | {"name": ""}, other.entry | {"name": ""})
    return [*found, *_changes("tactics", first.model.tactics, second.model.tactics)]


def names(versions: tuple[Scenario, ...]) -> list[str]:
    """What to call each version: by the one thing that differs, if there is just one."""
    if len(versions) == 1:
        return ["This fight"]
    match changes(*versions):
        case [Change(what, before, after)]:
            return [f"A · {what}: {before}", f"B · {what}: {after}"]
    return ["Version A", "Version B"]


def verdict(first: Answer, second: Answer) -> str:
    """The comparison in a sentence or two, with the larger difference first."""
    match changes(first.scenario, second.scenario):
        case []:
            return f"The two versions are the same so far. {first.sentence()}"
        case [Change(what, before, after)]:
            opening = f"With {what} set to {after} instead of {before}"
        case _:
            opening = "In version B"
    winning, length = _winning(first, second), _length(first, second)
    lead, rest = (length, winning)
    if abs(first.odds.win - second.odds.win) > 0.05:
        lead, rest = (winning, length)
    return f"{opening}, {lead}. {raised(rest)}."


def _winning(first: Answer, second: Answer) -> str:
    before, after = percent(first.odds.win), percent(second.odds.win)
    if before == after:
        return f"the heroes win {after} of the time either way"
    unsure = abs(first.odds.win - second.odds.win) < first.odds.error + second.odds.error
    doubt = ", which is within the margin of error" if unsure else ""
    return f"the heroes win {after} of the time against {before}{doubt}"


def _length(first: Answer, second: Answer) -> str:
    minutes = f"{rough(second.minutes)} minutes against {rough(first.minutes)}"
    if not first.minutes or not second.minutes:
        return f"the fight takes {minutes}"
    if _alike(first.minutes, second.minutes):
        return f"the fight takes about as long: {minutes}"
    times = second.minutes / first.minutes
    longer = f"{rough(times)} times as long" if times > 1 else f"{1 - times:.0%} less time"
    if _alike(first.odds.rounds, second.odds.rounds):
        minutes += (
            f", with {rough(second.odds.rolls)} rolls against {rough(first.odds.rolls)} in almost "
            f"the same number of rounds ({second.odds.rounds:.2f} against {first.odds.rounds:.2f})"
        )
    return f"the fight takes {longer}: {minutes}"


def _alike(one: float, other: float) -> bool:
    return abs(one - other) <= _NOTICEABLE * max(one, other)


def _changes(what: str, before: Any, after: Any) -> Iterator[Change]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            name = f"{what} {key.replace('_', ' ')}".strip()
            yield from _changes(name, before.get(key), after.get(key))
    elif before != after:
        yield Change(what, _said(before), _said(after))


def _said(value: Any) -> str:
    if isinstance(value, dict):
        return _said(next(iter(value.values()), None))
    if isinstance(value, list | tuple):
        return " + ".join(map(_said, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "as usual" if value is None else str(value)
