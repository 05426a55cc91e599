"""What a move and the command line cost, each as a ratio measured in one run.

python -m benchmarks.moves [--adventures 200]
"""

import argparse
import http.client
import os
import re
import socket
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from html import unescape
from pathlib import Path
from statistics import mean, median
from urllib.parse import urlencode

import uvicorn
from fastapi import FastAPI

from quickdelve.app.play import adventures
from quickdelve.app.play import moves as play
from quickdelve.app.play.screen import look
from quickdelve.games.registry import GAMES
from quickdelve.kit.settings import Settings
from quickdelve.web.server import create_app

_HEADERS = {"x-quickdelve": "1", "content-type": "application/x-www-form-urlencoded"}


class Client:
    """One kept-alive connection to an app that is served on loopback."""

    def __init__(self, app: FastAPI) -> None:
        listener = socket.create_server(("127.0.0.1", 0))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        config = uvicorn.Config(app, log_level="warning", timeout_keep_alive=600)
        threading.Thread(target=uvicorn.Server(config).run, args=([listener],), daemon=True).start()
        self.connection = http.client.HTTPConnection(*listener.getsockname())

    def timed(self, method: str, path: str, **form: object) -> tuple[float, str]:
        began = time.perf_counter()
        self.connection.request(method, path, urlencode(form), _HEADERS)
        reply = self.connection.getresponse()
        body = reply.read()
        took = time.perf_counter() - began
        assert reply.status == 200, body
        return took, body.decode()


def bare_app(folder: Path) -> FastAPI:
    """One route that makes one commit, as durable as ours."""
    db = sqlite3.connect(folder / "bare.sqlite", check_same_thread=False)
    db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE t (n)")
    app = FastAPI()

    @app.post("/")
    def commit() -> int:
        with db:
            return db.execute("INSERT INTO t VALUES (1)").rowcount

    return app


def aged(game: str, count: int) -> int:
    campaign = adventures.start(game, seed=1, settings=Settings())
    for _ in range(count):
        while not (screen := look(campaign)).chapter.result:
            (play.finish_fight if screen.in_fight else play.follow_suggestion)(campaign, None)
        adventures.next_adventure(campaign, None)
    return campaign


def suggested_move(page: str) -> dict[str, str]:
    """The form that a click on the suggestion sends, or at the end one on the next adventure."""
    revision = re.findall(r'name="revision" value="(\d+)"', page)[0]
    for button in re.findall(r"<button[^>]*data-suggested[^>]*>", page):
        name, value = re.findall(r'name="(\w+)" value="([^"]*)"', button)[0]
        return {"revision": revision, name: unescape(value)}
    return {"revision": revision, "do": "next"}


def compare_moves(game: str, ours: Client, bare: Client, age: int, moves: int) -> None:
    """The three are taken in turn, so that a busy moment falls on all alike."""
    paths = [f"/campaigns/{aged(game, count)}" for count in (1, age)]
    commits: list[float] = []
    moved: list[list[float]] = [[], []]
    opened: list[list[float]] = [[], []]
    for _ in range(moves):
        for place, path in enumerate(paths):
            took, page = ours.timed("GET", path)
            opened[place].append(took)
            moved[place].append(ours.timed("POST", path, **suggested_move(page))[0])
            commits.append(bare.timed("POST", "/")[0])
    print(game)
    report("a saved and redrawn move, to a bare commit", moved[0], commits)
    report(f"a move after {age} adventures, to one after 1", moved[1], moved[0])
    report(f"opening after {age} adventures, to after 1", opened[1], opened[0])


def compare_starts(runs: int) -> None:
    def timed(*command: str) -> float:
        began = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        return time.perf_counter() - began

    ours = str(Path(sys.executable).with_name("quickdelve"))
    pairs = [
        (timed(ours, "roll", "d6"), timed(sys.executable, "-c", "import typer"))
        for _ in range(runs)
    ]
    print("the command line")
    report("`roll d6`, to `import typer`", [a for a, _ in pairs], [b for _, b in pairs])


def report(what: str, ours: list[float], base: list[float]) -> None:
    def ratio(average: Callable[[list[float]], float]) -> str:
        a, b = average(ours), average(base)
        return f"{a / b:.2f} ({a * 1000:.1f} ms to {b * 1000:.1f} ms)"

    print(f"  {what}: median {ratio(median)}, mean {ratio(mean)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--adventures", type=int, default=10)
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--moves", type=int, default=150)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["QUICKDELVE_DATA"] = folder
        compare_starts(10)
        ours, bare = Client(create_app()), Client(bare_app(Path(folder)))
        for game in [options.game] if options.game else GAMES:
            compare_moves(game, ours, bare, options.adventures, options.moves)


if __name__ == "__main__":
    main()
