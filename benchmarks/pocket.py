"""The browser edition against the first release's server, both in one Chromium.

python -m benchmarks.pocket [--site FOLDER] [--adventures 100]
"""

import argparse
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Page, sync_playwright

from benchmarks.moves import aged
from quickdelve.app.campaigns import backups
from quickdelve.games.registry import GAMES
from quickdelve.pocket.building.site import build_site
from tests.support.browser import find_chromium
from tests.support.engines import MAKE_A_MOVE, PAGE
from tests.support.site import BASE, Host, Phone

RELEASE = "5cdc70d"
_ROOT = Path(__file__).parents[1]
_LAST_REQUEST = f"""{PAGE}.defaultView.performance.getEntriesByType("resource")
  .findLast(({{ name }}) => /campaigns\\/\\d+$/.test(name)).duration"""


def installed_release(folder: Path) -> Path:
    source = f"git+{_ROOT.as_uri()}@{RELEASE}"
    subprocess.run(["uv", "venv", "--quiet", folder], check=True)
    install = ["uv", "pip", "install", "--quiet", "--compile-bytecode", "--python", folder]
    subprocess.run([*install, "--constraints", _ROOT / "constraints.txt", source], check=True)
    return folder / "bin" / "quickdelve"


@contextmanager
def serving(command: Path, data: Path) -> Iterator[str]:
    """Its address, once it has answered for the first screen."""
    env = os.environ | {"QUICKDELVE_DATA": str(data)}
    arguments = [command, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(arguments, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(word for word in server.stdout.readline().split() if "://" in word)
            build_opener(ProxyHandler({})).open(address).read()
            yield address
        finally:
            server.terminate()


def report(what: str, ours: list[float], theirs: list[float], target: int) -> None:
    a, b = median(ours), median(theirs)
    print(
        f"{what}: {a / b:.1f} times ({a:.0f} ms to {b:.0f} ms); the target is {target}", flush=True
    )


def compare_starts(what: str, phone: Phone, host: Host, release: Path, data: Path, runs: int):
    ours, theirs = [], []
    for _ in range(runs):
        phone.page.goto("about:blank")
        began = time.perf_counter()
        with serving(release, data):
            theirs.append((time.perf_counter() - began) * 1000)
        phone.open(host.address)
        ours.append(phone.page.evaluate("performance.getEntriesByName('ready')[0].startTime"))
    report(what, ours, theirs, 4)


def move(page: Page) -> tuple[float, float]:
    """The time from the click to the redrawn page, and that of its request alone."""
    if page.evaluate(_ENDED):
        page.evaluate(_GO_ON)
        # The pages' content policy forbids what `wait_for_function` does.
        while page.evaluate(f"!{PAGE}.querySelector('[data-suggested]') || {_ENDED}"):
            page.wait_for_timeout(50)
    page.evaluate(f"{PAGE}.defaultView.performance.clearResourceTimings()")
    return page.evaluate(MAKE_A_MOVE), page.evaluate(_LAST_REQUEST)


_ENDED = f"Boolean({PAGE}.querySelector('[data-ended]'))"
_GO_ON = f"{PAGE}.querySelector('button[value=next]').click()"


def compare_moves(what: str, phone: Phone, server: Page, count: int) -> None:
    """They take turns, so that a busy moment falls on both alike."""
    ours, theirs = zip(*((move(phone.page), move(server)) for _ in range(count)), strict=True)
    for place, part in enumerate(("click to redrawn", "the request alone")):
        report(f"{what}, {part}", [one[place] for one in ours], [one[place] for one in theirs], 3)


def measure(phone: Phone, host: Host, scratch: Path, adventures: int, moves: int) -> None:
    release, data = installed_release(scratch / "release"), scratch / "theirs"
    compare_starts("Ready on a first visit", phone, host, release, data, 1)
    print(f"Fetched by then: {host.sent / 1e6:.1f} MB; the target is 18")
    compare_starts("Ready on a later visit", phone, host, release, data, 5)
    for age in (0, adventures):
        campaigns = {game: aged(game, age) for game in GAMES}
        file = scratch / "everything"
        file.write_bytes(backups.as_file().content)
        phone.go("/backups")
        phone.app.locator("[type=file]").set_input_files(file)
        phone.follow("text=Restore from it")
        with serving(release, data) as address, phone.context.new_page() as server:
            for game, campaign in campaigns.items():
                phone.go(f"/campaigns/{campaign}")
                begun = server.request.post(f"{address}new/{game}", form={"seed": 1, "dice": "app"})
                server.goto(begun.url)
                compare_moves(f"A move in {game} after {age} adventures", phone, server, moves)
    size = f"{file.stat().st_size / 1e6:.0f} MB of saves"
    compare_starts(f"Ready with {size}, and their backups", phone, host, release, data, 3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help=f"One that was built with --base {BASE}")
    parser.add_argument("--adventures", type=int, default=100)
    parser.add_argument("--moves", type=int, default=60)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        scratch = Path(name)
        os.environ["QUICKDELVE_DATA"] = str(scratch / "ours")
        host = Host(options.site or scratch / "site")
        if not options.site:
            build_site(host.folder, BASE)
        phone = Phone(playwright.chromium, find_chromium(), scratch / "profile")
        with phone.context:
            measure(phone, host, scratch, options.adventures, options.moves)


if __name__ == "__main__":
    main()
