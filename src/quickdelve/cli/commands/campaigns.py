"""`quickdelve campaigns`: list, rename, copy, delete and restore."""

from typing import Annotated

import typer

from quickdelve.cli.output import AsJson, say, say_json

commands = typer.Typer()
shelf = typer.Typer()
commands.add_typer(shelf, name="campaigns")


@shelf.callback(invoke_without_command=True)
def list_(
    context: typer.Context,
    deleted: Annotated[bool, typer.Option("--deleted", help="List the deleted ones.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the campaigns, the last played first."""
    if context.invoked_subcommand:
        return
    from quickdelve.app.campaigns.listing import list_campaigns

    found = list_campaigns(deleted=deleted)
    if as_json:
        say_json([{"name": c.name, "game": c.game, "adventures": c.adventures} for c in found])
        return
    for one in found:
        say(f"{one.name} ({one.game}): {one.adventures} finished; latest “{one.chapter}”")
    if not found:
        say("None." if deleted else "None yet. `quickdelve play` starts one.")


@shelf.command()
def rename(name: str, new_name: str) -> None:
    """Give a campaign another name."""
    from quickdelve.app.campaigns import listing as campaigns

    campaigns.rename(campaigns.named(name).id, new_name)
    say(f"Renamed to “{new_name}”.")


@shelf.command()
def copy(name: str) -> None:
    """Make a copy that goes its own way from here."""
    from quickdelve.app.campaigns import listing as campaigns

    say(f"Copied to “{campaigns.get(campaigns.copy(campaigns.named(name).id)).name}”.")


@shelf.command()
def delete(name: str) -> None:
    """Take a campaign off the list. It can be restored."""
    from quickdelve.app.campaigns import listing as campaigns

    campaigns.delete(campaigns.named(name).id)
    say("Deleted. `quickdelve campaigns restore NAME` brings it back.")


@shelf.command()
def restore(name: str) -> None:
    """Bring back a deleted campaign."""
    from quickdelve.app.campaigns import listing as campaigns

    found = campaigns.named(name, deleted=True)
    campaigns.restore(found.id)
    say(f"Restored “{campaigns.get(found.id).name}”.")


@shelf.command()
def erase(name: str) -> None:
    """Erase a deleted campaign for good. Only earlier backups will still hold it."""
    from quickdelve.app.campaigns import listing as campaigns

    found = campaigns.named(name, deleted=True)
    campaigns.erase(found.id)
    say(f"Erased “{found.name}”.")
