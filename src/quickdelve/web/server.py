"""The web app: its pages, its guard, and how it says no."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path
from threading import Lock
from typing import cast

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from quickdelve.app.lab.background_runs import WORKSHOP
from quickdelve.content.game_folders import GAME_FOLDERS
from quickdelve.errors import NotFoundError, QuickdelveError, StaleError, StoreError
from quickdelve.web.forms.second_click import SecondClick
from quickdelve.web.guard import Guard
from quickdelve.web.render import refused
from quickdelve.web.sharing import Sharing
from quickdelve.web.size_limit import SizeLimit

_HERE = Path(__file__).parent
_STATUS: dict[type[Exception], int] = {NotFoundError: 404, StaleError: 409, StoreError: 503}
_FIRST_PAGES = ("home", "pictures")


def create_app() -> FastAPI:
    # The generated API pages load scripts from the internet.
    app = FastAPI(docs_url=None, redoc_url=None, openapi_url=None, lifespan=_lifespan)
    app.state.sharing = Sharing(app)
    app.add_middleware(SecondClick)
    app.add_middleware(SizeLimit)
    app.add_middleware(Guard, app.state.sharing)
    for page in _FIRST_PAGES:
        app.include_router(_router_of(page))
    app.router.default = _OtherPages(app)
    app.mount("/static", _static_files())
    for kind in (QuickdelveError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    return app


class _OtherPages:
    """The first screen need not wait for these: they load at the first address that is not its."""

    def __init__(self, app: FastAPI) -> None:
        self._app, self._not_found = app, app.router.default
        # Or `/pictures`, which is not here yet, would be sent on to `/pictures/`.
        app.router.redirect_slashes = False
        self._lock = Lock()  # Sharing serves the same app from a second thread.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._lock:
            if self._app.router.default is self:
                pages = {module.stem for module in (_HERE / "pages").glob("[!_]*.py")}
                # Routes are tried in order, and a move should not wait behind all the others.
                ordered = sorted(pages - {*_FIRST_PAGES}, key=lambda page: (page != "play", page))
                for router in [*map(_router_of, ordered)]:
                    self._app.include_router(router)
                self._app.router.default = self._not_found
                self._app.router.redirect_slashes = True
        await self._app.router.app(scope, receive, send)


def _router_of(page: str) -> APIRouter:
    return cast("APIRouter", import_module(f"quickdelve.web.pages.{page}").router)


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    yield
    WORKSHOP.close()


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
