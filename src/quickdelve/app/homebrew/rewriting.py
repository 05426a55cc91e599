"""Putting new text in a pack's place, unless that would break it or lose a change."""

from dataclasses import replace
from hashlib import sha256

from quickdelve.app.homebrew import pictures
from quickdelve.app.homebrew.pack_file import unpacked
from quickdelve.app.homebrew.packs import (
    CHANGING,
    Pack,
    pack_named,
    save_pack,
)
from quickdelve.content import limits
from quickdelve.content.text_files import check_size
from quickdelve.errors import StaleError


def rewrite(pack: Pack, text: str, *, keep_earlier: bool = False) -> None:
    check_size(len(text.encode()), f"The pack “{pack.name}”", limits.TEXT_BYTES)
    save_pack(pack.id, replace(pack, text=text).sound().text, keep_earlier=keep_earlier)


def version_of(pack: Pack) -> str:
    return sha256(pack.text.encode()).hexdigest()


def save_text(id: str, text: str, version: str) -> None:
    """The whole pack as its owner typed it, if it is sound and was not changed meanwhile."""
    with CHANGING:
        pack = pack_named(id)
        if version != version_of(pack):
            raise StaleError(
                "This pack was changed elsewhere since you opened it. Save again to put your text "
                "in its place; the other version will be kept among the earlier ones."
            )
        typed = Pack(pack.id, f"{pack.id}.toml", text.replace("\r\n", "\n"))
        sound, carried = unpacked(typed)
        for png in carried.values():
            pictures.keep(png)
        rewrite(pack, sound.text, keep_earlier=True)
