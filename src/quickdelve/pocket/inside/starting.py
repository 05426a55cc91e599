"""The web app, set up for a browser."""

from pathlib import Path
from typing import Final

from fastapi import FastAPI
from jinja2 import ChoiceLoader, FileSystemBytecodeCache, FileSystemLoader
from starlette.routing import Mount

from quickdelve.app.homebrew import pictures
from quickdelve.pocket.inside import photos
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
    app = create_app()
    # Styles and scripts need not wait while every other route is tried.
    app.router.routes.sort(key=lambda route: not isinstance(route, Mount))
    return app


def prepare() -> None:
    """At build time: compile every template, so that no phone has to."""
    _COMPILED.mkdir()
    pocket_app()
    for name in templates.list_templates():
        templates.get_template(name)
