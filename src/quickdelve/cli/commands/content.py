"""`content`."""

from typing import Annotated

import typer

from quickdelve.cli.output import AsJson, say, say_json
from quickdelve.games.registry import ANY_GAME

commands = typer.Typer()


@commands.command()
def content(
    game: Annotated[str, typer.Argument(help=f"{ANY_GAME}.")],
    kind: Annotated[str, typer.Argument(help="Such as classes, monsters, objects or scenes.")],
    as_json: AsJson = False,
) -> None:
    """List a game's monsters, classes or other content, homebrew included."""
    from quickdelve.app.homebrew.catalog import as_data, contents, summary_of
    from quickdelve.cli.commands.pack import warn_of_broken_packs

    found = contents(game, kind)
    warn_of_broken_packs()
    if as_json:
        say_json([as_data(one) | {"pack": pack or None} for one, pack in found])
        return
    width = max((len(one.id) for one, _ in found), default=0)
    for one, pack in found:
        parts = (one.name, summary_of(one), pack and f"from {pack}")
        say(f"{one.id:<{width}}  {' · '.join(filter(None, parts))}")
    if not found:
        say(f"There are no {kind} for this game.")
