"""The packs, house rules and party that a print is made for."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final

from quickdelve.app.host import Host
from quickdelve.app.hosts import host_of
from quickdelve.app.shelf import library_of
from quickdelve.app.sitting import reading
from quickdelve.content.library import Library
from quickdelve.errors import IllegalError

CREDITS: Final = {
    "rocket": "Rocket Dungeons is by lbrpg (lbrpg.blogspot.com).",
    "simple": "A Really Simple Dungeon Crawl is by David Guyll (daegames.blogspot.com).",
}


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


def edition(
    game: str = "", campaign: int | None = None, rules: Mapping[str, str] | None = None
) -> Edition:
    """A game with all its packs, or as a campaign plays it. `rules` come on top of either.

    With neither it is the family game, whose heroes need the most paper.
    """
    if campaign is None:
        host = host_of(game or "simple")
        return Edition(host, library_of(host.id), host.house_rules.read(rules or {}))
    with reading(campaign) as sitting:
        host, name = sitting.host, sitting.campaign.name
        if game and host_of(game) is not host:
            raise IllegalError(
                f"“{name}” is a campaign of {host.name}, and this print is for "
                f"{host_of(game).name}. Pick another campaign, or leave it out."
            )
        # A change to the house rules waits for the next adventure.
        in_use = sitting.settings.rules if sitting.move.outcome else sitting.setup.rules
        chosen = host.house_rules.read({**in_use, **(rules or {})})
        return Edition(host, sitting.library, chosen, name, sitting.state)
