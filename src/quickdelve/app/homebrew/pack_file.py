"""A pack as one file with its pictures inside."""

import base64
from contextlib import suppress
from dataclasses import replace

from quickdelve.app.homebrew import pictures
from quickdelve.app.homebrew.packs import (
    PICTURES,
    Pack,
    pack_named,
)
from quickdelve.content import limits
from quickdelve.content.pack_text import without_table
from quickdelve.content.packs import UPLOAD
from quickdelve.content.problems import Fault, ProblemsError, locate
from quickdelve.content.spelling import meant
from quickdelve.content.text_files import check_size
from quickdelve.errors import IllegalError, MalformedError

_TOO_MANY = f"a pack carries at most {limits.PICTURES_IN_A_PACK} pictures; split it"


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
        raise ProblemsError(locate([Fault((PICTURES,), _TOO_MANY)], pack.called, pack.text))
    text = without_table(pack.text, (key,)) if key else pack.text
    check_size(len(text.encode()), f"The text of {pack.called}", limits.TEXT_BYTES)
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
    if problems := pack.problems + locate(faults, pack.called, pack.text):
        raise ProblemsError(problems)
    return (replace(pack, text=text).sound() if key else pack), redrawn
