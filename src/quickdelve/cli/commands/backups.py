"""`quickdelve backups`: list, make and restore."""

from pathlib import Path
from typing import Annotated

import typer

from quickdelve.cli.output import say, warn, write_file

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
def make(
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write it to this file instead.")
    ] = None,
) -> None:
    """Back up every campaign, pack and picture now. It is kept until you delete its file."""
    from quickdelve.app.campaigns.backups import as_file, folder, make

    if output:
        write_file(output, as_file().content)
        warn(f"Wrote {output}.")
    else:
        say(f"Made {make().name} in {folder()}.")


@vault.command()
def restore(
    name: Annotated[
        str, typer.Argument(help="As the list shows it, or a backup file from anywhere.")
    ],
) -> None:
    """Put everything back as it was then. The present saves are backed up first."""
    from quickdelve.app.campaigns.backups import restore, restore_file

    kept = restore_file(Path(name)) if Path(name).is_file() else restore(name)
    say(f"Restored. To take that back: quickdelve backups restore {kept.name}")
