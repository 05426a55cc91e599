"""The narrator's roll tables: ours, and those of every pack."""

from random import Random
from typing import NamedTuple

from quickdelve.app.homebrew.packs import installed
from quickdelve.content.bundled import bundled_tables
from quickdelve.content.library import Library
from quickdelve.content.roll_tables import Drawn, Table, draw
from quickdelve.content.spelling import meant, slug
from quickdelve.errors import IllegalError


class Listed(NamedTuple):
    id: str
    name: str
    dice: str
    rows: int
    picture: str


def table_library() -> Library:
    holding = (pack for pack in installed() if meant(Table.section, pack.source.data))
    return bundled_tables().plus(one for pack in holding for one in pack.definitions)


def list_tables() -> list[Listed]:
    tables = table_library().all(Table)
    return [Listed(one.id, one.name, one.die, len(one.rows), one.picture) for one in tables]


def roll_table(id: str, random: Random, face: int | None = None) -> Drawn:
    """With a `face`, real dice were rolled on this table. Any further tables use `random`."""
    library = table_library()
    table = library.find(Table, slug(id)) or library.get(Table, id)
    return draw(table, {one.id: one for one in library.all(Table)}, random, face)


def sample(id: str) -> str:
    """One result to show a table's maker, or why there is none."""
    try:
        return roll_table(id, Random()).text
    except IllegalError as error:
        return str(error)
