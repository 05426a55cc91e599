"""`quickdelve backups`: list, make and restore."""

from typing import Annotated

import typer

from quickdelve.cli.output import say

commands = typer.Typer()
vault = typer.Typer()
commands.add_typer(vault, name="backups")


@vault.callback(invoke_without_command=True)
def backups(context: typer.Context) -> None:
    """List, make and restore backups of all your campaigns."""
    if not context.invoked_subcommand:
        list_()


@vault.command("list")
def list_() -> None:
    """List the backups, the newest first."""
    from quickdelve.app.campaigns.backups import folder, list_backups

    found = list_backups()
    for one in found:
        holds = "cannot be read" if one.campaigns is None else ", ".join(one.campaigns)
        say(f"{one.name}  ({one.when}): {holds or 'no campaigns'}")
    if found:
        say(f"They are in {folder()}. `quickdelve backups restore NAME` brings one back.")
    else:
        say("None yet. They are made as you play, or with `quickdelve backups make`.")


@vault.command()
def make() -> None:
    """Make a backup now. It is kept until you delete its file."""
    from quickdelve.app.campaigns.backups import folder, make

    say(f"Made {make().name} in {folder()}.")


@vault.command()
def restore(name: Annotated[str, typer.Argument(help="As the list shows it.")]) -> None:
    """Put every campaign back as it was then. The present saves are backed up first."""
    from quickdelve.app.campaigns.backups import restore

    say(f"Restored. To take that back: quickdelve backups restore {restore(name).name}")
