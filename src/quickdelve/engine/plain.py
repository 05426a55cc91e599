"""State as plain data with named fields, so that a save outlives a reordered class."""

from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter

Shape = TypeVar("Shape")

_MOST_KEPT = 4096
# By identity. Each entry holds its object, so that no other can take that id.
_lately: dict[int, tuple[Any, Any]] = {}


def to_plain(value: Any) -> Any:
    """Named tuples and definitions as dicts, lists, strings and numbers. Only to be read."""
    if type(value) in (str, int, bool):
        return value
    if isinstance(value, tuple):
        if hasattr(value, "_fields"):
            return _once(value)
        return [to_plain(part) for part in value]
    if isinstance(value, BaseModel):
        return _once(value)
    if isinstance(value, frozenset):
        return sorted(value)
    return value


def from_plain(shape: type[Shape], plain: Any) -> Shape:
    """The value that `to_plain` was given. Raises pydantic's ValidationError for anything else."""
    value: Shape = _adapter(shape).validate_python(plain)  # type: ignore[arg-type]
    return value


def _once(value: Any) -> Any:
    """Most of a state is the very objects that were saved with the move before."""
    if known := _lately.get(id(value)):
        return known[1]
    if isinstance(value, BaseModel):
        plain = value.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    else:
        plain = {name: to_plain(part) for name, part in zip(value._fields, value, strict=True)}
    if len(_lately) > _MOST_KEPT:
        _lately.clear()
    _lately[id(value)] = value, plain
    return plain


@cache
def _adapter(shape: type[Any]) -> TypeAdapter[Any]:
    return TypeAdapter(shape)
