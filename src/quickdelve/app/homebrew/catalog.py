"""Everything of one kind that a game has, homebrew included."""

from typing import Any

from quickdelve.app.homebrew.packs import kinds_of
from quickdelve.app.homebrew.tables import table_library
from quickdelve.app.hosts import GAMES, host_of
from quickdelve.app.shelf import library_of, packs_for
from quickdelve.content.definitions import Definition
from quickdelve.content.roll_tables import Table
from quickdelve.content.shapes import fields_of
from quickdelve.content.spelling import meant, singular, squeezed
from quickdelve.errors import NotFoundError, hint

_STATS_SHOWN = 3
_TRAITS = ("specials", "tags")


def kind_named(game: str, section: str) -> type[Definition]:
    kinds = {kind.section: kind for kind in kinds_of(game)}
    for name, kind in kinds.items():
        if squeezed(section) in (squeezed(name), squeezed(singular(name))):
            return kind
    raise NotFoundError(f"There is no kind of content `{section}`; {hint(section, kinds)}")


def contents(game: str, section: str) -> list[tuple[Definition, str]]:
    """Each with the id of the pack that it comes from, which is empty for the game's own."""
    game = host_of(meant(game, GAMES) or game).id
    # One game has races and the other has none, which is an empty list and no mistake.
    ours = [kind.section for kind in kinds_of(game)]
    if section not in ours and any(one.section == section for g in GAMES for one in kinds_of(g)):
        return []
    kind = kind_named(game, section)
    packs = {
        one.id: pack.id
        for pack in packs_for(game)
        for one in pack.definitions
        if isinstance(one, kind)
    }
    library = table_library() if kind is Table else library_of(game)
    return [(one, packs.get(one.id, "")) for one in library.all(kind)]


def as_data(definition: Definition) -> dict[str, Any]:
    return definition.model_dump(mode="json", by_alias=True)


def label_of(key: str) -> str:
    """A field or one of its values, as a form or a list shows it."""
    words = ["HP" if word == "hp" else word for word in key.replace("_", "-").split("-")]
    label = " ".join(words).replace("gm notes", "GM notes").replace("mp", "MP", key == "mp")
    return label[:1].upper() + label[1:] if not key[1:].isdigit() else key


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
