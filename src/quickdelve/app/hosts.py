"""The games on offer."""

from importlib import import_module
from typing import Any

from quickdelve.app.host import Host
from quickdelve.errors import NotFoundError, hint

GAMES = ("rocket", "simple")


def host_of(game: str) -> Host[Any]:
    """A game is imported when it is first wanted, so that the other costs nothing."""
    if game not in GAMES:
        raise NotFoundError(f"There is no game `{game}`; {hint(game, GAMES)}")
    host: Host[Any] = import_module(f"quickdelve.app.{game}.host").HOST
    return host
