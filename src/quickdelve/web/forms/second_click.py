"""A form that is sent twice acts once, and both clicks get the same answer."""

import re
import time
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Final

from anyio import Event
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from quickdelve.web.forms.stamps import TICKET

_TICKET: Final = re.compile(rf'\b{TICKET}(?:=|"\r\n\r\n)([0-9a-f]+)'.encode())
# Long enough for an impatient click on a slow page, and too short to mistake for a new wish.
_SECONDS_REMEMBERED: Final = 20
_MOST_REMEMBERED: Final = 32


@dataclass
class _Click:
    sent: bytes
    answer: list[Message] = field(default_factory=list)
    over: Event = field(default_factory=Event)
    worked_at: float | None = None
    """None unless it worked: a refused form changed nothing, and may be tried again."""

    @property
    def stands(self) -> bool:
        return bool(self.worked_at and time.monotonic() < self.worked_at + _SECONDS_REMEMBERED)


class SecondClick:
    """It stands before every route, so a new one has nothing to remember."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._latest: dict[tuple[bytes, str], _Click] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] != "POST":
            return await self.app(scope, receive, send)
        request = Request(scope, receive)
        try:
            body = await request.body()
        except ClientDisconnect:
            return None
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        if not (ticket := _TICKET.search(body)):
            return await self.app(scope, receive_again, send)
        key, sent = (ticket[1], scope["path"]), _digest(request, body)
        while (click := self._latest.get(key)) and not click.over.is_set():
            await click.over.wait()
        if not (click and click.sent == sent and click.stands):
            click = self._remember(key, _Click(sent))
            await self._act(click, scope, receive_again)
        for message in click.answer:
            await send({**message})
        return None

    def _remember(self, key: tuple[bytes, str], click: _Click) -> _Click:
        self._latest.pop(key, None)
        self._latest[key] = click
        for old in list(self._latest)[:-_MOST_REMEMBERED]:
            del self._latest[old]
        return click

    async def _act(self, click: _Click, scope: Scope, receive: Receive) -> None:
        async def keep(message: Message) -> None:
            click.answer.append(message)

        try:
            await self.app(scope, receive, keep)
            if click.answer[0]["status"] < 400:
                click.worked_at = time.monotonic()
        finally:
            click.over.set()


def _digest(request: Request, body: bytes) -> bytes:
    """A browser parts an upload's fields with a new boundary each time."""
    boundary = request.headers.get("content-type", "").partition("boundary=")[2]
    digest = sha256(request.scope["query_string"])
    digest.update(body.replace(boundary.encode(), b"") if boundary else body)
    return digest.digest()
