"""Uploaded pictures. Only their pixels are kept, so no script or location comes with them."""

import unicodedata
from hashlib import sha256
from io import BytesIO
from itertools import chain, islice
from pathlib import Path

from quickdelve.app.computer.folders import pictures_folder
from quickdelve.app.homebrew.files import write_whole
from quickdelve.art.pictures import is_picture
from quickdelve.content import limits
from quickdelve.content.text_files import check_size
from quickdelve.errors import MalformedError

MOST_BYTES = limits.PICTURE_BYTES
_MOST_FOUND = 60
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_HEIC = (b"ftypheic", b"ftypheix", b"ftyphevc", b"ftypmif1", b"ftypmsf1")


def store_picture(raw: bytes) -> str:
    """Keep a photo or a drawing for good. Returns what a `picture` field calls it."""
    return keep(redrawn(raw))


def keep(png: bytes) -> str:
    picture = name_of(png)
    if not path_of(picture).exists():
        write_whole(path_of(picture), png)
    return picture


def name_of(png: bytes) -> str:
    return f"upload:{sha256(png).hexdigest()}.png"


def path_of(picture: str) -> Path:
    return pictures_folder() / picture.removeprefix("upload:")


def redrawn(raw: bytes) -> bytes:
    """The picture as a small PNG, the right way up."""
    check_size(len(raw), "The picture", limits.PICTURE_BYTES)
    if raw[4:12] in _HEIC:
        raise MalformedError(
            "That is a HEIC photo, which Quickdelve cannot read. Save or share it as JPEG; on an "
            "iPhone, choose Settings, Camera, Formats, Most Compatible."
        )
    from PIL import Image, ImageOps  # Slow to import, and play does not need it.

    too_large = MalformedError(
        f"The picture has more than {limits.PICTURE_PIXELS // 10**6} million pixels. Shrink it."
    )
    try:
        with Image.open(BytesIO(raw), formats=_FORMATS) as opened:
            if opened.width * opened.height > limits.PICTURE_PIXELS:
                raise too_large
            opened.draft("RGB", (limits.PICTURE_SIDE, limits.PICTURE_SIDE))
            upright = ImageOps.exif_transpose(opened)
            if upright.mode.startswith("I"):  # A 16-bit scan would be clipped to white.
                upright = upright.point(lambda level: level / 256)
            image = upright.convert("RGBA" if opened.has_transparency_data else "RGB")
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise MalformedError(
            "That file is not a whole PNG, JPEG, WebP or GIF picture. Save it as JPEG or PNG."
        ) from error
    image.thumbnail((limits.PICTURE_SIDE, limits.PICTURE_SIDE))
    image.info.clear()
    png = BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def emoji_named(words: str) -> list[str]:
    """The emoji whose Unicode names hold all these words, or the word itself if it is one."""
    if is_picture(words.strip()):
        return [words.strip()]
    wanted = words.upper().split()
    found = (
        chr(point)
        for point in chain(range(0x1F300, 0x1FB00), range(0x2600, 0x27C0))
        if all(f" {word}" in f" {unicodedata.name(chr(point), '')}" for word in wanted)
    )
    return list(islice(filter(is_picture, found), _MOST_FOUND))
