"""The edition to print: a game as it comes, or as one campaign plays it."""

from collections.abc import Mapping

from quickdelve.app.campaigns.open_campaign import reading
from quickdelve.app.homebrew.libraries import library_of
from quickdelve.errors import IllegalError
from quickdelve.games.registry import host_of, usual_game
from quickdelve.kit.edition import Edition


def edition(
    game: str = "", campaign: int | None = None, rules: Mapping[str, str] | None = None
) -> Edition:
    """A game with all its packs, or as a campaign plays it. `rules` come on top of either."""
    if campaign is None:
        host = host_of(game or usual_game("print"))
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
