"""Fit the judgement that Rocket Dungeons' suggestions use in a last fight, to exact best play.

python benchmarks/fit_tactics.py --lessons lessons.pickle [--fights 2300] [--jobs 2]

Each random fight is solved by the real rules, which gives the worth of every option in every
position. The network learns to lose as little of that as it can. None of the fights has a seed that
benchmarks/tactics.py uses. The solved fights are kept in the lessons file, so that facts.py can be
changed and tried again; delete it after changing the rules.
"""

import argparse
import gc
import json
import pickle
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random
from typing import NamedTuple

import autograd.numpy as traced
import numpy as np
from autograd import grad
from autograd.misc.optimizers import adam
from tactics import contest_of, random_fight

from quickdelve.engine import Option
from quickdelve.games.rocket.host import HOST
from quickdelve.games.rocket.rules import changes
from quickdelve.games.rocket.rules.encounter import Encounter
from quickdelve.games.rocket.rules.fighters import Sheet
from quickdelve.games.rocket.tactics.facts import Facts
from quickdelve.games.rocket.tactics.judgement import WEIGHTS, scores
from quickdelve.lab.spread import spread
from quickdelve.lab.table import Kind, Table, TooLargeError

SERIES = ("fit", "knotty")
FOES_FOR_HEROES = {1: (2, 4), 2: (1, 2, 3, 4), 3: (1, 2, 3), 4: (1, 2), 5: (1,)}
SIZES = [(heroes, foes) for heroes, counts in FOES_FOR_HEROES.items() for foes in counts]
MOST_MOVES = 45_000
POSITIONS_A_FIGHT = 150
FALL, DELAY = 0.01, 0.0005
"""What a fallen hero and a move cost, so that a fight that is surely won is still won well."""
STRAY = 0.02
"""Play strays to options this much worse than the best, so that it meets what follows a mistake."""
WIDTHS = (64, 32)
MOST_OPTIONS, BATCH = 16, 256
STAGES = ((0.003, 20_000), (0.001, 16_000), (0.0002, 10_000))
"""Step sizes, and how many steps are taken at each."""


class Lesson(NamedTuple):
    """`regrets` are how much worse each option is than the best. `met` is per fight."""

    scene: Encounter
    options: list[Option]
    regrets: list[float]
    met: float


def unusual_fight(random: Random) -> dict:
    """Any classes against foes as tuning makes them, with few enough fighters to solve."""
    library = HOST.bundled()
    classes, monsters = (list(library.section(name)) for name in ("classes", "monsters"))
    objects = [None] * 7 + ["healing-potion", "healing-potion", "tongue-of-fire", "magic-sword"]
    heroes, foes = random.choice(SIZES)
    crowd = [library.section("monsters")[id] for id in random.choices(monsters, k=2)]
    return {
        "heroes": [
            {"class": random.choice(classes), "item": random.choice(objects)} for _ in range(heroes)
        ],
        "foes": [
            {
                "monster": foe.id,
                "fight": foe.fight + random.choice([-1, 0, 0, 1]),
                "hp": min(foe.hp, 2) if place else foe.hp,
                "save": random.choice([0, 0, 0, 1, 2]) * (not place),
            }
            for place, foe in enumerate([crowd[0], *[crowd[1]] * (foes - 1)])
        ],
        "rules": {
            "charm": random.choice(["works", "not-bosses"]),
            "turn_undead": random.choice(["one-foe"] * 3 + ["all-undead"]),
        },
    }


def knotty_fight(random: Random) -> dict:
    """Healers, archers and a caster against a foe they cannot charm, who is often undead."""
    monsters = HOST.bundled().section("monsters").values()
    casters = ["wizard", "advanced-wizard", "priest-guardian"]
    others = ["cleric", "sacred-healer", "archery-captain"] * 2 + ["warrior", "thief", "knight"]
    kinds = [
        random.choice(casters * 2 + others),
        *random.choices(others, k=random.choice([1, 1, 2, 2, 3])),
    ]
    objects = [None] * 8 + ["healing-potion", "healing-potion", "tongue-of-fire", "magic-sword"]
    strong = [one for one in monsters if 3 <= one.fight <= 5]
    foes = random.choices(strong, [4 if "undead" in one.tags else 1 for one in strong])
    foes += random.choices([one for one in monsters if one.fight <= 2], k=random.random() < 0.6)
    return {
        "heroes": [{"class": kind, "item": random.choice(objects)} for kind in kinds],
        "foes": [foe.id for foe in foes],
        "rules": {"charm": random.choice(["works", "not-bosses", "not-bosses"])},
    }


def lessons_of(piece: tuple[str, int]) -> list[Lesson]:
    series, number = piece
    random = Random(f"{series}/{number}")
    draw = knotty_fight if series == "knotty" else random_fight if number % 3 else unusual_fight
    contest = contest_of(draw(random), "best")
    if draw is unusual_fight and random.random() < 0.3:
        ally = Sheet("Ally", "", "Ally", fight=random.randint(0, 3), hp=random.randint(1, 3))
        contest = replace(contest, state=changes.join(contest.state, "ally", ally, []))
    gc.disable()
    gc.collect(0)
    table = Table(contest, choosing=True)
    try:
        table.follow_all(MOST_MOVES)
    except TooLargeError:
        return []
    regrets = regrets_of(table)
    met, first = visits(table, regrets), table.arrays.first
    worst = np.bincount(table.arrays.source, regrets, len(met))
    matters = met * (table.arrays.kind == Kind.CHOICE) * (worst > 0)
    return [
        Lesson(
            table.states[at],
            table.answers[first[at] : first[at + 1]],
            regrets[first[at] : first[at + 1]].tolist(),
            met[at],
        )
        for at in np.argsort(-matters)[:POSITIONS_A_FIGHT]
        if matters[at]
    ]


def regrets_of(table: Table) -> np.ndarray:
    """For each move, by value iteration."""
    moves = table.arrays
    going = np.flatnonzero(moves.kind < Kind.WON)
    starts, chooses = moves.first[going], moves.kind[going] == Kind.CHOICE
    worth = np.zeros(len(moves.kind))
    for at in np.flatnonzero(moves.kind == Kind.WON):
        worth[at] = 1 - FALL * sum(table.contest.fallen(table.states[at]))
    while True:
        then, before = worth[moves.target] * moves.chance * (1 - DELAY), worth.copy()
        best, mean = np.maximum.reduceat(then, starts), np.add.reduceat(then, starts)
        worth[going] = np.where(chooses, best, mean)
        if abs(worth - before).max() < 1e-8:
            return worth[moves.source] - then


def visits(table: Table, regrets: np.ndarray) -> np.ndarray:
    """How often each position is met in one fight."""
    moves, positions = table.arrays, len(table.states)
    chooses = moves.kind[moves.source] == Kind.CHOICE
    chance = np.where(chooses, np.exp(-regrets / STRAY) + 0.003, moves.chance)
    chance /= np.bincount(moves.source, chance, positions)[moves.source]
    met, now = np.zeros(positions), np.bincount([table.start], minlength=positions).astype(float)
    while now.sum() > 1e-4:
        met += now
        now = np.bincount(moves.target, now[moves.source] * chance, positions)
    return met


def fit(lessons: list[Lesson]) -> dict[str, np.ndarray]:
    """A position is drawn the more often, the more it is met."""
    fights, options, regrets = [], [], []
    for lesson in lessons:
        facts, kept = Facts(lesson.scene), np.argsort(lesson.regrets)[:MOST_OPTIONS]
        fights.append(facts.of_the_fight())
        options += [np.float32(facts.of_an_option(lesson.options[place])) for place in kept]
        regrets += [lesson.regrets[place] for place in kept]
    fights, options, regrets = (np.float32(part) for part in (fights, options, regrets))
    counts = np.minimum(MOST_OPTIONS, [len(lesson.options) for lesson in lessons])
    firsts, often = counts.cumsum() - counts, np.cumsum([lesson.met**0.7 for lesson in lessons])
    random = np.random.default_rng(0)

    def loss(weights: dict[str, np.ndarray], _: int) -> float:
        batch = np.searchsorted(often, random.random(BATCH) * often[-1])
        real = np.arange(MOST_OPTIONS) < counts[batch, None]
        rows = (firsts[batch, None] + np.arange(MOST_OPTIONS))[real]
        found = scores(weights, fights[batch.repeat(counts[batch])], options[rows])
        places = (real.cumsum() - 1).reshape(real.shape)
        found, lost = found[places] - 99 * ~real, regrets[rows][places]
        found = found - found[:, :1]
        # The first option is the best. Each other should score less, the more so the worse it is.
        wrong = traced.logaddexp(0, found) * lost * (1 + lost / 0.1 * (lost < 0.1) + (lost >= 0.1))
        return wrong.sum() / BATCH + 1e-6 * sum((part**2).sum() for part in weights.values())

    def start(*shape: int) -> np.ndarray:
        return random.normal(0, shape[0] ** -0.5, shape).astype(np.float32)

    first, second = WIDTHS
    weights = {
        "fight": start(fights.shape[1], first),
        "option": start(options.shape[1], first),
        "first bias": start(first),
        "second": start(first, second),
        "second bias": start(second),
        "score": start(second),
    }
    for size, steps in STAGES:
        weights = adam(grad(loss), weights, num_iters=steps, step_size=size)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lessons", type=Path, required=True)
    parser.add_argument("--fights", type=int, default=2300)
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    gc.disable()
    if not asked.lessons.exists():
        solved = spread(lessons_of, list(product(SERIES, range(asked.fights))), asked.jobs)
        asked.lessons.write_bytes(pickle.dumps([fight for fight in solved if fight]))
    solved = pickle.loads(asked.lessons.read_bytes())
    lessons = [lesson for fight in solved for lesson in fight]
    parts = (
        f'"{name}": {json.dumps(part.astype(float).round(3).tolist(), separators=(",", ":"))}'
        for name, part in fit(lessons).items()
    )
    WEIGHTS.write_text("{\n" + ",\n".join(parts) + "\n}\n")
    print(f"Fitted to {len(lessons):,} positions of {len(solved):,} fights.")


if __name__ == "__main__":
    main()
