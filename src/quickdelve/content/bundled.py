"""The packs that ship with Quickdelve."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from quickdelve.content.definitions import Definition
from quickdelve.content.library import Library
from quickdelve.content.packs import Source, read_definitions
from quickdelve.content.problems import ProblemsError
from quickdelve.content.roll_tables import Table


def read_bundled(
    folder: Path, kinds: Iterable[type[Definition]], fixed: Iterable[Definition] = ()
) -> Library:
    """The TOML files under `folder`, checked as homebrew is, and what is `fixed` in the rules."""
    beneath = Library(fixed)
    paths = sorted(folder.rglob("*.toml"))
    sources = [Source.parse(path.read_text("utf-8"), str(path)) for path in paths]
    definitions, problems = read_definitions(sources, kinds, beneath)
    if problems:
        raise ProblemsError(problems)
    return beneath.plus(definitions)


@cache
def bundled_tables() -> Library:
    return read_bundled(Path(__file__).parent / "tables", [Table])
