"""Bytes to text, however the file was saved. Encodings are never guessed by statistics."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from quickdelve.content import limits
from quickdelve.errors import MalformedError

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook or a zip archive. Save the sheet as CSV, or unpack the archive",
    b"\xd0\xcf\x11\xe0": "an old Office file. Save the sheet as CSV",
    b"%PDF-": "a PDF. Copy its words into a text file",
    b"\x89PNG": "a picture. Add it in a monster's or a hero's form",
    b"\xff\xd8\xff": "a picture. Add it in a monster's or a hero's form",
    b"\x1f\x8b": "compressed. Unpack it first",
}


class Text(NamedTuple):
    """Lines end in a plain newline. Show the `warnings` to whoever brought the file."""

    text: str
    warnings: tuple[str, ...] = ()


def read_text(path: Path, encoding: str | None = None) -> Text:
    return decode(read_bytes(path), str(path), encoding)


def read_bytes(path: Path, most: int = limits.TEXT_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except OSError as error:
        raise MalformedError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    check_size(len(raw), str(path), most)
    return raw


def check_size(size: int, name: str, most: int) -> None:
    if size > most:
        raise MalformedError(
            f"{name} is larger than the limit of {most // limits.MEGABYTE} MB. Use a smaller file."
        )


def decode(
    raw: bytes, name: str, encoding: str | None = None, most: int = limits.TEXT_BYTES
) -> Text:
    """By `encoding` if given, else the byte-order mark, UTF-16's zeros, UTF-8, Windows-1252.

    >>> decode("Zoë\\r\\n".encode("utf-16"), "heroes.csv")
    Text(text='Zoë\\n', warnings=())
    """
    check_size(len(raw), name, most)
    for start, what in _NOT_TEXT.items():
        if raw.startswith(start):
            raise MalformedError(f"{name} is {what}.")
    warnings: tuple[str, ...] = ()
    if stated := encoding or _evident_encoding(raw):
        text = _decode_as(raw, name, stated)
    else:
        try:
            text = raw.decode("utf-8")
        except UnicodeDecodeError as error:
            text = _decode_as(raw, name, "windows-1252")
            warnings = (
                f"{name}, line {_line_at(raw, error.start)}: not UTF-8, so the file was read as "
                "Windows-1252. If letters look wrong, save it as UTF-8 or give its --encoding.",
            )
    if binary := re.search("[\0\ud800-\udfff]", text):
        line = text.count("\n", 0, binary.start()) + 1
        raise MalformedError(
            f"{name}, line {line}: a zero byte, so not a text file. Save it as UTF-8 text or CSV."
        )
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    return Text(text, warnings)


def _evident_encoding(raw: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    # In any script, UTF-16 writes spaces, commas and newlines with a zero byte. UTF-8 has none.
    even, odd = raw[0:4096:2].count(0), raw[1:4096:2].count(0)
    encoding = "utf-16-le" if odd > even else "utf-16-be"
    only_stray_zeros = b"\n" in raw and "\n".encode(encoding) not in raw
    lopsided = max(even, odd) > 1 + 4 * min(even, odd)
    return encoding if lopsided and len(raw) % 2 == 0 and not only_stray_zeros else None


def _decode_as(raw: bytes, name: str, encoding: str) -> str:
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        raise MalformedError(
            f"{name}, line {_line_at(raw, error.start)}: this is not {encoding} text. "
            "Save the file as UTF-8, or give its --encoding."
        ) from error
    except (LookupError, ValueError) as error:
        raise MalformedError(
            f"There is no encoding `{encoding}`; try utf-8, utf-16, windows-1252 or mac-roman."
        ) from error


def _line_at(raw: bytes, offset: int) -> int:
    return raw.count(b"\n", 0, offset) + 1
