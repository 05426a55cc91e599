"""The `quickdelve` command."""

import atexit
import gc
import os
import sys
from importlib import import_module
from pathlib import Path

import typer

from quickdelve.cli.output import plain
from quickdelve.errors import QuickdelveError

_OBJECTS_A_COLLECTION = 50_000


def build(first_word: str = "") -> typer.Typer:
    """If a module is named for the first word and has that command, the others are not needed."""
    command = typer.Typer(
        add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
    )

    @command.callback(invoke_without_command=True)
    def quickdelve(context: typer.Context) -> None:
        """Play, print and playtest two dungeon crawls. With no command, starts the app."""
        if context.invoked_subcommand is None:
            from quickdelve.cli.commands.serve import serve

            serve()

    modules = sorted(path.stem for path in (Path(__file__).parent / "commands").glob("[!_]*.py"))
    for module in sorted(modules, key=lambda module: module != first_word):
        commands = import_module(f"quickdelve.cli.commands.{module}").commands
        command.add_typer(commands)
        if first_word in _names_in(commands):
            break
    return command


def _names_in(commands: typer.Typer) -> set[str | None]:
    plain = (
        one.name or (one.callback and one.callback.__name__) for one in commands.registered_commands
    )
    return {*plain, *(group.name for group in commands.registered_groups)}


def run(arguments: list[str] | None = None) -> None:
    """A user's mistake exits 2 with one message, and no traceback."""
    arguments = sys.argv[1:] if arguments is None else arguments
    # Python would search its start-up and the lab's positions for cycles far too often.
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    atexit.register(gc.freeze)
    # The lab's sums are too small to share out, and numpy's idle threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        if _is_bare_roll(arguments):
            from quickdelve.cli.commands.dice import roll

            roll(arguments[1:])
            sys.exit(0)
        build(*arguments[:1])(arguments, prog_name="quickdelve")
    except QuickdelveError as error:
        print(plain(str(error)), file=sys.stderr)
        sys.exit(2)


def _is_bare_roll(arguments: list[str]) -> bool:
    """Typer loads pydantic to parse any argument, which takes longer than the whole roll."""
    words = arguments[1:]
    return arguments[:1] == ["roll"] and bool(words) and not any(w.startswith("-") for w in words)
