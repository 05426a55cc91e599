"""The edition to print: a game as it comes, or as one campaign plays it."""

from collections.abc import Collection, Mapping

from quickdelve.app.campaigns.open_campaign import reading
from quickdelve.app.homebrew.libraries import library_of
from quickdelve.app.homebrew.packs import pack_named
from quickdelve.errors import IllegalError, NotFoundError, hint
from quickdelve.games.registry import GAMES, host_of, usual_game
from quickdelve.kit.edition import Edition


def edition(
    game: str = "",
    campaign: int | None = None,
    rules: Mapping[str, str] | None = None,
    without: Collection[str] = (),
) -> Edition:
    """A game with all its packs, or as a campaign plays it. `rules` come on top of either.

    The packs named in `without` are left out.
    """
    without = [pack_named(name).id for name in without]
    if campaign is None:
        host = host_of(game or usual_game("print"))
        return Edition(host, library_of(host.id, without), host.house_rules.read(rules or {}))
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
        library = library_of(host.id, [*sitting.settings.without_packs, *without])
        return Edition(host, library, chosen, name, sitting.state)


def game_of(id: str, game: str = "", campaign: int | None = None) -> str:
    """The game of a written adventure. A game's own id stands for a generated one."""
    if id in GAMES:
        return id
    ids = {one: library_of(one).section("adventures") for one in GAMES}
    games = [one for one in GAMES if id in ids[one]]
    if not games:
        known = [*GAMES, *(one for written in ids.values() for one in written)]
        raise NotFoundError(f"There is no adventure or game `{id}`; {hint(id, known)}")
    if game or not games[1:]:
        return game or games[0]
    if campaign is not None:
        with reading(campaign) as sitting:
            return sitting.host.id
    raise IllegalError(
        f"More than one game has an adventure `{id}`; say which: {', '.join(games)}."
    )
