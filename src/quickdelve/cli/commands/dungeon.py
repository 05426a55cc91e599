"""`quickdelve dungeon`: maps for play on paper."""

from pathlib import Path
from typing import Annotated

import typer

from quickdelve.cli.output import AsJson, Seed, say, say_json, warn, write_file
from quickdelve.errors import IllegalError

commands = typer.Typer()


@commands.command()
def dungeon(
    rooms: Annotated[int, typer.Option(help="How many rooms, from 3 to 12.")] = 5,
    seed: Seed = None,
    count: Annotated[int, typer.Option(help="How many maps.")] = 1,
    as_json: AsJson = False,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="Draw the map in this SVG file. Several are numbered."),
    ] = None,
) -> None:
    """Roll whole maps on the room table, for play on paper."""
    from quickdelve.app.printing import paper_maps

    if count < 1:
        raise IllegalError(f"Cannot roll {count} maps; give a --count of 1 or more.")
    if output and output.suffix.lower() != ".svg":
        raise IllegalError(f"A map is drawn as SVG, which {output} is not; try -o map.svg.")
    for number, rolled in enumerate(paper_maps.roll_dungeons(rooms, seed, count), start=1):
        if output:
            path = output.with_stem(f"{output.stem}-{number}") if count > 1 else output
            write_file(path, paper_maps.as_svg(rolled, seed).encode())
            warn(f"Wrote {path}.")
        if as_json:
            say_json(paper_maps.as_json(rolled))
        else:
            say("\n" * (number > 1) + paper_maps.as_text(rolled))
