"""Everything that a game can draw on: its bundled pack, and homebrew on top."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar, cast

from quickdelve.content.definitions import Definition
from quickdelve.errors import NotFoundError, hint

Kind = TypeVar("Kind", bound=Definition)


class Library:
    """Definitions by section and id. A later one replaces an earlier one of the same id.

    `beneath` gives what lies under them in a section, and is asked when that is first wanted.
    """

    def __init__(
        self,
        definitions: Iterable[Definition] = (),
        beneath: Callable[[str], Iterable[Definition]] | None = None,
    ) -> None:
        self._own, self._beneath = tuple(definitions), beneath
        self._sections: dict[str, dict[str, Definition]] = {}

    def plus(self, definitions: Iterable[Definition]) -> "Library":
        return Library(definitions, self._in)

    def section(self, name: str) -> Mapping[str, Definition]:
        if name not in self._sections:
            found = (*(self._beneath(name) if self._beneath else ()), *self._own)
            self._sections[name] = {one.id: one for one in found if one.section == name}
        return self._sections[name]

    def all(self, kind: type[Kind]) -> tuple[Kind, ...]:
        return cast("tuple[Kind, ...]", self._in(kind.section))

    def find(self, kind: type[Kind], id: str) -> Kind | None:
        return cast("Kind | None", self.section(kind.section).get(id))

    def get(self, kind: type[Kind], id: str) -> Kind:
        if found := self.find(kind, id):
            return found
        known = hint(id, self.section(kind.section))
        raise NotFoundError(f"There is no `{id}` among the {kind.section}; {known}")

    def _in(self, section: str) -> tuple[Definition, ...]:
        return tuple(self.section(section).values())
