"""How often generated adventures are won on the suggested tactics, against what was asked for.

python benchmarks/difficulty.py [--game rocket] [--adventures 2000] [--held-out] [--jobs 2]

Prints a Markdown table for each game: the share won at each difficulty, with the mean number of
rolls in brackets. Exits with 1 if a party of 3 to 5 misses a target by more than 8 points.
"""

import argparse
import gc
import sys
import time
from collections import Counter
from statistics import fmean
from typing import NamedTuple

from difficulty_parties import HELD_OUT, PARTIES, Case
from tuning_runs import adventures

from quickdelve.app.play.parties import recruits_in
from quickdelve.lab.spread import spread

TARGETS = {
    "rocket": {"gentle": 0.90, "fair": 0.75, "brutal": 0.45},
    "simple": {"gentle": 0.98, "fair": 0.90, "brutal": 0.65},
}
ALLOWED = 0.08


class Cell(NamedTuple):
    win: float
    rolls: float
    seconds: float


def play(piece: tuple[str, Case, str, int]) -> Cell:
    game, case, difficulty, count = piece
    setup = {
        "party": recruits_in(case.party),
        "rooms": case.rooms,
        "difficulty": difficulty,
        "rules": dict(rule.split("=") for rule in case.rules.split()),
    }
    # The packs are many objects and never garbage, and Python would keep searching them.
    gc.freeze()
    start = time.process_time()
    played = [(one.outcome == "won", one.rolls) for one in adventures(game, setup, count, "0")]
    cell = Cell(*map(fmean, zip(*played, strict=True)), time.process_time() - start)
    print(
        f"{described(case.party)}, {difficulty}: {cell.win:.1%} ({cell.rolls:.0f})", file=sys.stderr
    )
    return cell


def described(party: str) -> str:
    heroes = Counter(party.split(",")).items()
    return ", ".join(f"{count} × " * (count > 1) + f"`{hero}`" for hero, count in heroes)


def table(game: str, cases: tuple[Case, ...], count: int, jobs: int | None) -> int:
    """Prints one game's table, and returns how many of its cells miss."""
    targets = TARGETS[game]
    pieces = [(game, case, difficulty, count) for case in cases for difficulty in targets]
    cells = dict(zip(pieces, spread(play, pieces, jobs), strict=True))
    heads = " | ".join(f"{difficulty.title()}, {wins:.0%}" for difficulty, wins in targets.items())
    print(f"| Party | {heads} |\n|---|---|---|---|")
    missed = 0
    for case in cases:
        row = [described(case.party) + f", {case.rooms} rooms" * (case.rooms != 5)]
        row[0] += f", `{case.rules}`" * bool(case.rules)
        for difficulty, wins in targets.items():
            cell = cells[game, case, difficulty, count]
            misses = abs(cell.win - wins) > ALLOWED
            missed += misses and 3 <= len(case.party.split(",")) <= 5
            row.append(f"{cell.win:.1%} ({cell.rolls:.0f}){' **misses**' * misses}")
        print(f"| {' | '.join(row)} |")
    seconds = sum(cell.seconds for cell in cells.values())
    print(f"\n{game}: {count * len(cells):,} adventures in {seconds:.0f} CPU seconds\n", flush=True)
    return missed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=list(TARGETS))
    parser.add_argument("--adventures", type=int, default=2000)
    parser.add_argument("--held-out", action="store_true")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    cases = HELD_OUT if asked.held_out else PARTIES
    games = [asked.game] if asked.game else list(TARGETS)
    return int(sum(table(game, cases[game], asked.adventures, asked.jobs) for game in games) > 0)


if __name__ == "__main__":
    sys.exit(main())
