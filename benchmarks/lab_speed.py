"""One fight, against other ways of working it out: `python -m benchmarks.lab_speed`.

Every measure runs in a fresh process, so its caches are cold, and counts CPU time. Rivals take
turns, and the least of the repeats is kept. `--large` measures the fights that strain the lab.
"""

import argparse
import json
import multiprocessing
import resource
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks import lab_rivals
from benchmarks.cpu import python
from quickdelve.app.lab.danger import danger
from quickdelve.app.lab.scenarios import scenario_from
from quickdelve.lab.fights import simulate, solve
from tests.support.known_fights import BASIC, KNOWN

MILLION = 1_000_000
FOUR_LIZARDFOLK = KNOWN["four lizardfolk"]
LARGE = {
    "best play against a dragon": KNOWN["dragon"].data,
    "best play against three orcs and an ogre": {
        "game": "rocket",
        "tactics": "best",
        "heroes": BASIC,
        "foes": ["orc", "orc", "orc", "ogre"],
    },
    "four heroes against five monsters": {
        "game": "simple",
        "heroes": ["fighter", "rogue", "wizard", "cleric"],
        "foes": ["lizardfolk-warrior"] * 3 + ["lizardfolk-champion"] * 2,
    },
    "four heroes against five champions, opposed": {
        "game": "simple",
        "heroes": ["fighter", "rogue", "wizard", "cleric"],
        "foes": [
            *["lizardfolk-champion"] * 4,
            {"attack": 8, "defense": 8, "wounds": 8, "specials": ["sweep", "daze", "regenerate"]},
        ],
        "rules": {"monster_rolls": "opposed"},
    },
}


class Run(NamedTuple):
    seconds: float
    megabytes: float
    result: Any


def lab_exact(contest):
    return solve(contest).win


def lab_million(contest):
    return simulate(contest, MILLION).rolls


def icepool_by_hand(contest):
    return lab_rivals.with_icepool()


def plain_million(contest):
    return lab_rivals.plain_loop(MILLION)[1]


def _timed(work, data):
    import_module("icepool")
    contest = scenario_from(data).contest()
    began = time.process_time()
    result = work(contest)
    seconds = time.process_time() - began
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return Run(seconds, peak / 1024 ** (2 if sys.platform == "darwin" else 1), result)


def cold(work, data=FOUR_LIZARDFOLK.data):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(_timed, (work, data))


def race(ours, rivals, repeats, truth, tolerance):
    """All must find the true answer. Imports and reading the scenario are not counted."""
    runs = [[cold(work) for work in (ours, *rivals.values())] for _ in range(repeats)]
    ours, *theirs = fastest = [min(times) for times in zip(*runs, strict=True)]
    assert all(abs(run.result - truth) < tolerance for run in fastest), fastest
    for name, run in zip(rivals, theirs, strict=True):
        report(name, ours.seconds, run.seconds)


def race_whole_processes(repeats):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "four-lizardfolk.toml"
        file.write_text(scenario_from(FOUR_LIZARDFOLK.data).text(), "utf-8")
        command = "-m", "quickdelve", "lab", "fight", file, "--json"
        ours, printed = min(python(*command) for _ in range(repeats + 1))
    theirs, answer = python(Path(lab_rivals.__file__))
    assert abs(json.loads(printed)["win"] - float(answer)) < 1e-8
    report("a plain icepool script", ours, theirs)


def report(rival, ours, theirs):
    print(f"  {ours:.3f} s against {theirs:.2f} s for {rival}: {theirs / ours:.1f} times")


def large_fights():
    print("A million fights")
    race(lab_million, {"a plain loop": plain_million}, 1, FOUR_LIZARDFOLK.rolls, 0.03)
    print("Large fights")
    for name, data in LARGE.items():
        run, glanced = cold(solve, data), cold(danger, data)
        print(
            f"  {name}: {run.result.method} ± {run.result.error:.1g} in {run.seconds:.1f} s and "
            f"{run.megabytes:.0f} MB; its danger in {glanced.seconds * 1000:.0f} ms"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--large", action="store_true")
    options = parser.parse_args()
    if options.large:
        return large_fights()
    print("Exact odds, against icepool working out each state once")
    steppers = {"the game's rules": lab_rivals.rules_with_icepool, "by hand": icepool_by_hand}
    race(lab_exact, steppers, options.repeats, FOUR_LIZARDFOLK.win, 1e-8)
    print("`lab fight` as a whole process")
    return race_whole_processes(options.repeats)


if __name__ == "__main__":
    main()
