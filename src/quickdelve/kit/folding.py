"""The book tells, and the log counts: a finished fight is its opening, its turn and its end."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from quickdelve.store.records import Entry

DECISIVE: Final = 100
"""The weight of a line that is never folded, such as the one in which the boss falls."""


def folded_lines(entries: Sequence[Entry]) -> set[int]:
    """The numbers of those of one room's entries that its story can do without."""
    told = [entry for entry in entries if entry.blow]
    weights: Counter[int] = Counter()
    for entry in told:
        weights[entry.blow] += entry.weight + 1
    if len(weights) <= 2:
        return set()
    *middle, _ = weights
    decisive = {entry.blow for entry in told if entry.weight >= DECISIVE} & {*middle}
    rest = [blow for blow in middle if blow not in decisive]
    turning = max(reversed(rest), key=weights.__getitem__, default=0)
    folded = {*rest} - {turning} - {entry.blow for entry in told if entry.written}
    return {entry.number for entry in told if entry.blow in folded}
