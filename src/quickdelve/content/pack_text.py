"""Writing packs. An edit changes only its own lines, so hand-written comments stay."""

import tomllib
from collections.abc import Iterable
from typing import Any

import tomlkit
from pydantic import BaseModel

from quickdelve.content.definitions import Definition
from quickdelve.content.packs import HEADER, Header
from quickdelve.content.shapes import fields_of
from quickdelve.content.spelling import meant, slug
from quickdelve.content.toml_lines import Lines

_WIDTH = 100


def plain_data(value: Any) -> Any:
    """A model as a file would hold it, without the fields that are at their defaults."""
    if isinstance(value, tuple):
        return [plain_data(item) for item in value]
    if not isinstance(value, BaseModel):
        return value
    return {
        key: plain_data(own)
        for key, slot in fields_of(type(value)).items()
        if (own := getattr(value, slot.name)) is not None
        if own != slot.info.get_default(call_default_factory=True) or len(slot.shape.options) == 1
    }


def write_pack(header: Header, definitions: Iterable[Definition] = (), comment: str = "") -> str:
    lines = [f"# {' '.join(comment.split())}\n"] if comment else []
    return "\n".join([*lines, _block(f"[{HEADER}]", header), *map(_entry, definitions)])


def _entry(definition: Definition) -> str:
    return _block(f"[[{definition.section}]]", definition)


def _block(heading: str, model: BaseModel) -> str:
    pairs = (f"{_key(key)} = {toml_value(value)}\n" for key, value in plain_data(model).items())
    return f"{heading}\n{''.join(pairs)}"


def _key(key: str) -> str:
    return tomlkit.key(key).as_string()


def toml_value(value: Any) -> str:
    """A long list takes a line for each item."""
    item = _inline(value)
    if isinstance(item, tomlkit.items.Array) and len(item.as_string()) > _WIDTH - 20:
        item.multiline(True)
    return item.as_string()


def _inline(value: Any) -> tomlkit.items.Item:
    """Tables inside a list stay on their own lines, and do not become headings."""
    holder = tomlkit.array()
    holder.append(value)
    return holder.item(0)


def with_entry(text: str, definition: Definition, before: Definition | None) -> str:
    """The pack with this definition added, or in the place of `before`."""
    data = tomllib.loads(text)
    key = meant(definition.section, data) or definition.section
    if before is None and (key not in data or (key, 0) in dict(Lines(text).headers)):
        return f"{text.rstrip()}\n\n{_block(f'[[{_key(key)}]]', definition)}"
    document: Any = tomlkit.parse(text)
    if before is None:
        document[key].append(_inline(plain_data(definition)))
        return tomlkit.dumps(document)
    entry = document[key][_index_of(before, data[key])]
    old, new = plain_data(before), plain_data(definition)
    if not meant("id", entry) and new["name"] != old["name"]:
        del old["id"]  # It came from the name, and must outlive it.
    for field in dict.fromkeys([*old, *new]):
        if old.get(field) == new.get(field):
            continue
        written = meant(field, entry) or field
        if field not in new or _is_a_subtable(entry.get(written)):
            entry.pop(written, None)
        if field in new:
            entry[written] = tomlkit.value(toml_value(new[field]))
    return _with_comments_of(text, tomlkit.dumps(document))


def _is_a_subtable(value: Any) -> bool:
    return isinstance(value, tomlkit.items.Table | tomlkit.items.AoT)


def _with_comments_of(before: str, after: str) -> str:
    """A comment inside a value that was replaced moves to the end, and is not lost."""
    kept = set(Lines(after).comments)
    lost = [comment for comment in Lines(before).comments if comment not in kept]
    return "\n".join([after.rstrip(), "", *lost, ""]) if lost else after


def without_entry(text: str, definition: Definition) -> str:
    data = tomllib.loads(text)
    key = meant(definition.section, data) or definition.section
    return without_table(text, (key, _index_of(definition, data[key])))


def without_table(text: str, place: tuple[str] | tuple[str, int]) -> str:
    """Cut by lines where it has a heading: the comments above the next heading are that one's."""
    headers = Lines(text).headers
    if place not in dict(headers):
        document: Any = tomlkit.parse(text)
        del (document[place[0]] if len(place) == 2 else document)[place[-1]]
        return tomlkit.dumps(document)
    lines = text.split("\n")
    ends = [*(line - 1 for _, line in headers[1:]), len(lines)]
    for (header, first), end in reversed(list(zip(headers, ends, strict=True))):
        if header[: len(place)] == place:
            while end > first and lines[end - 1].strip()[:1] in ("", "#"):
                end -= 1
            del lines[first - 1 : end + (lines[end : end + 1] == [""])]
    return "\n".join(lines).rstrip() + "\n"


def _index_of(definition: Definition, entries: list[dict[str, Any]]) -> int:
    def id_of(entry: dict[str, Any]) -> str:
        key = meant("id", entry)
        return str(entry[key]) if key else slug(str(entry.get(meant("name", entry) or "")))

    return [id_of(entry) for entry in entries].index(definition.id)
