"""Work in progress: which rule gives each task its roll, and which says what comes of it."""

from collections.abc import Callable
from typing import Any, Final

from quickdelve.engine import (
    AGAIN,
    Roll,
)
from quickdelve.games.rocket.rules import (
    called_rolls,
    magic,
    melee,
    rounds,
    saves,
    stunts,
    traps,
    twists,
)
from quickdelve.games.rocket.rules.encounter import Encounter, Log, Task


def _no_roll(scene: Encounter, task: Task) -> None:
    return None


_RULES: Final[
    dict[
        str,
        tuple[
            Callable[[Encounter, Task], Roll | None],
            Callable[[Encounter, Task, Any, Log], Encounter],
        ],
    ]
] = {
    "melee": (melee.fight_roll, melee.strike),
    "magic": (magic.points_roll, magic.gain_points),
    "foe-casts": (saves.target_roll, magic.foe_casts),
    "effect": (saves.target_roll, saves.find_targets),
    "touch": (saves.save_roll, saves.save_or_suffer),
    "way": (traps.save_roll, traps.pass_or_spring),
    "dare": (stunts.stunt_roll, stunts.pay_off),
    "call": (called_rolls.roll_for, called_rolls.report),
    "twist": (_no_roll, twists.go_off),
    "round-begins": (_no_roll, rounds.begin),
    "round-ends": (_no_roll, rounds.end),
}


def roll_for(scene: Encounter, task: Task) -> Roll | None:
    """None when the task needs no dice, or no longer applies."""
    return _RULES[task.kind][0](scene, task)


def finish(scene: Encounter, outcome: Any, log: Log) -> Encounter:
    """Do the first task. `outcome` is that of its roll, or None if it had none."""
    if outcome == AGAIN:
        return scene
    task = scene.pending[0]
    return _RULES[task.kind][1](scene.doing(scene.pending[1:]), task, outcome, log)
