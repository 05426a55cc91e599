"""What a model's fields can hold, read off their annotations.

Forgiving input, suggestions, checks of references and the homebrew forms all work from this.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from quickdelve.content.definitions import Ref
from quickdelve.content.spelling import meant, whole_number
from quickdelve.content.toml_lines import Place

_YES_OR_NO = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


@dataclass(frozen=True)
class Shape:
    """`low` and `high` bound a number, or the length of a text or of `many`.

    `inner` holds the item of `many`, the key and value of a `map`, or the members of `either`.
    `options` are the words of a `choice`, or those that a `ref` takes besides ids.
    """

    kind: Literal["text", "number", "flag", "choice", "ref", "many", "map", "group", "either"]
    optional: bool = False
    low: int | None = None
    high: int | None = None
    options: tuple[Any, ...] = ()
    section: str = ""
    inner: tuple["Shape", ...] = ()
    model: type[BaseModel] | None = None

    @property
    def fields(self) -> Mapping[str, "Slot"]:
        return fields_of(self.model) if self.model else {}

    def fitting(self, value: Any) -> "Shape":
        """The member of an `either` that this value is meant as. Any other shape is itself."""
        if self.kind != "either":
            return self
        return max(self.inner, key=lambda member: _fit(member, value))


class Slot(NamedTuple):
    """A field: its `name` in Python, which may differ from its key in a file."""

    name: str
    shape: Shape
    info: FieldInfo


def group(model: type[BaseModel]) -> Shape:
    return Shape("group", model=model)


@cache
def fields_of(model: type[BaseModel]) -> Mapping[str, Slot]:
    """By the keys that a file uses."""
    if not model.__pydantic_fields_complete__:
        model.model_rebuild()
    return {
        info.alias or name: Slot(name, _shape_of(info.annotation, info.metadata), info)
        for name, info in model.model_fields.items()
        if info.json_schema_extra != {"readOnly": True}
    }


def _shape_of(annotation: Any, marks: Sequence[Any] = ()) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _shape_of(arguments[0], [*arguments[1:], *marks])
    if origin in (Union, UnionType):
        members = tuple(_shape_of(one, marks) for one in arguments if one is not NoneType)
        if all(member.kind == "choice" for member in members):
            members = (Shape("choice", options=sum((one.options for one in members), ())),)
        shape = members[0] if len(members) == 1 else Shape("either", inner=members)
        return replace(shape, optional=NoneType in arguments)
    if origin is Literal:
        return Shape("choice", options=arguments)
    if origin is dict:
        return Shape("map", inner=tuple(map(_shape_of, arguments)))
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return group(annotation)
    if annotation is bool:
        return Shape("flag")
    if annotation is int:
        return Shape("number", low=_mark(marks, "ge"), high=_mark(marks, "le"))
    low, high = _mark(marks, "min_length"), _mark(marks, "max_length")
    refs = [mark for mark in marks if isinstance(mark, Ref)]
    if origin in (tuple, list, frozenset):
        return Shape("many", low=low, high=high, inner=(_shape_of(arguments[0], refs),))
    if refs:
        return Shape("ref", section=refs[0].section, options=refs[0].also)
    return Shape("text", low=low, high=high)


def _mark(marks: Sequence[Any], name: str) -> Any:
    flat = [one for mark in marks for one in getattr(mark, "metadata", [mark])]
    found = (getattr(mark, name, None) for mark in reversed(flat))
    return next((value for value in found if value is not None), None)


def _fit(shape: Shape, value: Any) -> int:
    if isinstance(value, BaseModel):
        return int(shape.model is type(value))
    if isinstance(value, dict):
        tags = [(key, slot.shape.options) for key, slot in shape.fields.items()]
        tagged = sum(options == (value.get(key),) for key, options in tags)
        known = sum(key in shape.fields for key in value)
        return 100 * tagged + known + (shape.kind in ("group", "map"))
    if isinstance(value, list | tuple):
        return int(shape.kind == "many")
    if value in shape.options:
        return 3
    usual = {bool: ("flag",), int: ("number",)}.get(type(value), ("text", "ref", "choice"))
    return 2 if shape.kind in usual else int(shape.kind not in ("group", "many", "map"))


def walk(shape: Shape, value: Any, place: Place = ()) -> Iterator[tuple[Place, Shape, Any]]:
    """Every part of a model, or of the plain data meant for one, with its place and shape."""
    shape = shape.fitting(value)
    yield place, shape, value
    if shape.kind == "many" and isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from walk(shape.inner[0], item, (*place, index))
    elif isinstance(value, dict | BaseModel):
        given = value if isinstance(value, dict) else vars(value)
        for key, slot in shape.fields.items():
            if part := given.get(key, given.get(slot.name)):
                yield from walk(slot.shape, part, (*place, key))


def tidy(shape: Shape, value: Any) -> Any:
    """Data as people write it, respelled as the model wants it. What is unclear is left alone."""
    shape = shape.fitting(value)
    if isinstance(value, dict):
        return _tidy_table(shape, value)
    if shape.kind == "many":
        items = _as_list(shape.inner[0], value) if isinstance(value, str) else value
        return [tidy(shape.inner[0], item) for item in items] if isinstance(items, list) else value
    if isinstance(value, bool) and shape.kind == "number":
        return str(value).lower()  # Or pydantic would take `true` for 1.
    return _tidy_word(shape, value) if isinstance(value, str) else value


def _as_list(item: Shape, text: str) -> list[str]:
    """`"grab, daze"` is two words, where free text with a comma in it is one."""
    if item.kind not in ("choice", "ref"):
        return [text]
    return [word.strip() for word in re.split("[,;]", text) if word.strip()]


def _tidy_table(shape: Shape, table: dict[str, Any]) -> dict[str, Any]:
    fields, tidied = shape.fields, {}
    for typed, value in table.items():
        key = typed if typed in fields else meant(typed, fields) or typed
        if key != typed and (key in table or key in tidied):
            key = typed  # Given twice: the second spelling is reported, not dropped.
        tidied[key] = tidy(fields[key].shape, value) if key in fields else value
    return tidied


def _tidy_word(shape: Shape, word: str) -> Any:
    if shape.kind == "number":
        number = whole_number(word)
        # Or pydantic would take "1.000" for 1.
        return number if number is not None else word.replace(".", ",")
    if shape.kind == "flag":
        return _YES_OR_NO.get(word.strip().lower(), word)
    if shape.kind == "group" and shape.fields:
        # A model that takes a bare word takes it as its first field.
        return _tidy_word(next(iter(shape.fields.values())).shape, word)
    if shape.kind == "choice" and word not in shape.options:
        options = {str(option): option for option in shape.options}
        if (number := whole_number(word)) is not None:
            return options.get(str(number), word)
        lone_die = re.sub("(?i)^1d", "d", word)
        return options.get(meant(lone_die, options) or word, word)
    return "-".join(word.lower().replace("_", " ").split()) if shape.kind == "ref" else word
