"""One limit on the size of every request, before any of it is kept or parsed."""

from typing import Final

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from quickdelve.app.homebrew.files import MOST_BYTES
from quickdelve.web.render import refused

_MEGABYTE: Final = 2**20
# The largest file, and room for the form around it.
_MOST_BODY_BYTES: Final = MOST_BYTES + _MEGABYTE
# Far short of the 4,300 digits that Python will read as a number.
_LONGEST_PATH: Final = 1000


class _TooLargeError(Exception):
    pass


class SizeLimit:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        request, received = Request(scope), 0

        async def receive_counted() -> Message:
            """For a body that does not state its length."""
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > _MOST_BODY_BYTES:
                raise _TooLargeError
            return message

        if len(scope["path"]) > _LONGEST_PATH:
            refusal = refused(request, 404, "There is no page at this address.")
            return await refusal(scope, receive, send)
        try:
            if int(request.headers.get("content-length", 0)) > _MOST_BODY_BYTES:
                raise _TooLargeError
            await self.app(scope, receive_counted, send)
        except _TooLargeError:
            said = f"That is larger than the limit of {MOST_BYTES // _MEGABYTE} MB."
            await refused(request, 413, f"{said} Nothing was changed.")(scope, receive, send)
        return None
