"""The lab against its rivals, side by side: `python -m benchmarks.lab_speed`.

Every measure runs in a fresh process, so its caches are cold, and counts that process's CPU time
after its imports. Rivals take turns, and the least of the repeats is kept.
"""

import argparse
import multiprocessing
import resource
import sys
import time
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

from benchmarks import lab_rivals
from quickdelve.app.lab.danger import danger
from quickdelve.app.lab.dungeons import dungeon_odds
from quickdelve.app.lab.scenarios import scenario_from
from quickdelve.kit.setup import Setup
from quickdelve.lab.fights import simulate, solve
from tests.support.known_fights import BASIC, KNOWN

MILLION = 1_000_000
ADVENTURES = 300
MOST_MEGABYTES = 1024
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


def adventures(game, contest):
    return dungeon_odds(game, Setup(), ADVENTURES, jobs=1).win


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
    """How many times as fast as the first rival we are. All must find the true answer."""
    runs = [[cold(work) for work in (ours, *rivals.values())] for _ in range(repeats)]
    ours, *theirs = fastest = [min(times) for times in zip(*runs, strict=True)]
    assert all(abs(run.result - truth) < tolerance for run in fastest), fastest
    for name, run in zip(rivals, theirs, strict=True):
        ratio = run.seconds / ours.seconds
        print(f"  {ours.seconds:.3f} s against {run.seconds:.2f} s for {name}: {ratio:.1f} times")
    return theirs[0].seconds / ours.seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    repeats = parser.parse_args().repeats

    print("Exact odds")
    steppers = {
        "icepool on the rules": partial(lab_rivals.rules_with_icepool, cached=False),
        "icepool on the rules, cached": partial(lab_rivals.rules_with_icepool, cached=True),
        "icepool by hand, cached": icepool_by_hand,
    }
    solving = race(lab_exact, steppers, repeats, FOUR_LIZARDFOLK.win, 1e-8)
    print("A million fights")
    rolling = race(lab_million, {"a plain loop": plain_million}, 1, FOUR_LIZARDFOLK.rolls, 0.03)

    print("Whole adventures on one core")
    for game, fight in (("rocket", KNOWN["objects"]), ("simple", FOUR_LIZARDFOLK)):
        run = cold(partial(adventures, game), fight.data)
        print(f"  {game}: {ADVENTURES / run.seconds:.0f} a second")

    print("Large fights")
    peak = 0
    for name, data in LARGE.items():
        run, glanced = cold(solve, data), cold(danger, data)
        peak = max(peak, run.megabytes)
        print(
            f"  {name}: {run.result.method} ± {run.result.error:.1g} in {run.seconds:.1f} s and "
            f"{run.megabytes:.0f} MB; its danger in {glanced.seconds * 1000:.0f} ms"
        )
    run = cold(partial(simulate, trials=10_000), data)
    print(f"  10,000 of the last, simulated: {run.seconds:.1f} s and {run.megabytes:.0f} MB")
    met = solving >= 10 and rolling >= 20 and max(peak, run.megabytes) < MOST_MEGABYTES
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
