"""What the lab page offers to sweep."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from quickdelve.app.homebrew.fields import Control
from quickdelve.app.lab.bench import bench
from quickdelve.app.lab.scenarios import BASES, Scenario

_AROUND: Final = 2


class Dial(NamedTuple):
    """Something worth sweeping, and the values to try unless others are asked for."""

    path: str
    label: str
    values: str


def dials(versions: Sequence[Scenario]) -> list[Dial]:
    """What every version has, named as in the first."""
    each = [{dial.path: dial for dial in _dials(version)} for version in versions]
    return [dial for path, dial in each[0].items() if all(path in other for other in each)]


def _dials(scenario: Scenario) -> list[Dial]:
    made, found = bench(scenario), []
    for side in reversed(BASES):
        cards = made.sides[side]
        found.append(Dial(f"{side}.count", f"Number of {side}", f"1..{min(6, len(cards) + 2)}"))
        named = [(f"All {side}", "*", cards[0])] if len(cards) > 1 else []
        named += [
            (f"{at + 1}. {card.fighter.name}", str(at), card) for at, card in enumerate(cards)
        ]
        found += [
            Dial(f"{side}.{place}.{part.name.split('.')[-1]}", f"{name}: {part.label}", values)
            for name, place, card in named
            for part in card.form.parts
            if part is not card.base and (values := _worth_trying(part))
        ]
    return [*found, *(Dial(rule.name, rule.label, _worth_trying(rule)) for rule in made.rules)]


def _worth_trying(control: Control) -> str:
    if control.widget == "number":
        low = max(int(control.value or 0) - _AROUND, control.low or 0)
        return f"{low}..{min(low + 2 * _AROUND, control.high or low + 2 * _AROUND)}"
    if control.widget == "flag":
        return "no,yes"
    return ",".join(pick.value for pick in control.picks) if control.widget == "select" else ""
