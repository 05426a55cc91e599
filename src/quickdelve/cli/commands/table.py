"""`table list` and `table roll`."""

from typing import Annotated

import typer

from quickdelve.cli.output import AsJson, Seed, say, say_json

commands = typer.Typer()
table = typer.Typer(help="Roll on tables: ours, and those that you import.", no_args_is_help=True)
commands.add_typer(table, name="table")


@table.command("list")
def list_(as_json: AsJson = False) -> None:
    """List the roll tables."""
    from quickdelve.app.homebrew.tables import list_tables
    from quickdelve.cli.commands.pack import warn_of_broken_packs

    tables = list_tables()
    warn_of_broken_packs()
    if as_json:
        say_json([{"id": t.id, "name": t.name, "dice": t.dice, "rows": t.rows} for t in tables])
        return
    width = max(len(one.id) for one in tables)
    for one in tables:
        say(f"{one.id:<{width}}  {one.name} ({one.dice}, {one.rows} rows)")


@table.command()
def roll(
    id: Annotated[str, typer.Argument(help="From `table list`.")],
    face: Annotated[int | None, typer.Option(help="What your own dice showed.")] = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Roll on a table, and on any tables that its result leads to."""
    from random import Random

    from quickdelve.app.homebrew.tables import roll_table

    text, rolls = roll_table(id, Random(seed), face)
    if as_json:
        keys = ("table", "dice", "face")
        say_json({"text": text, "rolls": [dict(zip(keys, one, strict=True)) for one in rolls]})
    else:
        say(text)
