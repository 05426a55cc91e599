"""The packs that ship with Quickdelve."""

import tomllib
from collections.abc import Iterable
from pathlib import Path

from quickdelve.content.definitions import Definition
from quickdelve.content.library import Library


def read_bundled(folder: Path, kinds: Iterable[type[Definition]]) -> Library:
    """Every definition in the TOML files under `folder`."""
    by_section = {kind.section: kind for kind in kinds}
    return Library(
        by_section[section].model_validate(entry)
        for path in sorted(folder.rglob("*.toml"))
        for section, entries in tomllib.loads(path.read_text("utf-8")).items()
        for entry in entries
    )
