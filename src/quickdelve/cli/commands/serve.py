"""`quickdelve serve`: the app in the browser."""

import os
import sys
from contextlib import suppress
from typing import Annotated

import typer

from quickdelve.cli.signals import leave_tidily
from quickdelve.errors import IllegalError

commands = typer.Typer()


@commands.command()
def serve(
    port: Annotated[int | None, typer.Option(help="8642 if that is free, or else any.")] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Let phones on the same network join, by a QR code.")
    ] = False,
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Which of this computer's addresses to share on."),
    ] = None,
) -> None:
    """Start the app on this computer, and open it in the browser."""
    if host is not None and not share:
        raise IllegalError("--host says where to share, so it needs --share too.")
    from quickdelve.web.launch import launch

    leave_tidily()
    wish = (host or "") if share else None
    launch(port, _announce, _remind, open_browser=not no_browser, share=wish)


def _announce(address: str, invitation: str) -> None:
    print(f"Quickdelve is at {address} (Ctrl-C stops it; every move is saved).")
    if invitation:
        print("That link has the owner's key: keep it to yourself.\n")
        _print_code(invitation)
        print(f"Players scan this, or open {invitation}")
        print("It leads to the game that you open. Share, on the play screen, has more codes.")
    sys.stdout.flush()


def _remind(address: str) -> None:
    print(f"Sharing is on. If this computer asks for a key, open {address}", flush=True)


def _print_code(link: str) -> None:
    from quickdelve.app.sharing.codes import code_text

    # White on black whatever the terminal's theme, since some cameras cannot read a negative.
    colored = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    with suppress(UnicodeEncodeError):  # A terminal with no block characters still gets the link.
        for line in code_text(link).splitlines():
            typer.echo(typer.style(line, fg="bright_white", bg="black") if colored else line)
