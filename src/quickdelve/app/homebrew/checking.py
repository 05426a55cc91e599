"""What is wrong with a pack, and what is only worth a remark."""

from collections.abc import Iterator
from pathlib import Path

from quickdelve.app.homebrew import pictures
from quickdelve.app.homebrew.pack_file import unpacked
from quickdelve.app.homebrew.packs import (
    Pack,
    find_pack,
    installed,
    pack_named,
)
from quickdelve.app.homebrew.tables import table_library
from quickdelve.content import limits
from quickdelve.content.bundled import bundled_tables
from quickdelve.content.library import Library
from quickdelve.content.packs import UPLOAD
from quickdelve.content.roll_tables import Table, survey
from quickdelve.content.spelling import singular, slug
from quickdelve.content.text_files import decode, read_bytes
from quickdelve.games.registry import host_of


def check_pack(which: str, encoding: str | None = None) -> tuple[Pack, list[str]]:
    """A file or an installed pack, with what is odd in it. Raises all its problems at once."""
    path = Path(which)
    if find_pack(which) or not (path.suffix or len(path.parts) > 1):
        pack = pack_named(which)
    else:
        raw = read_bytes(path, limits.UPLOAD_BYTES)
        pack = Pack(slug(path.stem), which, *decode(raw, which, encoding, limits.UPLOAD_BYTES))
    pack, carried = unpacked(pack)
    return pack, list(remarks(pack, carried))


def remarks(pack: Pack, carried: dict[str, bytes] | None = None) -> Iterator[str]:
    """What its owner should know about a pack that works."""
    yield from pack.warnings
    tables = {table.id: table for table in table_library().plus(pack.definitions).all(Table)}
    own = host_of(pack.game).bundled() if pack.game else Library()
    bundled = own.plus(bundled_tables().all(Table))
    others = {
        (one.section, one.id): other
        for other in installed()
        if other.id != pack.id
        for one in other.definitions
        if isinstance(one, Table) or other.game == pack.game
    }
    for one in pack.definitions:
        what = f"the {singular(one.section)} `{one.id}`"
        if other := others.get((one.section, one.id)):
            used = max(f"{other.id}.toml", f"{pack.id}.toml").removesuffix(".toml")
            yield f"{what} is also in the pack `{other.id}`; the one in `{used}` is used"
        elif bundled.find(type(one), one.id):
            yield f"{what} takes the place of the bundled one; give it another id to have both"
        if isinstance(one, Table):
            yield from (f"{one.id}: {remark}" for remark in survey(one, tables))
    for picture in dict.fromkeys(UPLOAD.findall(pack.text)):
        if picture not in (carried or ()) and not pictures.path_of(picture).exists():
            yield f"the picture {picture[:15]}… is missing; import the pack as it was downloaded"
