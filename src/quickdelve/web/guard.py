"""Only the user's own pages may talk to the app, and while it is shared, only with a key."""

import re
from typing import Final

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from quickdelve.app.sharing.keys import Key, Role
from quickdelve.web.listening import is_local
from quickdelve.web.render import go, render, scripted
from quickdelve.web.sharing import Sharing, hand_over

_LOOPBACK: Final = ("127.0.0.1", "localhost", "[::1]")
_HEADERS: Final = [
    (
        b"content-security-policy",
        b"default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
        b"base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]

# All that a guest may ask for: a page added to the app is the owner's alone until it is named here.
_FURNITURE: Final = re.compile(
    r"GET /(static/[\w-]+\.(css|js)|pictures/[^/]+|dice/[\d/]+|fonts/\w+\.ttf|favicon\.ico|table)"
)
_LOOKING: Final = ("GET /table/{}", "GET /table/{}/live", "GET /table/{}/album")
_PICKING: Final = ("GET /table/{}/heroes", "POST /table/{}/heroes")
_AT_THEIR_TABLE: Final[dict[Role, tuple[str, ...]]] = {
    "watcher": _LOOKING,
    "invitation": (*_LOOKING, *_PICKING),
    "seat": (*_LOOKING, *_PICKING, "POST /table/{}"),
}
_ENTRANCE: Final = re.compile(r"GET /(campaigns/\d+)?")


class Guard:
    """Refuses a foreign Host, which is DNS rebinding, and a foreign Origin, which is forgery."""

    def __init__(self, app: ASGIApp, sharing: Sharing) -> None:
        self.app = app
        self.sharing = sharing

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
        elif scope["type"] == "http":
            request = Request(scope)
            answer = self._foreign(request) or self._at_the_door(request) or self.app
            await answer(scope, receive, send_guarded)
            if answer is self.app and request.method == "POST":
                self.sharing.bell.ring()

    def _foreign(self, request: Request) -> Response | None:
        ours = _LOOPBACK if is_local(request) else (request.scope["server"][0],)
        host = request.headers.get("host", "").lower()
        name, colon, port = host.rpartition(":")
        if (name if colon and port.isdigit() else host) not in ours:
            reason = "Quickdelve answers only at the address that it printed, such as 127.0.0.1."
        elif request.headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            reason = "Quickdelve takes requests only from its own pages."
        else:
            return None
        return PlainTextResponse(reason, 403)

    def _at_the_door(self, request: Request) -> Response | None:
        """None lets the request in."""
        key, asked = self.sharing.key_of(request), f"{request.method} {request.scope['path']}"
        if _ENTRANCE.fullmatch(asked) and "key" in request.query_params:
            return self._trade(request, key)
        if key and _opens(key, asked):
            request.state.key = key
            return None
        return go("/table") if key and asked == "GET /" else _locked(request, key)

    def _trade(self, request: Request, held: Key | None) -> Response:
        """Move a key out of the address, where it would be seen and kept, and into a cookie."""
        key = self.sharing.trade(request, held)
        if key is None:
            return _locked(request, None)
        onward = go(request.scope["path"] if key.role == "owner" else "/table")
        return hand_over(key, request, onward) if self.sharing.now else onward


def _opens(key: Key, asked: str) -> bool:
    if key.role == "owner" or _FURNITURE.fullmatch(asked):
        return True
    own = (line.format(key.table) for line in _AT_THEIR_TABLE[key.role])
    return key.table is not None and asked in own


def _locked(request: Request, key: Key | None) -> Response:
    if scripted(request):
        reason = "That is for the GM." if key else "This screen has no key. Scan the code again."
        return JSONResponse({"error": reason}, 403)
    here = is_local(request)
    return render(request, "share/locked.html", 403, guest=key is not None, on_this_computer=here)
