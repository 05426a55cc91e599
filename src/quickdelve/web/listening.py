"""Sockets, and the servers that answer on them."""

import socket
import threading
import time
from typing import TYPE_CHECKING, Any, Final

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

if TYPE_CHECKING:
    import uvicorn  # The browser edition has these pages, but no server.

_FROM_OUTSIDE: Final = "quickdelve.from_outside"


def is_local(visit: HTTPConnection) -> bool:
    """Whether it came by the loopback listener, and so from this computer."""
    return _FROM_OUTSIDE not in visit.scope


def listen(host: str, port: int) -> socket.socket:
    listener = socket.create_server((host, port))
    # Connections inherit this. Without it, a reply's body can wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def configured(app: ASGIApp, **more: Any) -> "uvicorn.Config":
    import uvicorn

    # On Windows' usual loop, one dropped connection can close the listener.
    more["loop"] = "asyncio:SelectorEventLoop"
    # Without the timeout, a stalled request makes Ctrl-C hang.
    return uvicorn.Config(
        app, log_level="warning", timeout_graceful_shutdown=1, proxy_headers=False, **more
    )


class ExtraListener:
    """The same app on one more address, in a thread of its own so that it can come and go."""

    def __init__(self, app: ASGIApp, host: str, port: int) -> None:
        import uvicorn

        async def marked(scope: Scope, receive: Receive, send: Send) -> None:
            await app({**scope, _FROM_OUTSIDE: True}, receive, send)

        self._socket = listen(host, port)
        self._server = uvicorn.Server(configured(marked, lifespan="off", log_config=None))
        self.thread = threading.Thread(target=self._server.run, args=([self._socket],), daemon=True)
        self.thread.start()

    def close(self) -> None:
        """Returns once the port is shut. The thread lives on to answer the request that asked."""
        self._server.should_exit = True
        while self._socket.fileno() != -1 and self.thread.is_alive():
            time.sleep(0.01)
        self._socket.close()
