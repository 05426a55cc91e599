"""The web app: its pages, its guard, and how it says no."""

import mimetypes
from importlib import import_module
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from quickdelve.content.game_folders import GAME_FOLDERS
from quickdelve.errors import NotFoundError, QuickdelveError, StaleError, StoreError
from quickdelve.web.forms.second_click import SecondClick
from quickdelve.web.guard import Guard
from quickdelve.web.render import refused
from quickdelve.web.sharing import Sharing
from quickdelve.web.size_limit import SizeLimit

_HERE = Path(__file__).parent
_STATUS: dict[type[Exception], int] = {NotFoundError: 404, StaleError: 409, StoreError: 503}


def create_app() -> FastAPI:
    # The generated API pages load scripts from the internet.
    app = FastAPI(docs_url=None, redoc_url=None, openapi_url=None)
    app.state.sharing = Sharing(app)
    app.add_middleware(SecondClick)
    app.add_middleware(SizeLimit)
    app.add_middleware(Guard, app.state.sharing)
    # Routes are tried in order, and a move should not wait behind all the others.
    for module in sorted((_HERE / "pages").glob("[!_]*.py"), key=lambda m: (m.stem != "play", m)):
        app.include_router(import_module(f"quickdelve.web.pages.{module.stem}").router)
    app.mount("/static", _static_files())
    for kind in (QuickdelveError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    return app


def _static_files() -> StaticFiles:
    """The games' styles and scripts share one address with ours, so they can import ours."""
    # Windows lets any program call these plain text, and a browser then refuses them.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    files = StaticFiles(directory=_HERE / "static")
    files.all_directories += [folder / "web" / "static" for folder in GAME_FOLDERS.values()]
    return files


def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        status, message = 400, f"`{first['loc'][-1]}` cannot be read: {first['msg']}."
    elif isinstance(error, HTTPException):
        status = error.status_code
        message = "There is no page at this address." if status == 404 else f"{error.detail}."
    else:
        status, message = _STATUS.get(type(error), 400), str(error)
    return refused(request, status, message)
