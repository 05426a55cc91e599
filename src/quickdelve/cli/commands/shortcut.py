"""`quickdelve shortcut`."""

import typer

from quickdelve.cli.output import say

commands = typer.Typer()


@commands.command()
def shortcut() -> None:
    """Put a launcher on the desktop, so that the next start is a double click."""
    from quickdelve.app.computer.shortcut import make_shortcut

    desktop, *in_the_menu = make_shortcut()
    say(f"Made {desktop}. Double-click it to play; close its window to stop.")
    if in_the_menu:
        say("It is in the applications menu too. Some desktops ask you to “Allow Launching” first.")
