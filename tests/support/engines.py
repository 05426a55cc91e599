"""Firefox and WebKit as Linux distributions ship them, which Playwright cannot drive."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

import pytest

from tests.support.browser import installed

PATIENCE_SECONDS = 300

# The app's page, in either edition.
PAGE = '(document.querySelector("iframe:not(.coming)")?.contentDocument ?? document)'

# Clicks the suggestion. Resolves to the milliseconds until it was drawn, or to 0 if it was refused.
MAKE_A_MOVE = f"""new Promise(async (resolve) => {{
  const page = {PAGE};
  // The end of loading clears `data-busy`, which would pass for the end of the move.
  while (page.readyState !== "complete") await new Promise((again) => setTimeout(again, 20));
  const revision = () => page.querySelector("[name=revision]").value;
  const [before, began] = [revision(), performance.now()];
  const watch = new MutationObserver(() => {{
    if ("busy" in page.documentElement.dataset) return;
    watch.disconnect();
    resolve(revision() === before ? 0 : performance.now() - began);
  }});
  watch.observe(page.documentElement, {{ attributeFilter: ["data-busy"] }});
  page.querySelector("[data-suggested]").click();
}})"""

_QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "toolkit.telemetry.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
}


class Engine:
    """`send(command, body)` takes the two WebDriver commands that are needed: url and script."""

    def __init__(self, send):
        self._send = send

    def go(self, address):
        self._send("url", {"url": address})

    def evaluate(self, expression):
        return self._send("script", {"script": f"return {expression}", "args": []})

    def wait_for(self, selector):
        def is_there():
            there = f"{PAGE}.querySelector({json.dumps(selector)})"
            return self.evaluate(f'{PAGE}.readyState === "complete" && Boolean({there})')

        _until(is_there, lambda: f"no {selector} in: {self.evaluate('document.body.innerText')}")

    def click(self, selector):
        self.wait_for(selector)
        self.evaluate(f"{PAGE}.querySelector({json.dumps(selector)}).click()")

    def play(self, game, moves=4):
        """From the first screen. Returns the revision that it has reached."""
        self.click(f"[data-play-now={game}]")
        self.wait_for("[data-suggested]")
        for _ in range(moves):
            if not self.evaluate(f'Boolean({PAGE}.querySelector("[data-ended]"))'):
                assert self.evaluate(MAKE_A_MOVE), self.evaluate(f"{PAGE}.body.innerText")
        return self.revision()

    def revision(self):
        self.wait_for("[name=revision]")
        return self.evaluate(f'{PAGE}.querySelector("[name=revision]").value')


class _RefusedError(Exception):
    """Among other times, when a page is left while a script looks at it."""


def _until(condition, complaint=lambda: "the browser did not start"):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(OSError, ValueError, _RefusedError):
            if found := condition():
                return found
        time.sleep(0.25)
    raise AssertionError(complaint())


@contextmanager
def _running(command, home, **options):
    """In a process group of its own, so that all it starts ends with it."""
    places = {f"XDG_{kind}_HOME": str(home) for kind in ("CACHE", "CONFIG", "DATA")}
    env = os.environ | places | {"HOME": str(home)} | options.pop("env", {})
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
    with subprocess.Popen(command, env=env, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def firefox(home):
    """Through Marionette, Firefox's own protocol: `LENGTH:[0, id, command, body]`."""
    prefs = _QUIET_FIREFOX | {"marionette.port": 0}
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in prefs.items()]
    (home / "user.js").write_text("".join(lines))
    program = installed("firefox-esr", "firefox")
    with _running([program, "--headless", "--marionette", "--no-remote", "--profile", home], home):
        port = _until(lambda: int((home / "MarionetteActivePort").read_text()))
        with socket.create_connection(("127.0.0.1", port), 2 * PATIENCE_SECONDS) as line:
            incoming = line.makefile("rb")

            def receive():
                length = b""
                while (byte := incoming.read(1)) not in (b":", b""):
                    length += byte
                return json.loads(incoming.read(int(length)))

            def send(command, body):
                name = {"url": "Navigate", "script": "ExecuteScript"}.get(command, command)
                message = json.dumps([0, 1, f"WebDriver:{name}", body]).encode()
                line.sendall(b"%d:%s" % (len(message), message))
                _, _, error, result = receive()
                if error:
                    raise _RefusedError(error)
                return (result or {}).get("value")

            receive()
            send("NewSession", {})
            send("SetTimeouts", {"script": PATIENCE_SECONDS * 1000})
            yield Engine(send)


@contextmanager
def webkit(home):
    """Through WebKitWebDriver, on a virtual screen."""
    driver, screen = installed("WebKitWebDriver"), [installed("Xvfb"), "-displayfd", "1"]
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def post(path, body):
        connection = HTTPConnection("127.0.0.1", port, timeout=2 * PATIENCE_SECONDS)
        connection.request("POST", path, json.dumps(body), {"content-type": "application/json"})
        with connection.getresponse() as reply:
            value = json.load(reply)["value"]
        connection.close()
        if reply.status != 200:
            raise _RefusedError(value)
        return value

    with _running(screen, home, stdout=subprocess.PIPE, text=True) as xvfb:
        display = {"DISPLAY": f":{xvfb.stdout.readline().strip()}", "no_proxy": "127.0.0.1"}
        with _running([driver, f"--port={port}"], home, env=display):
            wishes = {"alwaysMatch": {"timeouts": {"script": PATIENCE_SECONDS * 1000}}}
            session = _until(lambda: post("/session", {"capabilities": wishes}))["sessionId"]
            paths = {"url": "url", "script": "execute/sync"}
            yield Engine(lambda command, body: post(f"/session/{session}/{paths[command]}", body))


@pytest.fixture(params=[firefox, webkit])
def engine(request, tmp_path):
    (tmp_path / "home").mkdir()
    with request.param(tmp_path / "home") as started:
        yield started
