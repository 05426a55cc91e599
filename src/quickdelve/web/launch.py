"""Starting the server."""

import socket
import threading
import webbrowser
from collections.abc import Callable

import uvicorn

from quickdelve.errors import IllegalError
from quickdelve.web.server import create_app

USUAL_PORT = 8642


def launch(port: int | None, announce: Callable[[str], None], *, open_browser: bool) -> None:
    """Serve on loopback until Ctrl-C. With no `port`, take the usual one or else any free one."""
    app = create_app()
    with _listen(port) as listener:
        # Connections inherit this. Without it, a reply's body can wait 40 ms behind its headers.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        announce(address)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        # Without the timeout, an open connection makes Ctrl-C hang.
        config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=1)
        uvicorn.Server(config).run([listener])


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", USUAL_PORT if port is None else port))
    except (OSError, OverflowError) as error:
        if port is None:
            return _listen(0)
        raise IllegalError(
            f"Cannot listen on port {port} ({error}); try another --port."
        ) from error
