"""`quickdelve serve`: the app in the browser."""

from typing import Annotated

import typer

commands = typer.Typer()


@commands.command()
def serve(
    port: Annotated[int | None, typer.Option(help="8642 if that is free, or else any.")] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
) -> None:
    """Start the app on this computer, and open it in the browser."""
    from quickdelve.web.launch import launch

    def announce(address: str) -> None:
        print(f"Quickdelve is at {address} (Ctrl-C stops it; every move is saved).", flush=True)

    launch(port, announce, open_browser=not no_browser)
