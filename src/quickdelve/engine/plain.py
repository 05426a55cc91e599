"""State as plain data with named fields, so that a save outlives a reordered class."""

from functools import cache, lru_cache
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter

Shape = TypeVar("Shape")


def to_plain(value: Any) -> Any:
    """Named tuples and definitions as dicts, lists, strings and numbers."""
    if type(value) in (str, int, bool):
        return value
    if isinstance(value, tuple):
        if names := getattr(value, "_fields", None):
            return {name: to_plain(part) for name, part in zip(names, value, strict=True)}
        return [to_plain(part) for part in value]
    if isinstance(value, BaseModel):
        return _dumped(value)
    if isinstance(value, frozenset):
        return sorted(value)
    return value


def from_plain(shape: type[Shape], plain: Any) -> Shape:
    """The value that `to_plain` was given. Raises pydantic's ValidationError for anything else."""
    value: Shape = _adapter(shape).validate_python(plain)  # type: ignore[arg-type]
    return value


@lru_cache(maxsize=512)
def _dumped(definition: BaseModel) -> Any:
    """The same few definitions are saved with every move."""
    return definition.model_dump(mode="json", by_alias=True, exclude_defaults=True)


@cache
def _adapter(shape: type[Any]) -> TypeAdapter[Any]:
    return TypeAdapter(shape)
