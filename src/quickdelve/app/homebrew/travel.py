"""A pack as one file with its pictures inside, and the checks on one that arrives."""

import base64
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from quickdelve.app.homebrew import pictures
from quickdelve.app.homebrew.packs import (
    CHANGING,
    PICTURES,
    Pack,
    find_pack,
    installed,
    pack_named,
    packs_folder,
    save_pack,
)
from quickdelve.app.homebrew.tables import table_library
from quickdelve.app.hosts import host_of
from quickdelve.content import limits
from quickdelve.content.bundled import bundled_tables
from quickdelve.content.pack_text import toml_value, without_table
from quickdelve.content.packs import UPLOAD
from quickdelve.content.problems import Fault, ProblemsError, locate
from quickdelve.content.roll_tables import Table, survey
from quickdelve.content.spelling import meant, singular, slug
from quickdelve.content.text_files import check_size, decode, read_bytes
from quickdelve.errors import IllegalError, MalformedError

_EXAMPLES = Path(__file__).parent / "examples"
_TOO_MANY = f"a pack carries at most {limits.PICTURES_IN_A_PACK} pictures; split it"


def example_pack(name: str, game: str) -> Pack:
    """A commented pack that works as it is."""
    text = (_EXAMPLES / f"{host_of(game).id}.toml").read_text("utf-8")
    return Pack(slug(name), name, text.replace('"My pack"', toml_value(name), 1)).sound()


def start_pack(name: str, game: str) -> Path:
    pack = example_pack(name, game)
    with CHANGING:
        if find_pack(pack.id):
            raise IllegalError(f"There is already a pack `{pack.id}`; pick another name.")
        save_pack(pack.id, pack.text)
    return packs_folder() / f"{pack.id}.toml"


def packed(id: str) -> bytes:
    """The pack's own text, comments and all, followed by its pictures."""
    pack = pack_named(id)
    lines = []
    for picture in dict.fromkeys(UPLOAD.findall(pack.text)):
        with suppress(OSError):
            encoded = base64.b64encode(pictures.path_of(picture).read_bytes()).decode()
            lines.append(f"'{picture}' = '{encoded}'\n")
    if not lines or meant(PICTURES, pack.source.data):
        return pack.text.encode()
    if len(lines) > limits.PICTURES_IN_A_PACK:
        raise IllegalError(f"{pack.name} cannot travel: {_TOO_MANY}.")
    whole = f"{pack.text.rstrip()}\n\n[{PICTURES}]\n{''.join(lines)}".encode()
    check_size(len(whole), f"{pack.name}, with its pictures,", limits.UPLOAD_BYTES)
    return whole


def unpacked(pack: Pack) -> tuple[Pack, dict[str, bytes]]:
    """The sound pack without its pictures, and those redrawn as any upload is, by their names."""
    key = meant(PICTURES, pack.source.data)
    carried = pack.source.data[key] if key else {}
    if not isinstance(carried, dict) or len(carried) > limits.PICTURES_IN_A_PACK:
        raise ProblemsError(locate([Fault((PICTURES,), _TOO_MANY)], pack.file, pack.text))
    text = without_table(pack.text, (key,)) if key else pack.text
    check_size(len(text.encode()), f"The text of {pack.file}", limits.TEXT_BYTES)
    redrawn, faults = {}, []
    for picture, encoded in carried.items():
        try:
            png = pictures.redrawn(base64.b64decode(encoded))
        except (ValueError, TypeError, MalformedError):
            png = b""
        if png and UPLOAD.fullmatch(picture):
            redrawn[pictures.name_of(png)] = png
            text = text.replace(picture, pictures.name_of(png))
        else:
            faults.append(Fault((PICTURES, picture), "is damaged; download the pack again"))
    if problems := pack.problems + locate(faults, pack.file, pack.text):
        raise ProblemsError(problems)
    return (replace(pack, text=text).sound() if key else pack), redrawn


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
    bundled = host_of(pack.game).bundled() if pack.game else bundled_tables()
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
        elif one.id in (bundled_tables() if isinstance(one, Table) else bundled).section(
            one.section
        ):
            yield f"{what} takes the place of the bundled one; give it another id to have both"
        if isinstance(one, Table):
            yield from (f"{one.id}: {remark}" for remark in survey(one, tables))
    for picture in dict.fromkeys(UPLOAD.findall(pack.text)):
        if picture not in (carried or ()) and not pictures.path_of(picture).exists():
            yield f"the picture {picture[:15]}… is missing; import the pack as it was downloaded"
