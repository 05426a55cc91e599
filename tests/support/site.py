"""The browser edition on a static host on loopback, and a Chromium that keeps its storage."""

import os
import signal
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.engines import MAKE_A_MOVE

BASE = "/games/quickdelve/"
PATIENCE = 300_000
"""In milliseconds. Python starts in a few seconds, but a loaded machine can take far longer."""


class Host:
    """Serves `folder` as a free host would: in a subfolder, with 404.html for all else."""

    def __init__(self, folder, base=BASE):
        self.folder, self.base, self.port = folder, base, 0
        self.asked, self.sent = [], 0
        self.gate = threading.Event()
        """While it is clear, Python's files are held back."""
        self.gate.set()
        self.start()

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Handler, self))
        self.port = self._server.server_port
        self.address = f"http://127.0.0.1:{self.port}{self.base}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self.gate.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        with suppress(ConnectionError):
            super().__init__(*arguments, directory=host.folder)

    def do_GET(self):
        self.host.asked.append(self.path)
        if self.path.endswith(".packed"):
            self.host.gate.wait()
        inside = self.path.startswith(self.host.base)
        self.path = self.path.removeprefix(self.host.base[:-1])
        if not (inside and os.path.exists(self.translate_path(self.path))):  # noqa: PTH110
            self.path = "/404.html"
        del self.headers["If-Modified-Since"]  # Two builds may be written in one second.
        super().do_GET()

    def end_headers(self):
        self.send_header("cache-control", "max-age=600")
        super().end_headers()

    def copyfile(self, source, target):
        self.host.sent += os.fstat(source.fileno()).st_size
        super().copyfile(source, target)

    def log_message(self, *arguments):
        pass


class Phone:
    """One browser profile, which outlives its browser. `app` is the page inside the shell."""

    def __init__(self, chromium, program, profile):
        self._launch = partial(
            chromium.launch_persistent_context,
            profile,
            executable_path=program,
            args=["--disable-gpu"],
            viewport={"width": 390, "height": 800},
            reduced_motion="reduce",
        )
        self.errors = []
        self.switch_on()

    def switch_on(self):
        self.context = self._launch()
        self.context.set_default_timeout(PATIENCE)
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.page = self.context.pages[0]

    def kill(self):
        """With no chance to finish a write."""
        session = self.context.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        with self.context.expect_event("close"):
            for process in processes:
                with suppress(ProcessLookupError):
                    os.kill(process["id"], signal.SIGKILL)

    @property
    def app(self):
        return self.page.frame_locator("iframe:not(.coming)")

    def open(self, address):
        self.page.goto("about:blank")
        self.page.goto(address)
        self.wait_until_ready()

    def wait_until_ready(self):
        self.page.wait_for_selector("html[data-ready], #halt[open]", state="attached")
        assert not self.page.locator("#halt").is_visible(), self.page.inner_text("#halt")

    def leaving(self, act):
        """Do something that leads to another page, and wait for that page."""
        self.page.evaluate("document.querySelector('iframe').dataset.left = ''")
        act()
        self.page.wait_for_selector("iframe:not(.coming):not([data-left])")

    def go(self, address):
        self.leaving(lambda: self.page.evaluate("to => { location.hash = to }", address))

    def follow(self, selector):
        self.leaving(self.app.locator(selector).first.click)

    def press(self, selector):
        self.app.locator(selector).first.click()
        self.app.locator("html:not([data-busy])").wait_for(state="attached")

    def play(self, moves=1000):
        """Take the suggestion so many times, or until the adventure ends."""
        for _ in range(moves):
            if self.app.locator("[data-ended]").count():
                break
            assert self.page.evaluate(MAKE_A_MOVE), self.app.locator("#alert").inner_text()

    def download(self, selector):
        with self.page.expect_download() as coming:
            self.app.locator(selector).first.click()
        return coming.value

    def fetch(self, address, form=None):
        """A request such as the page's own script makes. Returns its status, address and text."""
        return self.app.locator("html").evaluate(_FETCH, [address, form])


_FETCH = """async (_, [address, form]) => {
  const posted = form && { method: "POST", body: new URLSearchParams(form) };
  const reply = await fetch(address, { ...posted, headers: { "X-Quickdelve": "1" } });
  return [reply.status, reply.url, await reply.text()];
}"""
