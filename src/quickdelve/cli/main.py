"""The `quickdelve` command."""

import sys
from importlib import import_module
from pathlib import Path

import typer

from quickdelve.cli.output import plain
from quickdelve.errors import QuickdelveError


def build() -> typer.Typer:
    command = typer.Typer(
        add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
    )

    @command.callback(invoke_without_command=True)
    def quickdelve(context: typer.Context) -> None:
        """Play, print and playtest two dungeon crawls. With no command, starts the app."""
        if context.invoked_subcommand is None:
            from quickdelve.cli.commands.serve import serve

            serve()

    for module in sorted((Path(__file__).parent / "commands").glob("[!_]*.py")):
        command.add_typer(import_module(f"quickdelve.cli.commands.{module.stem}").commands)
    return command


def run(arguments: list[str] | None = None) -> None:
    """A user's mistake exits 2 with one message, and no traceback."""
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        if _is_bare_roll(arguments):
            from quickdelve.cli.commands.dice import roll

            roll(arguments[1:])
            sys.exit(0)
        build()(arguments, prog_name="quickdelve")
    except QuickdelveError as error:
        print(plain(str(error)), file=sys.stderr)
        sys.exit(2)


def _is_bare_roll(arguments: list[str]) -> bool:
    """Typer loads pydantic to parse any argument, which takes longer than the whole roll."""
    words = arguments[1:]
    return arguments[:1] == ["roll"] and bool(words) and not any(w.startswith("-") for w in words)
