"""The one reader of packs, for the bundled ones and for homebrew."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from quickdelve.content import limits
from quickdelve.content.definitions import Definition, Model, Name, Prose
from quickdelve.content.library import Library
from quickdelve.content.problems import Fault, Problem, check, locate, parse_toml, unknown
from quickdelve.content.shapes import group, tidy, walk
from quickdelve.content.spelling import meant, singular, slug

HEADER = "pack"
UPLOAD = re.compile(r"upload:[0-9a-f]{64}\.png")
_DRAWN = re.compile(r"drawn:[a-z0-9-]+")
_LONGEST_EMOJI = 16


class Header(Model):
    """A pack of nothing but roll tables needs no `game`."""

    name: Name
    game: str = ""
    author: Prose = ""
    about: Prose = ""


class Source(NamedTuple):
    file: str
    text: str
    data: dict[str, Any]

    @classmethod
    def parse(cls, text: str, file: str) -> "Source":
        return cls(file, text, parse_toml(text, file))

    def without(self, *keys: str) -> "Source":
        rest = {key: value for key, value in self.data.items() if not meant(key, keys)}
        return self._replace(data=rest)


class _Entry(NamedTuple):
    """`checked` is the definition or, if it has faults, its data, whose references still count."""

    place: tuple[str, int]
    kind: type[Definition]
    id: str
    checked: Any


def read_definitions(
    sources: Sequence[Source], kinds: Iterable[type[Definition]], beneath: Library
) -> tuple[list[Definition], list[Problem]]:
    """What these files define, and all their problems. They may refer to what is `beneath`."""
    by_section = {kind.section: kind for kind in kinds}
    read = [_entries(source.data, by_section) for source in sources]
    known = {section: dict(beneath.section(section)) for section in by_section}
    seen: set[tuple[str, str]] = set()
    for entries, faults in read:
        for entry in entries:
            section = entry.kind.section
            if entry.id and (section, entry.id) in seen:
                twice = f"another {singular(section)} has the id `{entry.id}`; give each its own"
                faults.append(Fault((*entry.place, "id"), twice))
            seen.add((section, entry.id))
            known[section][entry.id] = entry.checked
    definitions, problems = [], []
    for source, (entries, faults) in zip(sources, read, strict=True):
        for entry in entries:
            for place, message in loose_ends(entry.kind, entry.checked, known):
                faults.append(Fault((*entry.place, *place), message))
        definitions += [one.checked for one in entries if isinstance(one.checked, Definition)]
        problems += locate(faults, source.file, source.text)
    return definitions, problems


def _entries(
    data: dict[str, Any], kinds: Mapping[str, type[Definition]]
) -> tuple[list[_Entry], list[Fault]]:
    entries: list[_Entry] = []
    faults = []
    for key, listed in data.items():
        if not (section := meant(key, kinds)):
            faults.append(Fault((key,), unknown("section", key, kinds)))
        elif not isinstance(listed, list) or not all(isinstance(one, dict) for one in listed):
            faults.append(Fault((key,), f"begin each one with [[{section}]], in double brackets"))
        elif len(entries) + len(listed) > limits.DEFINITIONS:
            too_many = f"a pack holds at most {limits.DEFINITIONS:,} things; split it"
            faults.append(Fault((key,), too_many))
        else:
            for index, given in enumerate(listed):
                kind = kinds[section]
                given = with_id(given)
                found, own = check(kind, given)
                checked = found or tidy(group(kind), given)
                id = str(dict(checked).get("id", ""))
                entries.append(_Entry((key, index), kind, id, checked))
                faults += [Fault((key, index, *place), message) for place, message in own]
    return entries, faults


def with_id(given: dict[str, Any]) -> dict[str, Any]:
    """An id that is left out is made from the name."""
    if "id" in given or meant("id", given) or not (name := meant("name", given)):
        return given
    return {"id": slug(str(given[name])), **given}


def loose_ends(
    kind: type[Definition], checked: Any, known: Mapping[str, Mapping[str, Any]]
) -> Iterator[Fault]:
    """References to what does not exist or may not be playable, and pictures that are none."""
    for place, shape, value in walk(group(kind), checked):
        if not isinstance(value, str):
            continue
        if shape.kind == "ref" and shape.section in known and value not in shape.options:
            other = known[shape.section].get(value)
            if other is None:
                names = [*shape.options, *known[shape.section]]
                yield Fault(place, unknown(shape.section, value, names))
            elif isinstance(checked, Definition) and (objection := checked.objection_to(other)):
                yield Fault(place, objection)
        elif place[-1] == "picture" and not _is_picture(value):
            yield Fault(
                place, f"`{value}` is not a picture; use one emoji, or add a photo in the browser"
            )


def _is_picture(text: str) -> bool:
    if UPLOAD.fullmatch(text) or _DRAWN.fullmatch(text):
        return True
    return len(text) <= _LONGEST_EMOJI and not re.search(r"[A-Za-z<>/\\. ]|^[ -~]+$", text)
