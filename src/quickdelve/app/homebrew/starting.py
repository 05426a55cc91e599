"""Starting a pack: empty, or from a commented example."""

from pathlib import Path

from quickdelve.app.homebrew.packs import (
    CHANGING,
    Pack,
    find_pack,
    installed,
    new_file,
    save_pack,
)
from quickdelve.content.game_folders import GAME_FOLDERS
from quickdelve.content.pack_text import toml_value, write_pack
from quickdelve.content.packs import Header
from quickdelve.content.problems import read_model
from quickdelve.content.spelling import slug, unused
from quickdelve.errors import IllegalError
from quickdelve.games.registry import host_of


def example_pack(name: str, game: str) -> Pack:
    """A commented pack that works as it is."""
    text = (GAME_FOLDERS[host_of(game).id] / "example-pack.toml").read_text("utf-8")
    return Pack(slug(name), name, text.replace('"My pack"', toml_value(name), 1)).sound()


def start_pack(name: str, game: str) -> Path:
    pack = example_pack(name, game)
    with CHANGING:
        if find_pack(pack.id):
            raise IllegalError(f"There is already a pack `{pack.id}`; pick another name.")
        save_pack(pack.id, pack.text)
    return new_file(pack.id)


def new_pack(name: str, game: str) -> str:
    """An empty pack. Returns its id."""
    header = read_model(Header, {"name": name, "game": host_of(game).id}, "The new pack")
    with CHANGING:
        id = unused(slug(name), [pack.id for pack in installed()])
        save_pack(id, write_pack(header))
    return id
