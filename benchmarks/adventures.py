"""Whole adventures from a cold start, against the release: `python -m benchmarks.adventures`.

Each side is `lab dungeon GAME --jobs 1` as a whole process. The release comes out of git.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

from benchmarks.cpu import ROOT, python
from quickdelve.games.registry import GAMES

RELEASE = "5cdc70d"


def check_out_release(folder: Path) -> Path:
    tree = subprocess.check_output(["git", "-C", ROOT, "archive", RELEASE, "src"])
    subprocess.run(["tar", "-x", "-C", folder], input=tree, check=True)
    return folder / "src"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--trials", type=int, default=300)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        sources = ROOT / "src", check_out_release(Path(folder))
        for source in sources:
            python("-m", "compileall", "-q", source)
        for game in [options.game] if options.game else ("rocket", "simple"):
            command = "-m", "quickdelve", "lab", "dungeon", game, "--trials", options.trials
            ours, released = (python(*command, "--jobs", 1, source=one)[0] for one in sources)
            print(
                f"{game}: {options.trials} adventures in {ours:.1f} s against {released:.1f} s "
                f"for the release: {released / ours:.1f} times"
            )


if __name__ == "__main__":
    main()
