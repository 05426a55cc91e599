"""Everything of one kind that a game has, homebrew included."""

from collections import ChainMap
from typing import Any, NamedTuple

from quickdelve.app.homebrew.libraries import library_of, packs_for
from quickdelve.app.homebrew.packs import Pack, installed
from quickdelve.app.homebrew.tables import table_library
from quickdelve.app.homebrew.wording import EMOJI, FIRST_SHELVES, LAST_SHELVES
from quickdelve.content.definitions import Definition
from quickdelve.content.library import Library
from quickdelve.content.roll_tables import Table
from quickdelve.content.shapes import fields_of
from quickdelve.content.spelling import singular, squeezed
from quickdelve.errors import NotFoundError, hint
from quickdelve.games.registry import GAMES, form_words, game_called, host_of, playtest_of
from quickdelve.kit.form_words import Shelf

_STATS_SHOWN = 3
_TRAITS = ("specials", "tags")


def kind_named(game: str, section: str) -> type[Definition]:
    kinds = {kind.section: kind for kind in host_of(game).kinds}
    for name, kind in kinds.items():
        if squeezed(section) in (squeezed(name), squeezed(singular(name))):
            return kind
    raise NotFoundError(f"There is no kind of content `{section}`; {hint(section, kinds)}")


def shelf_of(section: str) -> Shelf:
    known = ChainMap(FIRST_SHELVES, LAST_SHELVES, *({**form_words(g).shelves} for g in GAMES))
    return known.get(section) or Shelf(label_of(section), singular(section), "📦")


def shelves(game: str) -> dict[str, Shelf]:
    """The game's own kinds, the most wanted first."""
    sections = [kind.section for kind in host_of(game).kinds]
    ordered = (*FIRST_SHELVES, *form_words(game).shelves, *LAST_SHELVES, *sections)
    return {one: shelf_of(one) for one in ordered if one in sections}


def drawings() -> list[str]:
    """The pictures that are offered before any search: some emoji, then our portraits."""
    hosts = [host_of(game) for game in GAMES]
    kinds = [(host, kind) for host in hosts for kind in (host.monster_kind, host.class_kind)]
    used = (one.picture for host, kind in kinds for one in host.bundled().all(kind))
    return list(dict.fromkeys([*EMOJI.split(), *(one for one in used if one.startswith("drawn:"))]))


def contents(game: str, section: str) -> list[tuple[Definition, str]]:
    """Each with the id of the pack that it comes from, which is empty for the game's own."""
    if section == Table.section:
        return _with_packs(table_library(), Table, installed())
    game = host_of(game_called(game) or game).id
    # One game has races and the other has none, which is an empty list and no mistake.
    ours = [kind.section for kind in host_of(game).kinds]
    if section not in ours and any(
        one.section == section for g in GAMES for one in host_of(g).kinds
    ):
        return []
    return _with_packs(library_of(game), kind_named(game, section), packs_for(game))


def _with_packs(
    library: Library, kind: type[Definition], packs: list[Pack]
) -> list[tuple[Definition, str]]:
    homes = {one.id: pack.id for pack in packs for one in pack.definitions if isinstance(one, kind)}
    return [(one, homes.get(one.id, "")) for one in library.all(kind)]


def as_data(definition: Definition) -> dict[str, Any]:
    return definition.model_dump(mode="json", by_alias=True)


def label_of(key: str) -> str:
    """A field or one of its values, as a form or a list shows it."""
    words = key.replace("_", "-").split("-")
    label = " ".join(word.upper() if word in ("hp", "mp", "gm") else word for word in words)
    return key if key[1:].isdigit() else capital(label)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


class Shelved(NamedTuple):
    """`pack` is empty for the game's own. `owner` names the class that it takes to have it."""

    thing: Definition
    pack: str
    owner: str


def shelved(game: str, section: str) -> list[Shelved]:
    """By class, if things of this kind have one, and then by name."""
    found = []
    for thing, pack in contents(game, section):
        owner = None
        if section != Table.section and section != "classes":
            owner = library_of(game).section("classes").get(playtest_of(game).class_for(thing))
        found.append(Shelved(thing, pack, capital(owner.name) if owner else ""))
    return sorted(found, key=lambda one: (one.owner, one.thing.name.casefold(), one.thing.id))


def summary_of(definition: Definition) -> str:
    """Its chief numbers in a line: "Attack 7 · Defense 5 · Wounds 2 · grab"."""
    if isinstance(definition, Table):
        return f"{definition.die} · {len(definition.rows)} rows"
    stats = [
        f"{label_of(key)} {value}"
        for key, slot in fields_of(type(definition)).items()
        if slot.shape.kind == "number"
        if (value := getattr(definition, slot.name)) != slot.info.default
        or key in ("hp", "fight", "level")
    ]
    traits = (trait for key in _TRAITS for trait in getattr(definition, key, ()))
    return " · ".join([*stats[:_STATS_SHOWN], *(trait.replace("-", " ") for trait in traits)])
