"""How long a room takes to stock when nothing has been rehearsed yet, as at a real door.

python benchmarks/doors.py [--adventures 10]

Prints CPU milliseconds for each benchmark party, and the rolls in each written family adventure.
"""

import argparse
import time
from statistics import fmean, median
from unittest.mock import patch

from difficulty import described
from difficulty_parties import PARTIES
from tuning_runs import adventures

from quickdelve.app.play.parties import recruits_in
from quickdelve.games.registry import host_of
from quickdelve.games.rocket.stocking import fitting as rocket
from quickdelve.games.simple.stocking import fitting as simple


def door_times(game: str, party: str, count: int) -> dict[bool, list[float]]:
    """For fights before the boss, and for the boss."""
    host, times = host_of(game), {False: [], True: []}
    furnish = host.furnish

    def timed(state, scene, library, random):
        {"rocket": rocket, "simple": simple}[game]._ladder.cache_clear()
        start = time.process_time()
        room = furnish(state, scene, library, random)
        if scene.kind in ("fight", "boss"):
            at_the_boss = state.dungeon.here == state.dungeon.boss
            times[at_the_boss].append(1000 * (time.process_time() - start))
        return room

    with patch.object(host, "furnish", timed):
        list(adventures(game, {"party": recruits_in(party)}, count, "0"))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--adventures", type=int, default=10)
    count = parser.parse_args().adventures
    for game, cases in PARTIES.items():
        for case in cases:
            fights, bosses = map(median, door_times(game, case.party, count).values())
            print(f"{fights:4.0f} ms a fight, {bosses:4.0f} ms a boss: {described(case.party)}")
    for written in host_of("simple").bundled().section("adventures").values():
        party = recruits_in(
            ",".join(f"{kind}:{written.level}" for kind in host_of("simple").usual_party)
        )
        played = list(
            adventures("simple", {"party": party, "adventure": written.id}, 10 * count, "0")
        )
        wins = fmean(one.outcome == "won" for one in played)
        print(f"{fmean(one.rolls for one in played):4.0f} rolls, {wins:.0%} won: {written.name}")


if __name__ == "__main__":
    main()
