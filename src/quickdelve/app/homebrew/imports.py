"""Bringing in a file of any kind: first a plan, which changes nothing, then the change."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath

from quickdelve.app.homebrew import pictures
from quickdelve.app.homebrew.checking import remarks
from quickdelve.app.homebrew.pack_file import unpacked
from quickdelve.app.homebrew.packs import Pack, find_pack, save_pack
from quickdelve.app.homebrew.sheet_imports import HOLDS, Found, in_text, in_workbook
from quickdelve.content import limits
from quickdelve.content.definitions import Definition
from quickdelve.content.importers.drafts import Reading
from quickdelve.content.importers.workbooks import WORKBOOKS, read_workbook
from quickdelve.content.library import Library
from quickdelve.content.pack_text import write_pack
from quickdelve.content.packs import HEADER, Header
from quickdelve.content.spelling import meant
from quickdelve.content.text_files import check_size, decode, read_bytes
from quickdelve.errors import MalformedError, hint
from quickdelve.games.registry import game_called, host_of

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
    might_hold: str = ""

    @property
    def replaces(self) -> Pack | None:
        return find_pack(self.pack.id) if self.pack else None


def plan_file(path: Path, game: str = "", encoding: str | None = None, holds: str = "") -> Plan:
    return plan_import(read_bytes(path, MOST_BYTES), str(path), game, encoding, holds)


def plan_import(
    raw: bytes, file: str, game: str = "", encoding: str | None = None, holds: str = ""
) -> Plan:
    """`holds` says whether a sheet is "monsters" or "tables", where its header could be either."""
    game = game and host_of(game_called(game) or game).id
    if holds not in ("", *HOLDS):
        raise MalformedError(f"A file cannot hold `{holds}`; {hint(holds, HOLDS)}")
    suffix = PurePath(file).suffix.lower()
    if suffix in WORKBOOKS:
        check_size(len(raw), file, limits.TEXT_BYTES)
        reading = Reading(file)
        return _plan_of(in_workbook(read_workbook(raw, reading), game, holds, reading), reading)
    text, warnings = decode(raw, file, encoding, MOST_BYTES)
    text = _FENCED.sub(r"\n\1", text)
    if text.lstrip().startswith("{") and _CAMPAIGN.search(text):
        from quickdelve.app.campaigns.transfer import try_campaign  # It brings in the whole app.

        try_campaign(text)
        return Plan(campaign=text, notes=warnings)
    reading = Reading(file, list(warnings))
    if not text.strip():
        reading.refuse(None, "is empty; pick another file")
    text = unicodedata.normalize("NFC", text)
    if suffix == ".toml" or _PACK.search(text):
        return _plan(_as_pack(text, game, reading), reading)
    check_size(len(raw), file, limits.TEXT_BYTES)
    return _plan_of(in_text(text, game, holds, reading), reading)


def _plan_of(found: Found, reading: Reading) -> Plan:
    earlier = find_pack(_id_for(reading.id, found.game))
    definitions = [_with_photo(one, earlier, reading) for one in found.definitions]
    comment = f"Imported from {PurePath(reading.file).name}."
    written = write_pack(Header(name=reading.title, game=found.game), definitions, comment)
    return replace(
        _plan(Pack(reading.id, reading.file, written), reading), might_hold=found.might_hold
    )


def _plan(pack: Pack, reading: Reading) -> Plan:
    pack, carried = unpacked(pack)
    pack = replace(pack, id=_id_for(pack.id, pack.game))
    return Plan(pack, notes=(*reading.notes, *remarks(pack, carried)), carried=carried)


def _id_for(id: str, game: str) -> str:
    """The same file name may well be used for each game's monsters."""
    namesake = find_pack(id)
    taken = namesake and namesake.game != game and not namesake.problems
    return f"{id}-{game or 'tables'}" if taken else id


def _with_photo(new: Definition, earlier: Pack | None, reading: Reading) -> Definition:
    """A sheet cannot hold what was added in the app, so that outlives the sheet's next version."""
    old = Library(earlier.definitions if earlier else ()).find(type(new), new.id)
    added = {
        key: getattr(old, key, "") for key in ("picture", "text") if key not in new.model_fields_set
    }
    if old and old.picture.startswith("upload:"):
        added["picture"] = old.picture
    if added := {
        key: value for key, value in added.items() if value != getattr(new, key, "") and value
    }:
        reading.note(None, f"`{new.name}` keeps the {' and '.join(added)} that it has here")
    return new.but(**added) if added else new


def carry_out(plan: Plan) -> str:
    """Make the change, and say what it was."""
    if plan.pack is None:
        from quickdelve.app.campaigns.transfer import import_campaign

        return f"Imported the campaign “{import_campaign(plan.campaign)}”."
    for png in plan.carried.values():
        pictures.keep(png)
    kept = save_pack(plan.pack.id, plan.pack.text, keep_earlier=True)
    done = f"Imported {plan.pack.contents} as the pack `{plan.pack.id}`."
    return f"{done} The version that it replaces is kept at {kept}." if kept else done


def _as_pack(text: str, game: str, reading: Reading) -> Pack:
    pack = Pack(reading.id, reading.file, text)
    if meant("foes", pack.source.data):
        reading.refuse(None, "is a scenario file, not a pack; open it in the lab")
    if game and pack.game and pack.game != game:
        reading.refuse(None, f"is a pack for `{pack.game}`, not `{game}`; leave the game out")
    if game and pack.source.data and not meant(HEADER, pack.source.data):
        header = write_pack(Header(name=reading.title, game=game))
        return replace(pack, text=f"{text.rstrip()}\n\n{header}")
    return pack
