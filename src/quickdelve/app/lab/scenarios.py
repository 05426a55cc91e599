"""Scenario files: one fight, written down."""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, Final

from quickdelve.app.homebrew.libraries import library_of
from quickdelve.content.definitions import Definition
from quickdelve.content.library import Library
from quickdelve.content.problems import Fault, ProblemsError, check, locate, parse_toml, unknown
from quickdelve.content.shapes import Shape, fields_of, group, tidy, walk
from quickdelve.content.spelling import meant, slug
from quickdelve.content.text_files import decode, read_bytes
from quickdelve.engine.contest import Contest
from quickdelve.errors import MalformedError, QuickdelveError
from quickdelve.games.registry import GAMES, NAMING_A_GAME, game_called, host_of

MOST_BYTES: Final = 1024 * 1024

BASES: Final = {"heroes": "class", "foes": "monster"}
"""For each side, the key that names the definition on which an entry's other keys build."""


@dataclass(frozen=True)
class Scenario:
    """A checked scenario. `data` is the file's, respelled, and `model` is the game's reading of it.

    It carries the user's homebrew, so that another process or machine can play it.
    """

    game: str
    data: dict[str, Any] = field(hash=False)
    model: Any = field(compare=False)
    homebrew: tuple[Definition, ...] = ()
    warnings: tuple[str, ...] = ()
    heroes: tuple[str, ...] = ()

    @property
    def library(self) -> Library:
        return library_with(self.game, self.homebrew)

    def contest(self) -> Contest[Any]:
        return host_of(self.game).contest(self.model, self.library)

    def but(self, data: dict[str, Any], name: str) -> "Scenario":
        """Other data for the same game and homebrew. `name` stands for it in messages."""
        return _checked(self.game, data, self.homebrew, name)

    def text(self) -> str:
        """As a scenario file, one hero or foe a line."""
        import tomlkit

        document = tomlkit.document()
        for key, value in sorted(self.data.items(), key=lambda item: isinstance(item[1], dict)):
            if isinstance(value, list):
                lines = tomlkit.array()
                lines.extend(value)
                document[key] = lines.multiline(True)
            elif value != {}:
                document[key] = value
        return tomlkit.dumps(document)


def load_scenario(path: Path, encoding: str | None = None) -> Scenario:
    return decode_scenario(read_bytes(path, MOST_BYTES), str(path), encoding)


def decode_scenario(raw: bytes, name: str, encoding: str | None = None) -> Scenario:
    text, warnings = decode(raw, name, encoding, MOST_BYTES)
    return replace(read_scenario(text, name), warnings=warnings)


def read_scenario(text: str, name: str = "The scenario") -> Scenario:
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", text)  # Copied from a page, with its fences.
    return scenario_from(parse_toml(text, name), name, text)


def scenario_from(
    data: dict[str, Any], name: str = "The scenario", text: str = "", library: Library | None = None
) -> Scenario:
    """Raises ProblemsError with all that is wrong. With the file's `text`, problems have lines.

    Ids are looked up in `library`, or else in the game's own pack and the user's.
    """
    typed = data.get(meant("game", data) or "game")
    game = game_called(str(typed))
    if game is None:
        missing = f"is missing; begin the file with {NAMING_A_GAME}"
        message = missing if typed is None else unknown("game", typed, GAMES)
        raise ProblemsError(locate([Fault(("game",), message)], name, text))
    return _checked(game, data, homebrew_of(game, library), name, text)


def homebrew_of(game: str, library: Library | None = None) -> tuple[Definition, ...]:
    """What the user's packs add to the game's own, or change in it."""
    host, library = host_of(game), library or library_of(game)
    return tuple(
        definition
        for kind in host.kinds
        for definition in library.all(kind)
        if definition is not host.bundled().find(kind, definition.id)
    )


@lru_cache(maxsize=8)
def library_with(game: str, homebrew: tuple[Definition, ...]) -> Library:
    bundled = host_of(game).bundled()
    return bundled.plus(homebrew) if homebrew else bundled


def entry_shape(game: str, side: str) -> Shape:
    """What one of the `heroes` or `foes` can hold."""
    return fields_of(host_of(game).scenario_type)[side].shape.inner[0].fitting({})


def as_table(side: str, entry: str | dict[str, Any]) -> dict[str, Any]:
    """A hero or foe given by id is a table with only its base."""
    return {BASES[side]: entry} if isinstance(entry, str) else entry


def _checked(
    game: str, data: dict[str, Any], homebrew: tuple[Definition, ...], name: str, text: str = ""
) -> Scenario:
    shape = group(host_of(game).scenario_type)
    data = tidy(shape, data)
    for side in BASES:
        if isinstance(entries := data.get(side), list):
            data[side] = [slug(one) if isinstance(one, str) and one else one for one in entries]
    model, faults = check(host_of(game).scenario_type, data)
    scenario = Scenario(game, data, model, homebrew)
    library = scenario.library
    for place, part, value in walk(shape, data):
        if len(place) == 2 and place[0] in BASES and isinstance(value, str):
            part = part.fields[BASES[str(place[0])]].shape
        known = library.section(part.section)
        if part.kind == "ref" and isinstance(value, str) and value not in known:
            faults.append(Fault(place, unknown(part.section, value, known)))
    if faults:
        raise ProblemsError(locate(faults, name, text))
    try:
        return replace(scenario, heroes=scenario.contest().heroes)
    except QuickdelveError as error:
        raise MalformedError(f"{name}: {error}") from error
