"""Everything that a game can draw on: its bundled pack, and homebrew on top."""

from collections.abc import Iterable, Mapping
from typing import TypeVar, cast

from quickdelve.content.definitions import Definition
from quickdelve.errors import NotFoundError, hint

Kind = TypeVar("Kind", bound=Definition)


class Library:
    """Definitions by section and id. A later one replaces an earlier one of the same id."""

    def __init__(self, definitions: Iterable[Definition] = ()) -> None:
        self._sections: dict[str, dict[str, Definition]] = {}
        for definition in definitions:
            self._sections.setdefault(definition.section, {})[definition.id] = definition

    def plus(self, definitions: Iterable[Definition]) -> "Library":
        ours = (found for section in self._sections.values() for found in section.values())
        return Library([*ours, *definitions])

    def section(self, name: str) -> Mapping[str, Definition]:
        return self._sections.get(name, {})

    def all(self, kind: type[Kind]) -> tuple[Kind, ...]:
        return cast("tuple[Kind, ...]", tuple(self.section(kind.section).values()))

    def find(self, kind: type[Kind], id: str) -> Kind | None:
        return cast("Kind | None", self.section(kind.section).get(id))

    def get(self, kind: type[Kind], id: str) -> Kind:
        if found := self.find(kind, id):
            return found
        known = hint(id, self.section(kind.section))
        raise NotFoundError(f"There is no `{id}` among the {kind.section}; {known}")
