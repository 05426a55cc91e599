"""A grid of fights: one scenario, with some of its values varied."""

import re
from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from itertools import product
from math import prod
from typing import Any, Final, NamedTuple

from quickdelve.app.lab.answers import Answer, answer, check_run
from quickdelve.app.lab.scenarios import BASES, Scenario
from quickdelve.app.lab.words import SECONDS_A_ROLL
from quickdelve.content.problems import unknown
from quickdelve.content.shapes import Shape, group
from quickdelve.content.spelling import meant, whole_number
from quickdelve.errors import MalformedError
from quickdelve.games.registry import host_of
from quickdelve.lab.odds import BUDGET, Progress
from quickdelve.lab.spread import spread

MOST_FIGHTS: Final = 10_000

_DIE_SIZES: Final = ("d4", "d6", "d8", "d10", "d12")
_MOST_IN_A_LIST: Final = 100


class Vary(NamedTuple):
    path: str
    values: tuple[int | str, ...]


class Sweep(NamedTuple):
    """Each row is the value of each of `paths`, and that fight's answer."""

    paths: tuple[str, ...]
    rows: tuple[tuple[tuple[int | str, ...], Answer], ...]


def read_vary(typed: str, most: int = MOST_FIGHTS) -> Vary:
    """
    >>> read_vary("foes.0.defense=5..7,9")
    Vary(path='foes.0.defense', values=(5, 6, 7, 9))
    >>> read_vary("heroes.*.weapon = d6..d10").values
    ('d6', 'd8', 'd10')
    """
    path, _, listed = (part.strip() for part in typed.partition("="))
    items = [item.strip() for item in listed.split(",") if item.strip()]
    if not path or not items:
        raise MalformedError(
            f"Cannot vary `{typed}`; write a place and its values, such as foes.0.defense=5..9 "
            "or rules.monster_rolls=static,opposed."
        )
    values: dict[int | str, None] = {}
    for item in dict.fromkeys(items):
        values |= dict.fromkeys(_values(item)[: most + 1])
        if len(values) > most:
            raise MalformedError(f"That sweep is too long; narrow it to {most:,} values or fewer.")
    return Vary(path, tuple(values))


def sweep(
    scenario: Scenario,
    varied: Sequence[Vary],
    trials: int | None = None,
    seed: int = 0,
    seconds: float = SECONDS_A_ROLL,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    budget: int = BUDGET,
) -> Sweep:
    """Every row is what `answer` gives for that fight and seed, however the work is spread."""
    check_run(trials, seconds)
    points, scenarios = zip(*grid(scenario, varied), strict=True)
    work = partial(answer, trials=trials, seed=seed, seconds=seconds, budget=budget)
    answers = spread(work, scenarios, jobs, scheduler, progress)
    return Sweep(tuple(vary.path for vary in varied), tuple(zip(points, answers, strict=True)))


def grid(
    scenario: Scenario, varied: Sequence[Vary]
) -> list[tuple[tuple[int | str, ...], Scenario]]:
    """All are checked before any is played, so that a bad last value wastes no time."""
    paths = [vary.path for vary in varied]
    if twice := next((path for path in paths if paths.count(path) > 1), None):
        raise MalformedError(f"`{twice}` is varied twice; list all its values in one place.")
    if (count := prod(len(vary.values) for vary in varied)) > MOST_FIGHTS:
        raise MalformedError(f"That makes {count:,} fights; narrow it to {MOST_FIGHTS:,} or fewer.")
    shape, found = group(host_of(scenario.game).scenario_type), []
    for point in product(*(vary.values for vary in varied)):
        data = deepcopy(scenario.data)
        settings = list(zip(paths, point, strict=True))
        # Counts first and whole heroes or foes next, so that neither wipes out a finer change.
        for path, value in sorted(settings, key=lambda one: _fineness(one[0])):
            try:
                data = _set(shape, data, path.split("."), value)
            except MalformedError as error:
                raise MalformedError(f"Cannot vary `{path}`: {error}") from None
        name = "With " + " and ".join(f"{path}={value}" for path, value in settings)
        found.append((point, scenario.but(data, name)))
    return found


def _values(item: str) -> Sequence[int | str]:
    if ".." not in item:
        number = whole_number(item)
        return [item if number is None else number]
    ends = [end.strip().lower() for end in re.split(r"\.\.+", item, maxsplit=1)]
    if all(end in _DIE_SIZES for end in ends):
        low, high = sorted(map(_DIE_SIZES.index, ends))
        return _DIE_SIZES[low : high + 1]
    first, last = map(whole_number, ends)
    if first is None or last is None:
        raise MalformedError(f"`{item}` is not a range; write it like 5..9 or d4..d10.")
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def _fineness(path: str) -> tuple[bool, int, bool]:
    return not path.endswith(".count"), path.count("."), "*" not in path


def _set(shape: Shape, held: Any, path: list[str], value: int | str) -> Any:
    """`held`, with the value at the end of the path."""
    if not path:
        return value
    if shape.kind == "many":
        return _set_in_list(shape.inner[0], list(held or ()), path, value)
    fields = shape.fitting({}).fields
    if not fields:
        raise MalformedError(f"nothing is called `{path[0]}` there; end the place before it")
    key = meant(path[0], fields)
    if key is None:
        raise MalformedError(unknown("field", path[0], fields))
    if key == "game":
        raise MalformedError("a sweep stays within one game")
    base = next((key for key in BASES.values() if key in fields), "")
    table = {base: held} if isinstance(held, str) else dict(held or {})
    return table | {key: _set(fields[key].shape, table.get(key), path[1:], value)}


def _set_in_list(item: Shape, held: list[Any], path: list[str], value: int | str) -> list[Any]:
    if path == ["count"] and held:
        if not isinstance(value, int) or not 1 <= value <= _MOST_IN_A_LIST:
            raise MalformedError(f"`{value}` is not a count; give numbers such as 1..4")
        return [*held, *[held[-1]] * value][:value]
    if path[0] != "*" and path[0] not in map(str, range(len(held))):
        known = ", ".join([*map(str, range(len(held))), "* (all of them) or count"])
        raise MalformedError(f"there is no `{path[0]}` in that list; use {known}")
    return [
        _set(item, one, path[1:], value) if path[0] in ("*", str(place)) else one
        for place, one in enumerate(held)
    ]
