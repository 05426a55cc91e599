"""`quickdelve site`: the edition that runs inside a browser."""

from pathlib import Path
from typing import Annotated

import typer

from quickdelve.cli.output import say

commands = typer.Typer()


@commands.command()
def site(
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder to write it in.")],
    base: Annotated[
        str, typer.Option(metavar="/PATH/", help="The subfolder that it will be served from.")
    ] = "/",
) -> None:
    """Write the browser-only edition, for any static host. It needs Node.js."""
    from quickdelve.pocket.building.site import build_site

    say("Building the site. The first time, this fetches 60 MB and takes a minute or two.")
    built = build_site(output, base)
    say(
        f"Wrote {output}: {built.in_all / 1e6:.0f} MB, of which a visitor fetches "
        f"{built.to_play / 1e6:.1f} MB to play. Put it on any host that serves https."
    )
