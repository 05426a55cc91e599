"""How far Rocket Dungeons' suggested tactics fall short of best play, both solved exactly.

python benchmarks/tactics.py [--fights 100] [--seed 0] [--jobs 2]

First come the six reference fights, and then random ones like them. A fight that is too large to
solve for best play is counted and left out.
Exits with 1 if a reference fight is over 2 points short.
"""

import argparse
import sys
from random import Random
from statistics import fmean

from quickdelve.games.rocket.host import HOST
from quickdelve.lab.best import on_best_play
from quickdelve.lab.fights import solve
from quickdelve.lab.spread import spread
from quickdelve.lab.table import TooLargeError

ALLOWED = 0.0205
BASIC = ["warrior", "thief", "cleric", "wizard"]
EQUIPPED = [
    {"class": "archery-captain", "item": "tongue-of-fire"},
    {"class": "thief", "item": "healing-potion"},
]
REFERENCE = [
    {"heroes": BASIC, "foes": ["ogre"]},
    {"heroes": BASIC, "foes": ["mummy"]},
    {"heroes": BASIC, "foes": ["dragon"]},
    {"heroes": BASIC, "foes": ["dragon"], "rules": {"charm": "not-bosses"}},
    {"heroes": ["knight", "wizard"], "foes": ["ogre", "orc"]},
    {"heroes": EQUIPPED, "foes": ["lion"]},
]
REFERENCE_MOVES, RANDOM_MOVES = 400_000, 25_000


def random_fight(random: Random) -> dict:
    """Two to four heroes of levels 1 and 2, with at most one caster, against one or two foes."""
    library = HOST.bundled()
    classes = [kind for kind in library.section("classes").values() if kind.level <= 2]
    plain = [kind.id for kind in classes if "magic" not in kind.abilities]
    kinds = [random.choice(classes).id, *random.choices(plain, k=random.randint(1, 3))]
    objects = [None] * 12 + ["healing-potion", "tongue-of-fire", "magic-sword"]
    heroes = [{"class": kind, "item": random.choice(objects)} for kind in kinds]
    monsters = list(library.section("monsters").values())
    foes = [random.choice([one for one in monsters if 2 <= one.fight <= 5]).id]
    foes += random.choices([one.id for one in monsters if one.fight <= 2], k=random.randint(0, 1))
    return {
        "heroes": heroes,
        "foes": foes,
        "rules": {"charm": random.choice(["works", "not-bosses"])},
    }


def contest_of(fight: dict, tactics: str):
    scenario = HOST.scenario_type.model_validate(fight | {"tactics": tactics})
    return HOST.contest(scenario, HOST.bundled())


def wins(piece: tuple[dict, int]) -> tuple[float, float] | None:
    """The chance to win on best play, and on the suggestions."""
    fight, moves = piece
    try:
        best = on_best_play(contest_of(fight, "best"), moves)
    except TooLargeError:
        return None
    return solve(best).win, solve(contest_of(fight, "suggested")).win


def described(fight: dict) -> str:
    heroes = (
        hero if isinstance(hero, str) else "+".join(filter(None, hero.values()))
        for hero in fight["heroes"]
    )
    no_charm = fight.get("rules", {}).get("charm") == "not-bosses"
    return f"{', '.join(heroes)} against {', '.join(fight['foes'])}{' (not-bosses)' * no_charm}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=100)
    parser.add_argument("--seed", default="0")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    fights = [random_fight(Random(f"{asked.seed}/{number}")) for number in range(asked.fights)]
    pieces = [(fight, REFERENCE_MOVES) for fight in REFERENCE]
    pieces += [(fight, RANDOM_MOVES) for fight in fights]
    gaps = []
    for (fight, _), solved in zip(pieces, spread(wins, pieces, asked.jobs), strict=True):
        if solved:
            best, suggested = solved
            gaps.append(best - suggested)
            if fight in REFERENCE:
                print(f"{best:6.1%} best, {suggested:6.1%} suggested: {described(fight)}")
    missed = sum(gap > ALLOWED for gap in gaps[: len(REFERENCE)])
    print(
        f"{len(gaps)} fights solved and {len(pieces) - len(gaps)} too large. Points short: "
        f"{100 * fmean(gaps):.2f} on average, {100 * max(gaps):.1f} at most."
    )
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
