"""Bytes to text, however the file was saved."""

import re
from math import inf
from pathlib import Path
from typing import NamedTuple

from quickdelve.content import limits
from quickdelve.errors import MalformedError

# Only what people's programs write: given every encoding, short files are misread.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_TERMINAL_COLOR = re.compile(r"\x1b\[[0-9;]*m")
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook or a zip archive. Import a workbook, or unpack the archive",
    b"\xd0\xcf\x11\xe0": "an old Office file, not text. Save it as text or CSV",
    b"%PDF-": "a PDF. Copy its words into a text file",
    b"\x89PNG": "a picture. Add it in a monster's or a hero's form",
    b"\xff\xd8\xff": "a picture. Add it in a monster's or a hero's form",
    b"SQLite format 3": "a database. If it is a Quickdelve backup, restore it under Backups",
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
    """By `encoding` if it is given.

    >>> decode("Zoë\\r\\n".encode("utf-16"), "heroes.csv")
    Text(text='Zoë\\n', warnings=())
    """
    check_size(len(raw), name, most)
    for start, what in _NOT_TEXT.items():
        if raw.startswith(start):
            raise MalformedError(f"{name} is {what}.")
    used = encoding or _encoding_of(raw, name)
    text, warnings = _decode_as(raw, name, used), []
    if used == "cp1252" and not encoding and (odd := re.search(rb"[\x80-\xff]", raw)):
        warnings.append(
            f"{name}, line {_line_at(raw, odd.start())}: not UTF-8, so the file was read as "
            "Windows-1252. If letters look wrong, save it as UTF-8 or name its encoding."
        )
    if binary := re.search("[\0\ud800-\udfff]", text):
        line = text.count("\n", 0, binary.start()) + 1
        raise MalformedError(
            f"{name}, line {line}: a zero byte, so not a text file. Save it as UTF-8 text or CSV."
        )
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    text = _TERMINAL_COLOR.sub("", text)
    return Text(text, tuple(warnings))


def _encoding_of(raw: bytes, name: str) -> str:
    from charset_normalizer import from_bytes  # Slow to import, and most starts read no file.

    fits = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    # Our own packs are UTF-8, however odd their names look. UTF-16 is full of zero bytes.
    found = max(fits, key=lambda fit: fit.encoding == "utf_8" and raw.count(0) < 2, default=None)
    if found is None:
        raise MalformedError(
            f"{name} is not a text file, or is in an unusual encoding. "
            "Save it as UTF-8, or name its encoding."
        )
    return found.encoding


def _decode_as(raw: bytes, name: str, encoding: str) -> str:
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        raise MalformedError(
            f"{name}, line {_line_at(raw, error.start)}: this is not {encoding} text. "
            "Save the file as UTF-8, or name its encoding."
        ) from error
    except (LookupError, ValueError) as error:
        raise MalformedError(
            f"There is no encoding `{encoding}`; try utf-8, utf-16, windows-1252 or mac-roman."
        ) from error


def _line_at(raw: bytes, offset: int) -> int:
    return raw.count(b"\n", 0, offset) + 1
