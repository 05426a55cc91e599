"""How far from its target a party of 3 to 5 is, when it and all its settings are drawn at random.

python benchmarks/any_party.py [--game rocket] [--parties 20] [--adventures 600] [--jobs 2]

Half of the parties play on brutal, which is the hardest to hit. The forecast was fitted on other
seeds. Exits with 1 if one misses by more than 8 points.
"""

import argparse
import gc
import sys
from itertools import count, islice
from random import Random
from statistics import fmean

from difficulty import ALLOWED, TARGETS
from random_parties import random_setup
from tuning_runs import adventures

from quickdelve.lab.spread import spread


def described(setup: dict) -> str:
    heroes = (
        "+".join([hero["class_id"], *hero["picks"].get("item", "").split()])
        + f":{hero['picks'].get('level')}" * ("level" in hero["picks"])
        for hero in setup["party"]
    )
    rules = "".join(f", {name}={value}" for name, value in setup["rules"].items())
    return f"{','.join(heroes)}, {setup['rooms']} rooms, {setup['difficulty']}{rules}"


def points_off(piece: tuple[str, dict, int]) -> float:
    game, setup, played = piece
    gc.freeze()
    wins = fmean(one.outcome == "won" for one in adventures(game, setup, played, "any"))
    off = 100 * (wins - TARGETS[game][setup["difficulty"]])
    print(f"{off:+5.1f} {described(setup)}", flush=True)
    return off


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=list(TARGETS))
    parser.add_argument("--parties", type=int, default=20)
    parser.add_argument("--adventures", type=int, default=600)
    parser.add_argument("--seed", default="0")
    parser.add_argument("--jobs", type=int)
    asked, missed = parser.parse_args(), 0
    for game in [asked.game] if asked.game else TARGETS:
        drawn = (random_setup(game, Random(f"any {asked.seed}/{number}")) for number in count())
        setups = (setup | {"theme": ""} for setup in drawn if 3 <= len(setup["party"]) <= 5)
        pieces = [(game, setup, asked.adventures) for setup in islice(setups, asked.parties)]
        offs = [abs(off) for off in spread(points_off, pieces, asked.jobs)]
        missed += (misses := sum(off > 100 * ALLOWED for off in offs))
        print(f"{game}: {fmean(offs):.1f} points off, {max(offs):.1f} at most; {misses} miss.")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
