"""Where things stand in a TOML text. `tomllib` keeps no positions, so valid text is rescanned."""

import re
import tomllib
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

Place: TypeAlias = tuple[str | int, ...]
"""Keys and indexes from the top of a file: `("monsters", 2, "specials", 0)`."""

_TOKEN = re.compile(
    r'''"""(?:[^"\\]++|\\.|"(?!""))*+"{3,5}'''
    r"""|'''.*?'{3,5}|"(?:[^"\\]++|\\.)*+"|'[^']*'|#[^\n]*|[\[\]{}=,.\n]|[^\s\[\]{}=,.#"']+""",
    re.DOTALL,
)


class _Token(NamedTuple):
    text: str
    line: int


class Lines:
    """The line of every table, key and list item. `headers` are the `[table]` lines, in order."""

    def __init__(self, text: str) -> None:
        self.headers: list[tuple[Place, int]] = []
        self._lines: dict[Place, int] = {}
        self._counts: dict[Place, int] = {}
        self.comments: list[str] = []
        self._tokens = self._scan(text)
        self._advance()
        table: Place = ()
        while self._token.text:
            if self._token.text == "\n":
                self._advance()
            elif self._token.text == "[":
                table = self._header()
            else:
                self._pair(table)

    def of(self, place: Place) -> int | None:
        """The line of this place, or of the nearest one around it that the file has."""
        around = (place[:length] for length in range(len(place), 0, -1))
        return next((self._lines[outer] for outer in around if outer in self._lines), None)

    def _advance(self) -> _Token:
        self._token = next(self._tokens, _Token("", 0))
        return self._token

    def _keys(self) -> list[str]:
        keys = []
        while (word := self._token.text) not in ("=", "]", ""):
            if word != ".":
                keys.append(tomllib.loads(f"key = {word}")["key"] if word[0] in "\"'" else word)
            self._advance()
        return keys

    def _header(self) -> Place:
        line = self._token.line
        repeats = self._advance().text == "["
        if repeats:
            self._advance()
        keys = self._keys()
        place: Place = ()
        for depth, key in enumerate(keys, start=1):
            place += (key,)
            self._lines.setdefault(place, line)
            if repeats and depth == len(keys):
                self._counts[place] = self._counts.get(place, 0) + 1
            if place in self._counts:
                place += (self._counts[place] - 1,)
        self._lines[place] = line
        self.headers.append((place, line))
        while self._token.text == "]":
            self._advance()
        return place

    def _pair(self, place: Place) -> None:
        line = self._token.line
        for key in self._keys():
            place += (key,)
            self._lines.setdefault(place, line)
        self._advance()
        self._value(place)

    def _value(self, place: Place) -> None:
        opening, count = self._token.text, 0
        if opening not in ("[", "{"):
            while self._token.text not in (",", "]", "}", "\n", ""):
                self._advance()
            return
        self._advance()
        while self._token.text not in ("]", "}", ""):
            if self._token.text in (",", "\n"):
                self._advance()
            elif opening == "{":
                self._pair(place)
            else:
                self._lines[(*place, count)] = self._token.line
                self._value((*place, count))
                count += 1
        self._advance()

    def _scan(self, text: str) -> Iterator[_Token]:
        line = 1
        for found in _TOKEN.finditer(text):
            if found[0].startswith("#"):
                self.comments.append(found[0])
            else:
                yield _Token(found[0], line)
            line += found[0].count("\n")
