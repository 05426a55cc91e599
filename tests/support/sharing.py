"""A shared table, all on loopback: 127.0.0.2 stands in for the computer's place on the Wi-Fi."""

import re
import threading
import time
from contextlib import contextmanager
from html import unescape
from socket import AF_INET
from types import SimpleNamespace

import psutil

from quickdelve.web.launch import Server
from quickdelve.web.listening import listen

WIFI = "127.0.0.2"


def pretend_adapters(monkeypatch, unplugged=(), **addresses):
    ips = {name: [SimpleNamespace(family=AF_INET, address=ip)] for name, ip in addresses.items()}
    links = {name: SimpleNamespace(isup=name not in unplugged) for name in addresses}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: ips)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: links)


class Running:
    """The real server in a thread, which a test can stop and start again on the same port."""

    def __init__(self):
        self.port = 0
        self.start()

    def start(self, share=False):
        self.server, listener = Server(), listen("127.0.0.1", self.port)
        self.port, self.sharing = listener.getsockname()[1], self.server.sharing
        self.address = f"http://127.0.0.1:{self.port}"
        if share:
            self.share()
        self.thread = threading.Thread(target=self.server.run, args=([listener],), daemon=True)
        self.thread.start()
        while self.thread.is_alive() and not self.server.started:
            time.sleep(0.01)

    def stop(self):
        self.server.should_exit = True
        self.thread.join()

    def share(self):
        return self.sharing.start(WIFI, self.port)

    def link(self, role, table=None):
        shared = self.share()
        return shared.link(shared.keys.key_for(role, table))


@contextmanager
def running():
    server = Running()
    try:
        yield server
    finally:
        server.stop()


def offered(page):
    """The keys of the options that a page's HTML has buttons for."""
    return {unescape(key) for key in re.findall(r'name="option" value="([^"]*)"', page)}
