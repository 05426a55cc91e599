"""Scenario files: one fight, written down."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Final, TypeAlias

from quickdelve.app.lab.packs_in_use import Homebrew, homebrew_in
from quickdelve.content.library import Library
from quickdelve.content.problems import Fault, ProblemsError, check, locate, parse_toml, unknown
from quickdelve.content.shapes import Shape, fields_of, group, tidy, walk
from quickdelve.content.spelling import meant, slug
from quickdelve.content.text_files import decode, read_bytes
from quickdelve.content.toml_lines import Place
from quickdelve.engine.contest import Contest
from quickdelve.errors import MalformedError, QuickdelveError
from quickdelve.games.registry import GAMES, NAMING_A_GAME, game_called, host_of

MOST_BYTES: Final = 1024 * 1024

BASES: Final = {"heroes": "class", "foes": "monster"}
"""For each side, the key that names the definition on which an entry's other keys build."""

Packs: TypeAlias = Callable[[str], Homebrew]
"""The homebrew to use, once the game is known."""


@dataclass(frozen=True)
class Scenario:
    """A checked scenario. `data` is the file's, respelled, and `model` is the game's reading of it.

    It carries the user's homebrew, so that another process or machine can play it.
    """

    game: str
    data: dict[str, Any] = field(hash=False)
    model: Any = field(compare=False)
    homebrew: Homebrew
    warnings: tuple[str, ...] = ()
    heroes: tuple[str, ...] = ()

    @property
    def library(self) -> Library:
        return self.homebrew.library

    def contest(self) -> Contest[Any]:
        return host_of(self.game).contest(self.model, self.library)

    def but(self, data: dict[str, Any], name: str) -> "Scenario":
        """Other data for the same game and homebrew. `name` stands for it in messages."""
        return _checked(data, self.homebrew, name)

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


def load_scenario(path: Path, encoding: str | None = None, packs: Packs = homebrew_in) -> Scenario:
    return decode_scenario(read_bytes(path, MOST_BYTES), str(path), encoding, packs)


def decode_scenario(
    raw: bytes, name: str, encoding: str | None = None, packs: Packs = homebrew_in
) -> Scenario:
    text, warnings = decode(raw, name, encoding, MOST_BYTES)
    return replace(read_scenario(text, name, packs), warnings=warnings)


def read_scenario(text: str, name: str = "The scenario", packs: Packs = homebrew_in) -> Scenario:
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", text)  # Copied from a page, with its fences.
    return scenario_from(parse_toml(text, name), name, text, packs)


def scenario_from(
    data: dict[str, Any],
    name: str = "The scenario",
    text: str = "",
    packs: Packs = homebrew_in,
) -> Scenario:
    """Raises ProblemsError with all that is wrong. With the file's `text`, problems have lines.

    Ids are looked up in the game's own pack and in `packs`, which are all the user's unless given.
    """
    typed = data.get(meant("game", data) or "game")
    game = game_called(str(typed))
    if game is None:
        missing = f"is missing; begin the file with {NAMING_A_GAME}"
        if meant("pack", data):
            raise MalformedError(f"{name} is a homebrew pack, not a scenario. Import it instead.")
        message = missing if typed in (None, "") else unknown("game", typed, GAMES)
        raise ProblemsError(locate([Fault(("game",), message)], name, text))
    return _checked(data, packs(game), name, text)


def entry_shape(game: str, side: str) -> Shape:
    """What one of the `heroes` or `foes` can hold."""
    return fields_of(host_of(game).scenario_type)[side].shape.inner[0].fitting({})


def as_table(side: str, entry: str | dict[str, Any]) -> dict[str, Any]:
    """A hero or foe given by id is a table with only its base."""
    return {BASES[side]: entry} if isinstance(entry, str) else entry


def references(game: str, data: dict[str, Any]) -> Iterator[tuple[Place, str, str]]:
    """Each id in a scenario's data, after its place and the section that it is from."""
    for place, part, value in walk(group(host_of(game).scenario_type), data):
        if len(place) == 2 and place[0] in BASES and isinstance(value, str):
            part = part.fields[BASES[str(place[0])]].shape
        if part.kind == "ref" and isinstance(value, str):
            yield place, part.section, value


def _checked(data: dict[str, Any], homebrew: Homebrew, name: str, text: str = "") -> Scenario:
    game = homebrew.game
    shape = group(host_of(game).scenario_type)
    data = tidy(shape, data)
    for side in BASES:
        if isinstance(entries := data.get(side), list):
            data[side] = [slug(one) if isinstance(one, str) and one else one for one in entries]
    model, faults = check(host_of(game).scenario_type, data)
    scenario = Scenario(game, data, model, homebrew)
    for place, section, id in references(game, data):
        if id not in (known := homebrew.library.section(section)):
            faults.append(Fault(place, unknown(section, id, known)))
    if faults:
        raise ProblemsError(locate(faults, name, text))
    try:
        return replace(scenario, heroes=scenario.contest().heroes)
    except QuickdelveError as error:
        raise MalformedError(f"{name}: {error}") from error
