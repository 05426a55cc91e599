"""Which homebrew an answer rests on. It travels with the work, to any process or machine."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from quickdelve.app.homebrew.libraries import packs_for
from quickdelve.app.homebrew.packs import Pack
from quickdelve.content.definitions import Definition
from quickdelve.content.library import Library
from quickdelve.content.spelling import slug
from quickdelve.errors import NotFoundError, hint
from quickdelve.games.registry import host_of


class Homebrew(NamedTuple):
    """The packs in use, by `ids` and `names`. `copies` stand in for what none of them has."""

    game: str
    ids: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    definitions: tuple[Definition, ...] = ()
    copies: tuple[Definition, ...] = ()

    @property
    def library(self) -> Library:
        return _library(self.game, (*self.definitions, *self.copies))

    @property
    def assumption(self) -> str:
        return f"Homebrew in use: {', '.join(self.names)}" if self.ids else "No homebrew is in use"

    @property
    def left_out(self) -> tuple[str, ...]:
        """The packs that a campaign of this fight can do without."""
        unused = (pack for pack in usable_packs(self.game) if pack.id not in self.ids)
        return tuple(pack.id for pack in unused if not {*self.copies} & {*pack.definitions})

    def plus(self, definitions: Iterable[Definition]) -> "Homebrew":
        return self._replace(definitions=(*self.definitions, *definitions))


def usable_packs(game: str) -> list[Pack]:
    return [pack for pack in packs_for(host_of(game).id) if pack.definitions]


def homebrew_in(
    game: str, packs: Collection[str] | None = None, without: Collection[str] = ()
) -> Homebrew:
    """These of the user's packs, or else all, but for those `without`."""
    used = [
        pack
        for pack in usable_packs(game)
        if (packs is None or pack.id in packs) and pack.id not in without
    ]
    kinds = host_of(game).kinds
    return Homebrew(
        game,
        tuple(pack.id for pack in used),
        tuple(pack.name for pack in used),
        tuple(one for pack in used for one in pack.definitions if isinstance(one, kinds)),
    )


def homebrew_asked(game: str, packs: str | None = None, campaign: str | None = None) -> Homebrew:
    """From the command line: pack ids with commas, "all" or "none", or a campaign's own choice."""
    without: Collection[str] = ()
    if campaign is not None:
        from quickdelve.app.campaigns.listing import named
        from quickdelve.app.campaigns.open_campaign import reading

        with reading(named(campaign).id) as sitting:
            without = sitting.settings.without_packs
    asked = [slug(id) for id in (packs or "").split(",") if id.strip()]
    if packs is None or asked == ["all"]:
        return homebrew_in(game, None, without)
    known = {pack.id: pack for pack in packs_for(game)}
    for id in asked if asked != ["none"] else ():
        if id not in known:
            raise NotFoundError(f"This game has no pack `{id}`; {hint(id, ['none', *known])}")
        known[id].sound()
    return homebrew_in(game, asked, without)


@lru_cache(maxsize=8)
def _library(game: str, definitions: tuple[Definition, ...]) -> Library:
    bundled = host_of(game).bundled()
    return bundled.plus(definitions) if definitions else bundled
