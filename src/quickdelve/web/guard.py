"""Only the user's own pages may talk to the app."""

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
        b"base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


class Guard:
    """Refuses a foreign Host, which is DNS rebinding, and a foreign Origin, which is forgery."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        if scope["type"] == "http" and (reason := _refusal(Headers(scope=scope))):
            await PlainTextResponse(reason, 403)(scope, receive, send_guarded)
        else:
            await self.app(scope, receive, send_guarded)


def _refusal(headers: Headers) -> str:
    host = headers.get("host", "").lower()
    name, colon, port = host.rpartition(":")
    if (name if colon and port.isdigit() else host) not in _LOOPBACK:
        return "Quickdelve answers only at the address that it printed, such as 127.0.0.1."
    if headers.get("origin", f"http://{host}").lower() != f"http://{host}":
        return "Quickdelve takes requests only from its own pages."
    return ""
