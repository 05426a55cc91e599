"""The server's memory with eight screens connected during play, against a bare FastAPI server.

python benchmarks/screens.py [--adventures 10]

All on loopback. It reads the peak from /proc, so it needs Linux.
"""

import argparse
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from html import unescape
from pathlib import Path
from statistics import median

import httpx2

SCREENS = 8
_PATIENCE = 120
_BARE = """
import asyncio, sys, uvicorn
from fastapi import FastAPI
from fastapi.sse import EventSourceResponse
app = FastAPI()

@app.get("/live", response_class=EventSourceResponse)
async def live():
    for changes in range(10**6):
        yield {"changes": changes}
        await asyncio.sleep(0.02)

@app.get("/")
def page():
    return "page"

print("http://127.0.0.1:" + sys.argv[1] + "/", flush=True)
uvicorn.run(app, port=int(sys.argv[1]), log_level="critical")
"""


class Screen(threading.Thread):
    """Does what a browser does: holds the stream, and on news fetches the page and its parts."""

    def __init__(self, link: str) -> None:
        super().__init__(daemon=True)
        base = httpx2.URL(link).copy_with(path="/", query=None)
        self.web = httpx2.Client(
            base_url=base, follow_redirects=True, timeout=_PATIENCE, trust_env=False
        )
        self.web.get(link).raise_for_status()
        self.changes = -1
        self._fetched: set[str] = set()

    def follow(self, page: str, stream: str) -> "Screen":
        self._page, self._stream = page, stream
        self.start()
        return self

    def run(self) -> None:
        with suppress(httpx2.TransportError), self.web.stream("GET", self._stream) as reply:
            for line in reply.iter_lines():
                if line.startswith("data:"):
                    self._draw(self.web.get(self._page).raise_for_status().text)
                    self.changes = json.loads(line.removeprefix("data:"))["changes"]

    def _draw(self, page: str) -> None:
        parts = re.findall(r'"(/(?:static|pictures|dice)/[^"]+)"', page)
        odds = re.findall(r'data-danger="([^"]+)" data-revision="([^"]*)"', page)
        wanted = {*parts, *(f"{address}#{revision}" for address, revision in odds)}
        for address in wanted - self._fetched:
            self.web.get(address).raise_for_status()
        self._fetched |= wanted


@contextmanager
def serving(*arguments: str) -> Iterator[tuple[int, str]]:
    """A server's process id, and the first link that it prints."""
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE) as process:
        try:
            link = re.findall(r"http://\S+", process.stdout.readline().decode())[0]
            while not _answers(httpx2.URL(link).port):
                time.sleep(0.05)
            yield process.pid, link
        finally:
            process.kill()


def _answers(port: int) -> bool:
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", port)) == 0


def peak_mb(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) * 1024 / 10**6


def wait_for(screens: list[Screen], changes: int) -> None:
    while any(screen.changes < changes for screen in screens):
        assert all(screen.is_alive() for screen in screens), "A screen lost its connection."
        time.sleep(0.002)


def bare_peak() -> float:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with serving("-c", _BARE, str(port)) as (pid, link):
        wait_for([Screen(link).follow("/", "/live") for _ in range(SCREENS)], 100)
        return peak_mb(pid)


def gather(gm: Screen, link: str, root: str) -> list[Screen]:
    """The GM's laptop and phone, a phone for each hero, and big screens for the rest."""
    table = root.replace("campaigns", "table")
    stream = f"{table}/live"
    players, watchers = re.findall(r"<code>(\S+)</code>", gm.web.get(f"{root}/share").text)
    screens = [Screen(link).follow(root, stream) for _ in range(2)]
    picker = Screen(players).web.get(f"{table}/heroes").text
    for hero in re.findall(r'name="hero" value="([^"]+)"', picker):
        phone = Screen(players)
        phone.web.post(f"{table}/heroes", data={"hero": hero}).raise_for_status()
        screens.append(phone.follow(table, stream))
    return screens + [Screen(watchers).follow(table, stream) for _ in range(SCREENS - len(screens))]


def next_move(page: str) -> dict[str, str]:
    revision = re.findall(r'name="revision" value="(\d+)"', page)[0]
    for button in re.findall(r"<button[^>]*data-suggested[^>]*>", page):
        name, value = re.findall(r'name="(\w+)" value="([^"]*)"', button)[0]
        return {"revision": revision, name: unescape(value)}
    return {"revision": revision, "do": "next"}


def play(game: str, adventures: int, bare: float) -> None:
    command = "-m quickdelve serve --no-browser --port 0 --share --host 127.0.0.1"
    with serving(*command.split()) as (pid, link):
        gm = Screen(link)
        begun = gm.web.post(f"/new/{game}", data={"seed": 1})
        root, page, waits = begun.url.path, begun.text, []
        screens = gather(gm, link, root)
        while adventures:
            began = time.perf_counter()
            moved = gm.web.post(root, data=next_move(page), headers={"x-quickdelve": "1"})
            page = moved.raise_for_status().text
            wait_for(screens, int(re.findall(r'data-changes="(\d+)"', page)[0]))
            waits.append(time.perf_counter() - began)
            adventures -= "data-ended" in page
        peak = peak_mb(pid)
        gm.web.get(f"/print/book?campaign={root.rpartition('/')[2]}").raise_for_status()
        gm.web.get("/lab").raise_for_status()
        print(
            f"{game}: {len(waits)} moves, peak {peak:.0f} MB, {peak / bare:.2f} times the bare "
            f"server's; {peak_mb(pid):.0f} MB after the lab and a printed book too; "
            f"a move is on all {len(screens)} screens in {median(waits) * 1000:.0f} ms (median)"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--adventures", type=int, default=10)
    options = parser.parse_args()
    bare = bare_peak()
    print(f"bare FastAPI with {SCREENS} streams: peak {bare:.0f} MB")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["QUICKDELVE_DATA"] = folder
        for game in ("rocket", "simple"):
            play(game, options.adventures, bare)


if __name__ == "__main__":
    main()
