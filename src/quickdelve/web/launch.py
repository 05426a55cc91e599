"""Starting the server."""

import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from quickdelve.app.sharing.network import LOOPBACK
from quickdelve.errors import IllegalError
from quickdelve.web.listening import configured, listen
from quickdelve.web.server import create_app
from quickdelve.web.sharing import Sharing

USUAL_PORT = 8642


class Server(uvicorn.Server):
    """The app, with live updates. It ends them first, so that no screen holds up Ctrl-C."""

    def __init__(self) -> None:
        app = create_app()
        super().__init__(configured(app))
        self.sharing: Sharing = app.state.sharing
        self.sharing.bell.attended = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        shared = self.sharing.now
        self.sharing.bell.close()
        # Sharing itself stays on to the last, or a late request would need no key.
        if shared and shared.listener:
            shared.listener.close()
        await super().shutdown(sockets)


def launch(
    port: int | None,
    announce: Callable[[str, str], None],
    remind: Callable[[str], None],
    *,
    open_browser: bool,
    share: str | None = None,
) -> None:
    """Serve on loopback until Ctrl-C. With no `port`, take the usual one or else any free one.

    `share` is one more address to serve on, or empty for the likeliest. `announce` gets the app's
    link and the players', if any. `remind` gets the owner's link each time that a page changes it.
    """
    server = Server()
    server.sharing.on_new_link = remind
    with _listen(port) as listener, suppress(KeyboardInterrupt):
        port = listener.getsockname()[1]
        address, invitation = f"http://{LOOPBACK}:{port}/", ""
        if share is not None:
            shared = server.sharing.start(share, port)
            address, invitation = shared.owners_link, shared.link(shared.keys.key_for("invitation"))
        announce(address, invitation)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.run([listener])


def _listen(port: int | None) -> socket.socket:
    try:
        return listen(LOOPBACK, USUAL_PORT if port is None else port)
    except (OSError, OverflowError) as error:
        if port is None:
            return _listen(0)
        raise IllegalError(
            f"Cannot listen on port {port} ({error}); try another --port."
        ) from error
