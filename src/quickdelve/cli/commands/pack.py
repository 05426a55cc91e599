"""`pack new`, `check`, `list`, `export` and `remove`."""

from pathlib import Path
from typing import Annotated

import typer

from quickdelve.cli.commands.imports import Encoding
from quickdelve.cli.output import AsJson, say, say_json, warn, write_file
from quickdelve.errors import IllegalError, MalformedError
from quickdelve.games.registry import ANY_GAME, usual_game

_USUAL_GAME = usual_game("homebrew")

commands = typer.Typer()
pack = typer.Typer(help="Make, check and share homebrew packs.", no_args_is_help=True)
commands.add_typer(pack, name="pack")

PackId = Annotated[str, typer.Argument(metavar="ID", help="From `pack list`.")]


def warn_of_broken_packs() -> None:
    from quickdelve.app.homebrew.packs import installed

    for one in installed():
        if one.problems:
            warn(
                f"The pack `{one.id}` is broken and not used; see `quickdelve pack check {one.id}`."
            )


@pack.command()
def new(
    name: Annotated[str, typer.Argument(help="A name, or a file ending in .toml.")] = "My pack",
    game: Annotated[str, typer.Option(help=f"{ANY_GAME}.")] = _USUAL_GAME,
) -> None:
    """Write a commented example. Given a name, it is in play at once; given a file, it is not."""
    from quickdelve.app.homebrew.starting import example_pack, start_pack

    path = Path(name)
    if path.suffix.lower() != ".toml":
        say(f"Wrote {start_pack(name, game)}\nIt is in play now, and so is each change you save.")
        return
    if path.exists():
        raise IllegalError(f"{path} is already there; pick another name.")
    write_file(path, example_pack(path.stem, game).text.encode())
    say(f"Wrote {path}\nEdit it, then bring it into play with `quickdelve import`.")


@pack.command()
def check(
    packs: Annotated[
        list[str] | None, typer.Argument(help="Files or ids. With none, every installed pack.")
    ] = None,
    encoding: Encoding = None,
) -> None:
    """Report every problem, with its line and a suggestion."""
    from quickdelve.app.homebrew.checking import check_pack
    from quickdelve.app.homebrew.packs import installed

    failures = []
    if not (chosen := packs or [one.id for one in installed()]):
        say("There are no packs yet. Start one with `quickdelve pack new`.")
    for which in chosen:
        try:
            found, remarks = check_pack(which, encoding)
        except MalformedError as error:
            failures.append(str(error))
            continue
        say(f"{found.file} is sound: {found.contents}.")
        for remark in remarks:
            warn(f"Note: {remark}")
    if failures:
        raise MalformedError("\n".join(failures))


@pack.command("list")
def list_(as_json: AsJson = False) -> None:
    """List the installed packs."""
    from quickdelve.app.homebrew.packs import installed

    packs = installed()
    if as_json:
        say_json(
            [
                {"id": one.id, "name": one.name, "game": one.game or None, "file": one.file}
                | {"problems": [str(problem) for problem in one.problems]}
                for one in packs
            ]
        )
        return
    for one in packs:
        holds = f"broken; see `quickdelve pack check {one.id}`" if one.problems else one.contents
        say(f"{one.id}  {one.name} ({one.game or 'either game'}): {holds}\n  {one.file}")
    if not packs:
        say("There are no packs yet. Start one with `quickdelve pack new`.")


@pack.command()
def export(
    id: PackId, output: Annotated[Path, typer.Option("-o", "--output", help="A .toml file.")]
) -> None:
    """Write a pack as one file with its pictures, to give to someone."""
    from quickdelve.app.homebrew.pack_file import packed

    write_file(output, packed(id))
    say(f"Wrote {output}")


@pack.command()
def remove(id: PackId) -> None:
    """Take a pack out of play. Saved campaigns keep what they have met."""
    from quickdelve.app.homebrew.packs import remove_pack

    say(f"Removed. To bring it back, import {remove_pack(id)}")
