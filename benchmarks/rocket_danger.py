"""How dangerous Rocket Dungeons is on the suggested tactics.

python benchmarks/rocket_danger.py levels [--trials 1000] [--jobs 2]
python benchmarks/rocket_danger.py scenes [--trials 200] [--jobs 2] [--all]

`levels` prints the share of adventures that each party wins, by level and difficulty. `scenes`
plays every fight on fair, at each level that it suits, with a rested party of that level. It lists
those that are too easy, too hard or too long, and exits with 1 if there are any.
"""

import argparse
import sys
from random import Random
from statistics import fmean

from quickdelve.app.lab.delving import played_out
from quickdelve.app.lab.dungeons import dungeon_odds, ready, setup_from
from quickdelve.games.rocket.host import HOST
from quickdelve.games.rocket.lab.from_play import contest_of
from quickdelve.games.rocket.rules import adventure
from quickdelve.games.rocket.rules.scenes import Scene
from quickdelve.games.rocket.stocking.levels import suited_levels
from quickdelve.games.rocket.stocking.rooms import furnish
from quickdelve.lab.luck import Luck
from quickdelve.lab.spread import spread

PARTIES = {
    1: "warrior,thief,cleric,wizard",
    2: "knight,burglar,sacred-healer,advanced-wizard",
    3: "oathsworn,night-blade,lantern-saint,storm-caller",
    4: "dragon-warden,uncrowned-shadow,lantern-saint,star-binder",
}
ROWS = [(PARTIES[party], level) for level in PARTIES for party in (level, level + 1) if party < 5]
ROWS += [(party, 1) for party in ("warrior", "warrior,wizard", "warrior,thief,cleric")]
ROWS += [(PARTIES[1] + ",warrior,thief", 1)]
DIFFICULTIES = ("gentle", "fair", "brutal")
LEAST_WINS = {"fight": 0.8, "boss": 0.5}
LEAST_HURT = {"fight": 0.1, "boss": 0.2}
"""The share of fights in which some hero is wounded, or takes on a lasting condition."""
MOST_ROLLS = {"fight": 16, "boss": 25}


def levels(trials: int, jobs: int | None) -> int:
    print("| Party | Level | Gentle | Fair | Brutal |\n|---|---|---|---|---|")
    for party, level in ROWS:
        setups = (setup_from(party, 5, difficulty, {}, level) for difficulty in DIFFICULTIES)
        found = (dungeon_odds("rocket", setup, trials, jobs=jobs) for setup in setups)
        cells = " | ".join(f"{odds.win:.0%} ({odds.rolls:.0f})" for odds in found)
        print(f"| {party.replace(',', ', ')} | {level} | {cells} |", flush=True)
    return 0


def _has_paid(now) -> bool:
    lasting = (one for hero in now.heroes for one in hero.conditions if one.lasts == "adventure")
    return any(hero.hp < hero.most_hp for hero in now.heroes) or any(c.amount < 0 for c in lasting)


def tried(piece: tuple[Scene, int, int]) -> tuple[float, float, float]:
    """The shares of fights that are won and that cost something, and the mean number of rolls."""
    scene, level, trials = piece
    library, random = HOST.bundled(), Random(scene.id)
    setup = ready(HOST, setup_from(PARTIES[level], 5, "fair", {}, level))
    state, _ = HOST.begin(setup, library, random, None)
    boss = 0 if scene.kind == "boss" else None
    state = state._replace(dungeon=state.dungeon._replace(boss=boss, rolling=""))
    room = furnish(state, scene, library, random)._replace(gifts=())
    contest = contest_of(adventure.step(state, room)[0])
    assert contest
    hurt = set()

    def tactic(now, choice):
        if _has_paid(now):
            hurt.add(len(fights))
        return contest.tactic(now, choice)

    fights = []
    for number in range(trials):
        luck = Luck(f"{scene.id}/{number}")
        fights.append(played_out(contest.rules, (contest.state, ()), tactic, luck))
        if _has_paid(fights[-1].state):
            hurt.add(number)
    wins = fmean(fight.outcome == "won" for fight in fights)
    return wins, len(hurt) / trials, fmean(fight.rolls for fight in fights)


def scenes(trials: int, jobs: int | None, every: bool) -> int:
    library = HOST.bundled()
    pieces = [
        (scene, level, trials)
        for scene in library.all(Scene)
        for level in PARTIES
        if scene.is_fight and not (scene.recalls or scene.reserved)
        if level in suited_levels(scene, library, level)
    ]
    listed = 0
    for (scene, level, _), found in zip(pieces, spread(tried, pieces, jobs), strict=True):
        wins, hurt, rolls = found
        faults = {
            "too hard": wins < LEAST_WINS[scene.kind],
            "too easy": hurt < LEAST_HURT[scene.kind],
            "too long": rolls > MOST_ROLLS[scene.kind],
        }
        verdict = ", ".join(fault for fault, so in faults.items() if so)
        listed += bool(verdict)
        if verdict or every:
            figures = f"won {wins:.0%}, hurt {hurt:.0%}, {rolls:.0f} rolls"
            print(f"{scene.id}, level {level} {scene.kind}: {figures}. {verdict}")
    print(f"{listed} of {len(pieces)} need mending.")
    return int(listed > 0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["levels", "scenes"])
    parser.add_argument("--trials", type=int)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--all", action="store_true", help="List sound scenes too.")
    asked = parser.parse_args()
    if asked.what == "levels":
        return levels(asked.trials or 1000, asked.jobs)
    return scenes(asked.trials or 200, asked.jobs, asked.all)


if __name__ == "__main__":
    sys.exit(main())
