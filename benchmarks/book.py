"""How the story book's cost grows with its length, as a ratio measured in one run.

python benchmarks/book.py [--game rocket] [--repeats 5]

Each book is made in a fresh process, since typst remembers what it has set. The clock starts after
the imports and stops at the finished PDF, and counts that process's CPU time.
"""

import argparse
import os
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median

from quickdelve.app.play import adventures, moves
from quickdelve.app.play.screen import look
from quickdelve.app.printing import jobs

SHORT, LONG, MOST_RATIO = 2, 20, 12


def campaign_of(game: str, dungeons: int) -> int:
    campaign = adventures.start(game, seed=1)
    for number in range(dungeons):
        if number:
            adventures.next_adventure(campaign, None)
        while not look(campaign).chapter.result:
            moves.follow_suggestion(campaign, None)
    return campaign


def seconds_to_print(campaign: int) -> float:
    started = time.process_time()
    jobs.printed(jobs.book(campaign), "a4")
    return time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="rocket")
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["QUICKDELVE_DATA"] = folder
        books = [campaign_of(options.game, dungeons) for dungeons in (SHORT, LONG)]
        with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
            times = list(fresh.map(seconds_to_print, books * options.repeats))
    short, long = median(times[::2]), median(times[1::2])
    print(f"{SHORT} dungeons: {short:.2f} s. {LONG} dungeons: {long:.2f} s.")
    print(f"The long book takes {long / short:.1f} times as long; the limit is {MOST_RATIO}.")
    if long / short > MOST_RATIO:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
