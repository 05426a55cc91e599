"""Scenario files: one fight, written down."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from quickdelve.app.hosts import GAMES, host_of
from quickdelve.app.shelf import library_of
from quickdelve.content.definitions import Definition
from quickdelve.content.library import Library
from quickdelve.content.problems import Fault, ProblemsError, check, locate, parse_toml, unknown
from quickdelve.content.shapes import group, tidy, walk
from quickdelve.content.spelling import meant
from quickdelve.content.text_files import decode, read_bytes
from quickdelve.engine.contest import Contest
from quickdelve.errors import MalformedError, QuickdelveError

MOST_BYTES = 1024 * 1024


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

    @property
    def library(self) -> Library:
        return host_of(self.game).bundled().plus(self.homebrew)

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
    return scenario_from(parse_toml(text, name), name, text)


def scenario_from(data: dict[str, Any], name: str = "The scenario", text: str = "") -> Scenario:
    """Raises ProblemsError with all that is wrong. With the file's `text`, problems have lines."""
    typed = data.get(meant("game", data) or "game")
    game = meant(str(typed), GAMES)
    if game is None:
        missing = 'is missing; begin the file with game = "rocket" or game = "simple"'
        message = missing if typed is None else unknown("game", typed, GAMES)
        raise ProblemsError(locate([Fault(("game",), message)], name, text))
    return _checked(game, data, homebrew_of(game), name, text)


def homebrew_of(game: str) -> tuple[Definition, ...]:
    """What the user's packs add to the game's own, or change in it."""
    host, library = host_of(game), library_of(game)
    return tuple(
        definition
        for kind in host.kinds
        for definition in library.all(kind)
        if definition != host.bundled().find(kind, definition.id)
    )


def _checked(
    game: str, data: dict[str, Any], homebrew: tuple[Definition, ...], name: str, text: str = ""
) -> Scenario:
    shape = group(host_of(game).scenario_type)
    data = tidy(shape, data)
    model, faults = check(host_of(game).scenario_type, data)
    scenario = Scenario(game, data, model, homebrew)
    library = scenario.library
    for place, part, value in walk(shape, data):
        if part.kind == "group" and part.fields and isinstance(value, str):
            part = next(iter(part.fields.values())).shape
        known = library.section(part.section)
        if part.kind == "ref" and isinstance(value, str) and value not in known:
            faults.append(Fault(place, unknown(part.section, value, known)))
    if faults:
        raise ProblemsError(locate(faults, name, text))
    try:
        scenario.contest()
    except QuickdelveError as error:
        raise MalformedError(f"{name}: {error}") from error
    return scenario
