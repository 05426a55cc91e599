"""The packs, house rules and party that a print is made for."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from quickdelve.content.library import Library
from quickdelve.kit.host import Host
from quickdelve.press.views import Card, Room


@dataclass(frozen=True)
class Edition:
    """`rules` is the game's own model of them. Only a campaign has a `name` and a `state`."""

    host: Host[Any]
    library: Library
    rules: Any
    name: str = ""
    state: Any = None

    @property
    def chosen(self) -> dict[str, str]:
        """Every house rule's value, as it would be typed."""
        return {name: str(value) for name, value in self.rules}


class Paper(NamedTuple):
    """How a game goes on paper. The data is for the layouts in its `print/layouts` folder.

    `passed` words one furnished room, and gives the state in which the party leaves it.
    `preface` gives a written adventure's further line of description, and its notes for the GM.
    """

    monster_card: Callable[[Edition, str], Card]
    pocketmod: Callable[[Edition], dict[str, Any]]
    notecard: Callable[[Edition], dict[str, Any]]
    passed: Callable[[Any, Any], tuple[Any, Room]]
    preface: Callable[[Any], tuple[str, str]] = lambda written: ("", "")
    trifold: Callable[[Edition, str], dict[str, Any]] | None = None
    stickers: Callable[[Edition], dict[str, Any]] | None = None
