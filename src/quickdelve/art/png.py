"""PNG files, checked without decoding them."""

from contextlib import suppress
from struct import error as cut_short
from struct import unpack_from
from typing import Final
from zlib import crc32

_SIGNATURE: Final = b"\x89PNG\r\n\x1a\n"


def chunks_of(png: bytes) -> list[tuple[bytes, bytes]]:
    """Each chunk's kind and content, or none at all unless the file is a whole, unspoiled PNG."""
    chunks, at = [], len(_SIGNATURE)
    with suppress(cut_short):
        while png.startswith(_SIGNATURE):
            size, kind = unpack_from(">I4s", png, at)
            end = at + 8 + size
            if (crc32(png[at + 4 : end]),) != unpack_from(">I", png, end):
                break
            chunks.append((kind, png[at + 8 : end]))
            if kind == b"IEND":
                return chunks
            at = end + 4
    return []
