"""The web app, set up for a browser."""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Final

from fastapi import FastAPI
from jinja2 import ChoiceLoader, FileSystemBytecodeCache, FileSystemLoader

from quickdelve.app.homebrew import pictures
from quickdelve.pocket.inside import photos
from quickdelve.web import pages
from quickdelve.web.render import templates
from quickdelve.web.server import create_app

_POCKET: Final = Path(__file__).parents[1]
_COMPILED: Final = _POCKET / "compiled"


def with_own_templates() -> ChoiceLoader:
    """The app's pages include those in `edition/` wherever they exist."""
    assert templates.loader
    return ChoiceLoader([FileSystemLoader(_POCKET / "templates"), templates.loader])


def pocket_app() -> FastAPI:
    vars(pictures)["redrawn"] = photos.redrawn
    templates.loader = with_own_templates()
    templates.bytecode_cache = FileSystemBytecodeCache(str(_COMPILED))
    return create_app()


def prepare() -> None:
    """At build time: compile every template, so that no phone has to."""
    _COMPILED.mkdir()
    pocket_app()
    for page in iter_modules(pages.__path__):  # Some lend their templates a filter.
        import_module(f"{pages.__name__}.{page.name}")
    for name in templates.list_templates():
        templates.get_template(name)
