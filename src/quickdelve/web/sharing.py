"""Whether this server is shared, and where."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Final

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp

from quickdelve.app.sharing.keys import Key, Keyring
from quickdelve.app.sharing.network import LOOPBACK, address_to_share
from quickdelve.errors import IllegalError, StoreError
from quickdelve.web.change_notifier import Bell
from quickdelve.web.listening import ExtraListener, is_local

_AT_THE_KEYBOARD: Final = Key(role="owner")
_A_YEAR: Final = 365 * 24 * 3600


@dataclass(frozen=True)
class Shared:
    host: str
    port: int
    keys: Keyring
    listener: ExtraListener | None

    def link(self, key: Key, path: str = "/") -> str:
        return f"http://{self.host}:{self.port}{path}?key={key.secret}"

    @property
    def owners_link(self) -> str:
        """For a browser on this computer."""
        return f"http://{LOOPBACK}:{self.port}/?key={self.keys.key_for('owner').secret}"


class Sharing:
    """`now` is None while sharing is off. `in_view` is the game that the owner last had open.

    `on_new_link` gets the owner's link whenever a page starts sharing or renews the keys.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.now: Shared | None = None
        self.in_view: int | None = None
        self.bell = Bell()
        self.on_new_link: Callable[[str], None] = lambda link: None
        self._app = app
        self._lock = threading.Lock()

    def start(self, wish: str, port: int) -> Shared:
        with self._lock:
            if self.now is None:
                host, keys = address_to_share(wish), Keyring()
                keys.key_for("owner")
                self.now = Shared(host, port, keys, self._listen(host, port))
            return self.now

    def stop(self) -> None:
        with self._lock:
            was, self.now = self.now, None
            self.bell.ring()
            if was and was.listener:
                was.listener.close()

    def key_of(self, visit: HTTPConnection) -> Key | None:
        """With sharing off this computer needs no key, and a lingering guest's opens nothing."""
        if shared := self.now:
            return shared.keys.find(visit.cookies.get(_cookie(visit), ""))
        return _AT_THE_KEYBOARD if is_local(visit) else None

    def trade(self, visit: HTTPConnection, held: Key | None) -> Key | None:
        """The key that a browser is left with, when it holds one and follows a link to another.

        Trying a guest's link does not lock the owner out of this computer. Their phone does give up
        its rights, since that is how it is handed to a child.
        """
        shared = self.now
        shown = shared and shared.keys.find(visit.query_params["key"])
        if not shared or not shown or (held and held.role == "owner" and is_local(visit)):
            return held
        if held and held.role == "seat" and held != shown:
            with suppress(StoreError):  # A full disk should keep no one from the table.
                shown = shared.keys.lead_to(shown, self.in_view)
                # After a restart, the new code leads nowhere until the GM opens a game.
                if shown.role == "invitation" and shown.table in (held.table, None):
                    return held
                shared.keys.take_back(held.id)  # Or its heroes would be held by nobody.
        return shown

    def _listen(self, host: str, port: int) -> ExtraListener | None:
        try:
            return None if host == LOOPBACK else ExtraListener(self._app, host, port)
        except OSError as error:
            raise IllegalError(
                f"Cannot listen on {host}, port {port} ({error.strerror}); "
                "close the program that is using it, or start Quickdelve on another port."
            ) from error


def hand_over(key: Key, visit: HTTPConnection, response: Response) -> Response:
    # Not `strict`, which would withhold it from a link that the camera app opened.
    response.set_cookie(_cookie(visit), key.secret, _A_YEAR, httponly=True, samesite="lax")
    return response


def _cookie(visit: HTTPConnection) -> str:
    """A host's ports share their cookies, and two servers must not take each other's."""
    return f"quickdelve-{visit.scope['server'][1]}"


async def _sharing(request: Request) -> Sharing:
    sharing: Sharing = request.app.state.sharing
    return sharing


async def _key(request: Request) -> Key:
    key: Key = request.state.key
    return key


TheSharing = Annotated[Sharing, Depends(_sharing)]
TheKey = Annotated[Key, Depends(_key)]
"""What the guard let this request in with."""
