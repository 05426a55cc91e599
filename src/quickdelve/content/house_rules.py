"""House rules: a game declares them as one model, and forms and flags are read off it."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self, get_args

from quickdelve.content.definitions import Model
from quickdelve.errors import MalformedError, hint


class Switch(NamedTuple):
    name: str
    title: str
    meaning: str
    values: tuple[str, ...]
    default: str


class BaseHouseRules(Model):
    """Each field is a `Literal`, with a `title` and a sentence of `description`."""

    @classmethod
    def switches(cls) -> tuple[Switch, ...]:
        return tuple(
            Switch(
                name,
                field.title or name,
                field.description or "",
                tuple(str(value) for value in get_args(field.annotation)),
                str(field.default),
            )
            for name, field in cls.model_fields.items()
        )

    @classmethod
    def read(cls, given: Mapping[str, Any]) -> Self:
        """House rules from `NAME=VALUE` pairs, in any letter case."""
        chosen = {}
        for typed_name, typed in given.items():
            name = typed_name.strip().lower().replace("-", "_")
            if name not in cls.model_fields:
                known = hint(name, cls.model_fields)
                raise MalformedError(f"There is no house rule `{typed_name}`; {known}")
            allowed = get_args(cls.model_fields[name].annotation)
            values = {str(value).lower(): value for value in allowed}
            word = str(typed).strip().lower()
            if word not in values:
                listed = " or ".join(str(value) for value in allowed)
                raise MalformedError(f"The house rule `{name}` can be {listed}, not `{typed}`.")
            chosen[name] = values[word]
        return cls(**chosen)
