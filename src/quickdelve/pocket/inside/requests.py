"""Calling the web app with no server, and fitting its answers to the frame that shows them."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final
from urllib.parse import unquote

from starlette.types import ASGIApp, Message

# Users' text is escaped, so only our own templates' attributes can match.
ADDRESS: Final = re.compile(rb'( (?:href|src|action|formaction)=")(?=/(?!/))')
_THIS_COMPUTER: Final = "127.0.0.1"


@dataclass
class Answer:
    status: int
    headers: dict[str, str]
    body: bytes


async def ask(
    app: ASGIApp, method: str, address: str, headers: Mapping[str, str], body: bytes = b""
) -> Answer:
    """The guard sees a request from this computer. The service worker lets no other site's in."""
    path, _, query = address.partition("?")
    given = {**headers, "host": _THIS_COMPUTER, "origin": f"http://{_THIS_COMPUTER}"}
    given["content-length"] = str(len(body))
    scope = {
        "type": "http",
        "asgi": {"version": "3.0", "spec_version": "2.4"},
        "http_version": "1.1",
        "scheme": "http",
        "method": method,
        "path": unquote(path),
        "raw_path": path.encode(),
        "query_string": query.encode(),
        "headers": [(name.encode(), value.encode("latin-1")) for name, value in given.items()],
        "server": (_THIS_COMPUTER, 80),
        "client": (_THIS_COMPUTER, 0),
    }
    unread: asyncio.Queue[Message] = asyncio.Queue()
    unread.put_nowait({"type": "http.request", "body": body})
    sent: list[Message] = []

    async def send(message: Message) -> None:
        sent.append(message)

    await app(scope, unread.get, send)
    start, *parts = sent
    told = {name.decode(): value.decode("latin-1") for name, value in start["headers"]}
    return Answer(start["status"], told, b"".join(part.get("body", b"") for part in parts))


def framed(answer: Answer, root: str, head: str) -> Answer:
    """Move a page's addresses under `root`, where the site is, and add to its `head`."""
    headers, body = {**answer.headers}, answer.body
    headers.pop("content-length", None)
    if headers.get("location", "").startswith("/"):
        headers["location"] = root + headers["location"]
    if "text/html" in headers.get("content-type", "") and "content-disposition" not in headers:
        body = ADDRESS.sub(lambda found: found[1] + root.encode(), body)
        body = body.replace(b"</head>", f"{head}</head>".encode(), 1)
        policy = headers["content-security-policy"]
        headers["content-security-policy"] = policy.replace("ancestors 'none'", "ancestors 'self'")
    return Answer(answer.status, headers, body)
