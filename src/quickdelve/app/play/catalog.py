"""What a set-up or rules page can offer for a game."""

from dataclasses import dataclass

from quickdelve.app.homebrew.libraries import library_of, packs_for
from quickdelve.app.homebrew.packs import Pack
from quickdelve.content.definitions import Definition
from quickdelve.content.house_rules import Switch
from quickdelve.content.library import Library
from quickdelve.games.registry import host_of


@dataclass(frozen=True)
class Catalog:
    game: str
    name: str
    usual_party: tuple[str, ...]
    switches: tuple[Switch, ...]
    library: Library
    packs: list[Pack]

    def __getitem__(self, section: str) -> list[Definition]:
        return list(self.library.section(section).values())


def catalog(game: str) -> Catalog:
    host = host_of(game)
    switches = host.house_rules.switches()
    return Catalog(game, host.name, host.usual_party, switches, library_of(game), packs_for(game))
