"""From nothing to the first page, against importing the libraries: `python -m benchmarks.start_up`.

The app is stopped as soon as its first page has come. The two take turns, and medians are kept.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from statistics import median
from urllib.request import ProxyHandler, build_opener

from benchmarks.cpu import cpu_of_children, environment, python

LIBRARIES = "import fastapi, jinja2, uvicorn, os; os._exit(0)"


def to_ready(folder: str) -> float:
    before = cpu_of_children()
    command = [sys.executable, "-m", "quickdelve", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, env=environment(folder), stdout=subprocess.PIPE) as app:
        try:
            address = re.search(r"http://\S+", app.stdout.readline().decode())[0]
            with build_opener(ProxyHandler({})).open(address, timeout=60) as page:
                assert b"data-play-now" in page.read()
        finally:
            app.kill()
    return cpu_of_children() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=15)
    repeats = parser.parse_args().repeats
    with tempfile.TemporaryDirectory() as folder:
        to_ready(folder)  # The very first start also makes the store and the bytecode.
        runs = [(to_ready(folder), python("-c", LIBRARIES)[0]) for _ in range(repeats)]
    ours, libraries = map(median, zip(*runs, strict=True))
    print(f"Ready in {ours:.2f} s against {libraries:.2f} s: {ours / libraries:.2f} times as long")


if __name__ == "__main__":
    main()
