"""The one roll of the game, and what goes into it."""

from collections.abc import Sequence
from typing import Final

from quickdelve.engine import Band, Reason, Roll
from quickdelve.games.rocket.rules.effects import Change
from quickdelve.games.rocket.rules.encounter import Encounter
from quickdelve.games.rocket.rules.fighters import Fighter

SUCCESS: Final = "success"
FAILURE: Final = "failure"
D6: Final = (6,)

OPPOSING_FIGHT: Final = "opposing Fight"
IN_MELEE: Final[tuple[Change, ...]] = ("fight", "all-rolls", "ward")

_BANDS: Final = {most: (Band(most, SUCCESS), Band(6, FAILURE)) for most in range(1, 6)}


def number_needed(bonus: int, opposition: int = 0) -> int:
    """The highest d6 face that succeeds. A 1 always does and a 6 never does.

    >>> number_needed(2, 1), number_needed(0, 6), number_needed(4, 0)
    (4, 1, 5)
    """
    return min(5, max(1, 3 + bonus - opposition))


def the_roll(
    purpose: str, reasons: Sequence[Reason], actor: str, target: str = "", using: str = ""
) -> Roll:
    """Opposition is among the reasons, below 0."""
    bands = _BANDS[number_needed(sum([reason.amount for reason in reasons]))]
    return Roll(purpose, D6, bands, 0, 0, actor, target, using, tuple(reasons))


def fight_bonus(fighter: Fighter) -> list[Reason]:
    return [Reason("Fight", fighter.sheet.fight), *fighter.reasons(*IN_MELEE)]


def save_bonus(scene: Encounter, fighter: Fighter) -> list[Reason]:
    return [Reason("Save", fighter.sheet.save), *fighter.reasons(*on_saves(scene))]


def against(difficulty: int) -> list[Reason]:
    return [Reason("difficulty", -difficulty)] if difficulty else []


def on_saves(scene: Encounter) -> tuple[Change, ...]:
    """The changes that bear on a save here."""
    if scene.room and scene.room.scene.kind == "trap":
        return ("save", "all-rolls", "trap-save")
    return ("save", "all-rolls")


def after_rolling(scene: Encounter, id: str, changes: Sequence[Change]) -> Encounter:
    """What lasted for one roll is used up by the first that it bears on."""
    fighter = scene.who(id)
    if not fighter.conditions:
        return scene
    kept = [one for one in fighter.conditions if one.lasts != "roll" or one.change not in changes]
    return scene if len(kept) == len(fighter.conditions) else scene.put(fighter.under(kept))


def after_saving(scene: Encounter, id: str) -> Encounter:
    return after_rolling(scene, id, on_saves(scene))
