"""Bringing in a file of any kind: first a plan, which changes nothing, then the change."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath

from quickdelve.app.homebrew import pictures
from quickdelve.app.homebrew.checking import remarks
from quickdelve.app.homebrew.packs import Pack, find_pack, save_pack
from quickdelve.app.homebrew.travel import unpacked
from quickdelve.content import limits
from quickdelve.content.definitions import Definition
from quickdelve.content.importers.drafts import Reading
from quickdelve.content.importers.markdown import lone_table
from quickdelve.content.importers.monster_sheets import find_columns, read_monsters
from quickdelve.content.importers.sheets import SheetRow, read_sheet
from quickdelve.content.importers.tables import SHEETS, read_tables
from quickdelve.content.pack_text import write_pack
from quickdelve.content.packs import HEADER, Header
from quickdelve.content.problems import ProblemsError
from quickdelve.content.spelling import meant
from quickdelve.content.text_files import check_size, decode, read_bytes
from quickdelve.games.registry import ANY_GAME, GAMES, game_called, host_of

MOST_BYTES = limits.UPLOAD_BYTES
_CAMPAIGN = re.compile(r'"format"\s*:\s*"quickdelve-campaign"|\A\s*\{\s*"format"[^,]*\Z')
# As when a whole file is copied out of a chat or a forum.
_FENCED = re.compile(r"\A```\w*\n((?:[^`]++|`(?!``))*+)```\s*\Z")
_PACK = re.compile(r"(?im)^[ \t]*\[pack\][ \t]*(#.*)?$")


@dataclass(frozen=True)
class Plan:
    """Either a `pack`, with the pictures that it carries, or the text of a `campaign`."""

    pack: Pack | None = None
    campaign: str = ""
    notes: tuple[str, ...] = ()
    carried: dict[str, bytes] = field(default_factory=dict)

    @property
    def replaces(self) -> Pack | None:
        return find_pack(self.pack.id) if self.pack else None


def plan_file(path: Path, game: str = "", encoding: str | None = None) -> Plan:
    return plan_import(read_bytes(path, MOST_BYTES), str(path), game, encoding)


def plan_import(raw: bytes, file: str, game: str = "", encoding: str | None = None) -> Plan:
    game = game and host_of(game_called(game) or game).id
    text, warnings = decode(raw, file, encoding, MOST_BYTES)
    if text.lstrip().startswith("{") and _CAMPAIGN.search(text):
        return Plan(campaign=text, notes=warnings)
    reading = Reading(file, list(warnings))
    if not text.strip():
        reading.refuse(None, "is empty; pick another file")
    text = _FENCED.sub(r"\n\1", unicodedata.normalize("NFC", text))
    if PurePath(file).suffix.lower() == ".toml" or _PACK.search(text):
        pack = _as_pack(text, game, reading)
    else:
        check_size(len(raw), file, limits.TEXT_BYTES)
        game, definitions = _monsters(text, game, reading) or ("", read_tables(text, reading))
        comment = f"Imported from {PurePath(file).name}."
        written = write_pack(Header(name=reading.title, game=game), definitions, comment)
        pack = Pack(reading.id, file, written)
    pack, carried = unpacked(pack)
    # The same file name may well be used for each game's monsters.
    if (namesake := find_pack(pack.id)) and namesake.game != pack.game and not namesake.problems:
        pack = replace(pack, id=f"{pack.id}-{pack.game or 'tables'}")
    return Plan(pack, notes=(*reading.notes, *remarks(pack, carried)), carried=carried)


def carry_out(plan: Plan) -> str:
    """Make the change, and say what it was."""
    if plan.pack is None:
        from quickdelve.app.campaigns.transfer import import_campaign  # It brings in the whole app.

        return f"Imported the campaign “{import_campaign(plan.campaign)}”."
    for png in plan.carried.values():
        pictures.keep(png)
    kept = save_pack(plan.pack.id, plan.pack.text, keep_earlier=True)
    done = f"Imported {plan.pack.contents} as the pack `{plan.pack.id}`."
    return f"{done} The version that it replaces is kept at {kept}." if kept else done


def _as_pack(text: str, game: str, reading: Reading) -> Pack:
    pack = Pack(reading.id, reading.file, text)
    if meant("foes", pack.source.data):
        reading.refuse(None, "is a scenario file, not a pack; open it with `quickdelve lab fight`")
    if game and pack.game and pack.game != game:
        reading.refuse(None, f"is a pack for `{pack.game}`, not `{game}`; leave the game out")
    if game and pack.source.data and not meant(HEADER, pack.source.data):
        header = write_pack(Header(name=reading.title, game=game))
        return replace(pack, text=f"{text.rstrip()}\n\n{header}")
    return pack


def _monsters(text: str, game: str, reading: Reading) -> tuple[str, list[Definition]] | None:
    """The game and its monsters, if the file is a sheet whose header names a game's stats."""
    is_a_note = PurePath(reading.file).suffix.lower() == ".md"
    rows = lone_table(text) if is_a_note else _as_sheet(text, reading)
    headers = {one: find_columns(rows, host_of(one).monster_kind) for one in GAMES}
    found = {
        one: columns
        for one, columns in headers.items()
        if columns and not (is_a_note and columns.missing)
    }
    if not found:
        _refuse_if_sideways(rows, reading)
        return None
    most = max(columns.stats for columns in found.values())
    likely = [one for one, columns in found.items() if columns.stats == most]
    if game and game not in likely and (game not in found or found[game].missing):
        line = found[likely[0]].header.line
        reading.refuse(line, f"these are the columns of `{likely[0]}` monsters, not `{game}` ones")
    if not game and len(likely) > 1:
        line = found[likely[0]].header.line
        reading.refuse(line, f"these columns could be either game's; give --game {ANY_GAME}")
    host = host_of(game or likely[0])
    return host.id, read_monsters(rows, found[host.id], host.monster_kind, host.bundled(), reading)


def _as_sheet(text: str, reading: Reading) -> list[SheetRow]:
    """No rows, if it is some other kind of file."""
    suffix = PurePath(reading.file).suffix.lower()
    try:
        return [] if suffix == ".json" else read_sheet(text, reading)
    except ProblemsError:
        if suffix in SHEETS:
            raise
        return []


def _refuse_if_sideways(rows: list[SheetRow], reading: Reading) -> None:
    """Or monsters that stand in columns would come in as a roll table."""
    down_the_side = [SheetRow(1, tuple(row.cell(0) for row in rows if row.filled[1:]))]
    headers = (find_columns(down_the_side, host_of(one).monster_kind) for one in GAMES)
    if any(columns and not columns.missing for columns in headers):
        reading.refuse(rows[0].line, "has a monster in each column; transpose it to one a row")
