"""Uploaded pictures with no Pillow: the browser redraws them on a canvas."""

from base64 import b64decode, b64encode
from hashlib import sha256
from struct import unpack_from
from typing import Final

from quickdelve.art.png import chunks_of
from quickdelve.content import limits
from quickdelve.content.text_files import check_size
from quickdelve.errors import MalformedError
from quickdelve.pocket.inside.host import Wanted

_ONLY_PIXELS: Final = {b"IHDR", b"IDAT", b"IEND"}

_from_the_canvas: dict[str, bytes] = {}


def redrawn(raw: bytes) -> bytes:
    """Stands in for `homebrew.pictures.redrawn`."""
    check_size(len(raw), "The picture", limits.PICTURE_BYTES)
    if _needs_no_redrawing(raw):
        return raw
    digest = sha256(raw).hexdigest()
    if digest not in _from_the_canvas:
        raise Wanted(picture=b64encode(raw).decode(), digest=digest, side=str(limits.PICTURE_SIDE))
    if not _from_the_canvas[digest]:
        raise MalformedError("This browser cannot read that as a picture. Save it as JPEG or PNG.")
    return _from_the_canvas[digest]


def take(digest: str, png: str) -> None:
    """The canvas's answer in base 64, which is empty if it could not read the picture."""
    _from_the_canvas[digest] = b64decode(png)


def forget() -> None:
    _from_the_canvas.clear()


def _needs_no_redrawing(png: bytes) -> bool:
    chunks = dict(chunks_of(png))
    if chunks.keys() != _ONLY_PIXELS or len(chunks[b"IHDR"]) < 8:
        return False
    return bool(max(unpack_from(">II", chunks[b"IHDR"])) <= limits.PICTURE_SIDE)
