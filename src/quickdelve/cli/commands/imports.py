"""`import`."""

from pathlib import Path
from typing import Annotated

import typer

from quickdelve.cli.output import say, warn

commands = typer.Typer()

Encoding = Annotated[str | None, typer.Option(help="Such as windows-1252, if letters look wrong.")]
_MOST_LISTED = 30


@commands.command("import")
def import_(
    file: Path,
    game: Annotated[str, typer.Option(help="Whose monsters, if the columns do not tell.")] = "",
    encoding: Encoding = None,
    holds: Annotated[
        str, typer.Option(help="monsters or tables, if a sheet could be either.")
    ] = "",
    preview: Annotated[bool, typer.Option("--preview", help="Show it; change nothing.")] = False,
) -> None:
    """Bring in a campaign export, a pack, monsters from a spreadsheet, or roll tables."""
    from quickdelve.app.homebrew.catalog import summary_of
    from quickdelve.app.homebrew.imports import carry_out, plan_file

    plan = plan_file(file, game, encoding, holds)
    if preview:
        say(f"This would import {plan.pack.contents if plan.pack else 'a campaign'}.")
    else:
        say(carry_out(plan))
    definitions = plan.pack.definitions if plan.pack else []
    for one in definitions[:_MOST_LISTED]:
        say(f"  {one.id}: {' · '.join(filter(None, (one.name, summary_of(one))))}")
    if more := definitions[_MOST_LISTED:]:
        say(f"  …and {len(more)} more")
    for note in plan.notes:
        warn(f"Note: {note}")
