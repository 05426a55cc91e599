"""`quickdelve export`: a whole campaign, or its story."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from quickdelve.cli.output import say, warn, write_file

commands = typer.Typer()


@commands.command()
def export(
    name: Annotated[str, typer.Argument(help="The campaign.", show_default=False)],
    format: Annotated[
        str | None,
        typer.Option(help="json, markdown, lonelog or html. [default: by the file's name]"),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The file. [default: standard output]")
    ] = None,
) -> None:
    """Write a whole campaign as JSON, or its story to read and share."""
    from quickdelve.app.campaigns import exports, listing

    exported = exports.export(listing.named(name).id, format or exports.format_of(str(output)))
    if output:
        write_file(output, exported.content)
        warn(f"Wrote {output}.")
    elif sys.stdout.isatty():
        say(exported.content.decode())
    else:
        sys.stdout.buffer.write(exported.content)
