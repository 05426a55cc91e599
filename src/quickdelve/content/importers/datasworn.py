"""Datasworn's JSON oracles, versions 0.0.10 and 0.1.0, wherever they stand in a package."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from quickdelve.content import limits
from quickdelve.content.importers.drafts import Draft, DraftRow, Reading
from quickdelve.content.importers.markup import without_markdown

_MOST_REPEATS = 20


def read_datasworn(data: Any, reading: Reading) -> list[Draft]:
    oracles = list(_oracles(data, (), reading))
    paths = [tuple(map(str, path)) or ("table",) for path, _ in oracles]
    ids = reading.ids(_distinct_endings(paths))
    names = Counter(_text(oracle, "name") for _, oracle in oracles)
    here = {str(oracle.get("_id")): id for (_, oracle), id in zip(oracles, ids, strict=True)}
    drafts = []
    for (_, oracle), id, path in zip(oracles, ids, paths, strict=True):
        summary = _text(oracle, "summary") or _text(oracle, "description")
        draft = Draft(id, _text(oracle, "name"), _text(oracle, "dice"), summary)
        if names[draft.name] > 1:
            draft.name += f" ({', '.join(path[:-1]).replace('_', ' ')})"
        for number, row in enumerate(oracle["rows"], start=1):
            if not isinstance(row, dict):
                reading.refuse(None, f"row {number} of `{draft.name}` needs a range and a `text`")
            words = ", ".join(filter(None, (_text(row, key) for key in ("text", "text2", "text3"))))
            linked = "; ".join(_further_rolls(row, id, here, reading))
            draft.rows.append(DraftRow(_range(row), f"{words} → {linked}" if linked else words))
        if not any(row.roll for row in draft.rows):
            draft.dice = ""
        drafts.append(draft)
    return drafts


def _distinct_endings(paths: Sequence[tuple[str, ...]]) -> list[str]:
    """As many of each path's last keys as it takes to tell it from the others."""
    endings = Counter(path[start:] for path in paths for start in range(len(path)))
    return [
        " ".join(next((path[-n:] for n in range(1, len(path)) if endings[path[-n:]] == 1), path))
        for path in paths
    ]


def _oracles(
    data: Any, path: tuple[str, ...], reading: Reading, depth: int = 0
) -> Iterator[tuple[tuple[str, ...], Mapping[str, Any]]]:
    reading.limit(depth, limits.NESTING, "levels of nesting")
    if isinstance(data, list):
        for item in data:
            yield from _oracles(item, path, reading, depth + 1)
    elif isinstance(data, dict) and isinstance(data.get("rows"), list):
        yield path, data
    elif isinstance(data, dict):
        for key, inner in data.items():
            named = () if key in ("oracles", "contents", "collections") else (key,)
            yield from _oracles(inner, path + named, reading, depth + 1)


def _text(holder: Mapping[str, Any], key: str) -> str:
    value = holder.get(key)
    return without_markdown("" if value is None else str(value))


def _range(row: Mapping[str, Any]) -> str:
    ends = row["roll"] if isinstance(row.get("roll"), dict) else row
    return "-".join(str(ends[end]) for end in ("min", "max") if ends.get(end) is not None)


def _further_rolls(
    row: Mapping[str, Any], id: str, here: Mapping[str, str], reading: Reading
) -> Iterator[str]:
    """Those marked `auto`. The others are suggestions, which the row's words already make."""
    rolls = row.get("oracle_rolls")
    for roll in rolls if isinstance(rolls, list) else ():
        if not isinstance(roll, dict) or not roll.get("auto"):
            continue
        target = here.get(str(roll["oracle"])) if roll.get("oracle") else id
        count = roll.get("number_of_rolls", 1)
        if target and not roll.get("dice") and count in range(_MOST_REPEATS + 1):
            yield from [f"[[{target}]]"] * int(count)
        else:
            reading.notes.append(
                f"{id}: the row for {_range(row)} rolls on `{roll.get('oracle') or id}` in a way "
                "that cannot be followed here; its words are kept"
            )
