"""A posted form, back into the data that a pack would hold. Nothing typed is lost on the way."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias

from quickdelve.content.faces import read_faces
from quickdelve.content.roll_tables import Row
from quickdelve.content.shapes import Shape
from quickdelve.errors import MalformedError

Posted: TypeAlias = Mapping[str, Sequence[str]]
ListStyle: TypeAlias = Literal["chips", "rows", "lines", "commas", "items"]

MOST_ITEMS = 60
_BREAK = " ⏎ "
_RANGED = re.compile(r"([^:]{0,2000}):\s+(.*)")


def style_of(many: Shape) -> ListStyle:
    """How a form asks for a list."""
    item = many.inner[0]
    if item.model is Row:
        return "rows"
    # A list of a set length has a word for each place, so ticks would lose its order.
    if item.kind == "choice" and many.low and many.high:
        return "commas"
    if item.kind == "choice" or item.section == "skills":
        return "chips"
    if item.kind == "text" and item.high:
        return "lines"
    return "commas" if item.kind in ("text", "number") else "items"


def read_form(shape: Shape, posted: Posted, name: str = "") -> Any:
    """Every field as it was typed, blanks too. A field's name is its place: `twists.0.label`."""
    typed = next(iter(posted.get(name, ())), "").replace("\r\n", "\n")
    if shape.kind == "group":
        if shape.optional and not typed:
            return None
        return {
            key: read_form(slot.shape, posted, f"{name}.{key}".lstrip("."))
            for key, slot in shape.fields.items()
        }
    if shape.kind == "flag":
        return bool(typed)
    if shape.kind != "many":
        return typed
    style = style_of(shape)
    if style == "chips":
        return list(posted.get(name, ()))
    if style == "items":
        count = min(int(typed), MOST_ITEMS) if re.fullmatch("[0-9]{1,4}", typed) else 0
        return [read_form(shape.inner[0], posted, f"{name}.{index}") for index in range(count)]
    parts = [part.strip() for part in re.split("[,;]" if style == "commas" else "\n", typed)]
    kept = [part.replace(_BREAK, "\n") for part in parts if part]
    return [_read_row(part) for part in kept] if style == "rows" else kept


def _read_row(line: str) -> dict[str, str]:
    found = _RANGED.match(line)
    if found and (not found[1] or read_faces(found[1])):
        return {"roll": found[1], "text": line[found.start(2) :]}
    return {"text": line}


def write_list(style: ListStyle, items: Sequence[Any]) -> str:
    """The text that `read_form` reads as these items."""
    lines = [_write_row(item) if style == "rows" else str(item) for item in items]
    return (", " if style == "commas" else "\n").join(one.replace("\n", _BREAK) for one in lines)


def _write_row(row: Mapping[str, str]) -> str:
    looks_ranged = "roll" in _read_row(row["text"])
    return (
        f"{row.get('roll', '')}: {row['text']}" if row.get("roll") or looks_ranged else row["text"]
    )


def without_blanks(value: Any) -> Any:
    """What was left blank is left out, and so takes its default."""
    if isinstance(value, list):
        return [without_blanks(item) for item in value]
    if not isinstance(value, dict):
        return value
    given = {key: part for key, part in value.items() if part is not None and str(part).strip()}
    return {key: without_blanks(part) for key, part in given.items()}


def rearrange(shape: Shape, data: dict[str, Any], action: str) -> str:
    """Do `add:twists`, `remove:twists.0` or `up:twists.1`. Returns the place to look at next."""
    verb, _, name = action.partition(":")
    *outer, last = name.split(".")
    holder: Any = data
    try:
        for part in outer:
            holder = holder[int(part) if shape.kind == "many" else part]
            shape = shape.inner[0] if shape.kind == "many" else shape.fields[part].shape
        if shape.kind == "many":
            item = holder.pop(int(last))
            if verb == "up":
                holder.insert(max(0, int(last) - 1), item)
            return ".".join(outer)
        shape = shape.fields[last].shape
        if shape.kind != "many":
            holder[last] = {} if verb == "add" else None
            return name
        holder[last].append({} if shape.inner[0].kind == "group" else "")
        return f"{name}.{len(holder[last]) - 1}"
    except (LookupError, ValueError, TypeError) as error:
        raise MalformedError(
            "That part of the form is gone. Look it over, and try again."
        ) from error
