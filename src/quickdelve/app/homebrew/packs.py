"""The user's packs: one TOML file each in the data folder, read again whenever it changes."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from threading import RLock
from time import strftime
from typing import Any

from quickdelve import advice
from quickdelve.app.computer.folders import data_folder
from quickdelve.app.homebrew.files import write_whole
from quickdelve.content.definitions import Definition
from quickdelve.content.library import Library
from quickdelve.content.packs import HEADER, Header, Source, read_definitions
from quickdelve.content.problems import Fault, Problem, ProblemsError, check, locate, unknown
from quickdelve.content.roll_tables import Table
from quickdelve.content.spelling import meant, singular, slug, unused
from quickdelve.content.text_files import read_text
from quickdelve.errors import MalformedError, NotFoundError, StoreError, hint
from quickdelve.games.registry import GAMES, NAMING_A_GAME, game_called, host_of
from quickdelve.whole_files import disk_name

PICTURES = "pictures"

CHANGING = RLock()
"""Held from reading a pack to writing it back, since two tabs may save at once."""


@dataclass(frozen=True, eq=False)
class Pack:
    """A pack's text, read no further than it is asked about. A broken one defines nothing."""

    id: str
    file: str
    text: str
    warnings: tuple[str, ...] = ()
    unreadable: str = ""

    @cached_property
    def _opened(self) -> tuple[Source, Header, list[Problem]]:
        fallback = Header(name=self.id.replace("-", " ").capitalize())
        source = Source(self.called, "", {})
        if self.unreadable:
            return source, fallback, [Problem("", None, "", self.unreadable)]
        try:
            source = Source.parse(self.text, self.called)
        except ProblemsError as error:
            return source, fallback, list(error.problems)
        header, faults = _header_of(source, fallback)
        return source, header, locate(faults, self.called, self.text)

    @cached_property
    def _read(self) -> tuple[list[Definition], list[Problem]]:
        source, header, problems = self._opened
        body = source.without(HEADER, PICTURES)
        if problems and not header.game:
            return [], problems
        beneath = host_of(header.game).bundled() if header.game else Library()
        definitions, more = read_definitions([body], kinds_of(header.game), beneath)
        more = [_pointing_elsewhere(problem, self) for problem in more]
        return definitions, sorted(problems + more, key=lambda problem: problem.line or 0)

    @cached_property
    def lacked_elsewhere(self) -> set[str]:
        """How a problem begins in another pack that refers to one of this pack's things."""
        return {
            unknown(section, one.get("id") or slug(str(one.get("name"))), ()).partition(";")[0]
            for section, listed in self.source.data.items()
            for one in (listed if isinstance(listed, list) else ())
            if isinstance(one, dict)
        }

    @property
    def called(self) -> str:
        """Its file, as a message names it."""
        return advice.file_called(self.file)

    @property
    def source(self) -> Source:
        return self._opened[0]

    @property
    def header(self) -> Header:
        return self._opened[1]

    @property
    def name(self) -> str:
        return self.header.name

    @property
    def game(self) -> str:
        """Empty for a pack of nothing but roll tables."""
        return self.header.game

    @property
    def problems(self) -> list[Problem]:
        return self._read[1]

    @property
    def definitions(self) -> list[Definition]:
        return [] if self.problems else self._read[0]

    @property
    def contents(self) -> str:
        """Such as "2 monsters, 1 scene"."""
        sections = [definition.section for definition in self.definitions]
        counts = {section: sections.count(section) for section in dict.fromkeys(sections)}
        parts = [f"{n} {section if n > 1 else singular(section)}" for section, n in counts.items()]
        return ", ".join(parts) or "nothing yet"

    def sound(self) -> "Pack":
        if self.problems:
            raise ProblemsError(self.problems)
        return self


def _header_of(source: Source, fallback: Header) -> tuple[Header, list[Fault]]:
    key = meant(HEADER, source.data) or HEADER
    given: Any = source.data.get(key, {})
    if not isinstance(given, dict):
        return fallback, [Fault((key,), "write it as a heading, [pack], in single brackets")]
    header, faults = check(
        Header, given if meant("name", given) else {**given, "name": fallback.name}
    )
    typed = str(given.get(meant("game", given) or "game", ""))
    game = game_called(typed) or ""
    if typed and not game:
        faults.append(Fault(("game",), unknown("game", typed, GAMES)))
    elif not game and source.without(HEADER, PICTURES, Table.section).data:
        cure = f"begin the file with [pack], and under it {NAMING_A_GAME}"
        faults.append(Fault(("game",), f"no game is named; {cure}"))
    placed = [Fault((key, *place), message) for place, message in faults]
    return (header or fallback).but(game=game), placed


def _pointing_elsewhere(problem: Problem, pack: Pack) -> Problem:
    """Say why something is not found that its owner knows to exist."""
    lacking = problem.message.partition(";")[0]
    for other in installed():
        if other.id != pack.id and other.game == pack.game and lacking in other.lacked_elsewhere:
            why = (
                f"that one is in “{other.name}”, and a pack uses only its own things and the game's"
            )
            return problem._replace(message=f"{lacking} here; {why}, so copy it into this pack")
    return problem


def kinds_of(game: str) -> tuple[type[Definition], ...]:
    """What a pack for this game may define. Any pack may hold roll tables."""
    return (*host_of(game).kinds, Table) if game else (Table,)


def packs_folder() -> Path:
    return data_folder() / "packs"


def new_file(id: str) -> Path:
    return packs_folder() / disk_name(f"{id}.toml")


@dataclass
class _Remembered:
    stamps: dict[Path, tuple[int, ...]] = field(default_factory=dict)
    packs: dict[Path, Pack] = field(default_factory=dict)


_remembered = _Remembered()


def installed() -> list[Pack]:
    """Every pack, by file name. While a file is unchanged, it is the very same object."""
    global _remembered
    before, now = _remembered, _Remembered(dict(_stamps()))
    for path, stamp in now.stamps.items():
        id = unused(slug(path.stem), [pack.id for pack in now.packs.values()])
        same = before.stamps.get(path) == stamp and before.packs[path].id == id
        now.packs[path] = before.packs[path] if same else _load(path, id)
    _remembered = now
    return list(now.packs.values())


def _stamps() -> Iterator[tuple[Path, tuple[int, ...]]]:
    paths: Iterable[Path] = ()
    with suppress(OSError):
        paths = sorted(packs_folder().iterdir())
    for path in paths:
        with suppress(OSError):
            if path.suffix.lower() == ".toml" and path.name[0] != "." and path.is_file():
                stat = path.stat()
                yield path, (stat.st_mtime_ns, stat.st_size, stat.st_ino)


def _load(path: Path, id: str) -> Pack:
    try:
        return Pack(id, str(path), *read_text(path))
    except MalformedError as error:
        return Pack(id, str(path), "", unreadable=str(error))


def find_pack(id: str) -> Pack | None:
    return next((pack for pack in installed() if pack.id == id), None)


def pack_named(id: str) -> Pack:
    """By its id or, failing that, its name."""
    by_name = (pack for pack in installed() if pack.name.casefold() == id.casefold())
    if found := find_pack(slug(id.removesuffix(".toml"))) or next(by_name, None):
        return found
    raise NotFoundError(f"There is no pack `{id}`; {hint(id, (pack.id for pack in installed()))}")


def save_pack(id: str, text: str, *, keep_earlier: bool = False) -> Path | None:
    """Write the pack. Returns where its earlier version was kept, if one was."""
    with CHANGING:
        earlier = find_pack(id)
        kept = _set_aside(earlier) if earlier and keep_earlier and earlier.text != text else None
        write_whole(Path(earlier.file) if earlier else new_file(id), text.encode())
        return kept


def remove_pack(id: str) -> Path:
    """Nothing is erased. Returns where the pack went."""
    with CHANGING:
        pack = pack_named(id)
        kept = _set_aside(pack)
        try:
            Path(pack.file).unlink()
        except OSError as error:
            raise StoreError(f"Cannot remove {pack.called}: {error.strerror}.") from error
        return kept


def _set_aside(pack: Pack) -> Path:
    """A copy under the pack's own file name, so that importing it brings the pack back."""
    folder = packs_folder() / "earlier"
    try:
        taken = {path.name for path in folder.glob("*")}
        content = Path(pack.file).read_bytes()
    except OSError as error:
        raise StoreError(f"Cannot read {pack.called}: {error.strerror}.") from error
    kept = folder / unused(strftime("%Y-%m-%d-%H%M%S"), taken) / new_file(pack.id).name
    write_whole(kept, content)
    return kept
