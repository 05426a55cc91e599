"""The book tells, and the log counts: a finished fight is its opening, its turn and its end."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Final

from quickdelve.store.records import Entry

DECISIVE: Final = 100
"""The weight of a line that is never folded, such as the one in which the boss falls."""
FALL: Final = 7
RISE: Final = 1
"""The weights of a hero's going down and getting up. No other line may have them."""


def folded_lines(entries: Sequence[Entry]) -> set[int]:
    """The numbers of those of one room's entries that its story can do without."""
    told = [entry for entry in entries if entry.blow]
    weights = defaultdict(list)
    for entry in told:
        weights[entry.blow].append(entry.weight)
    if len(weights) <= 2:
        return set()
    *middle, last = weights
    kept = {last, *(blow for blow in middle if DECISIVE in weights[blow])}
    rest = [blow for blow in reversed(middle) if blow not in kept]
    kept.add(max(rest, key=lambda blow: sum(weights[blow]), default=last))
    kept |= {entry.blow for entry in told if entry.written}
    for blows, lasting in _times_down(weights):
        if lasting or blows & kept:
            kept |= blows
    return {entry.number for entry in told if entry.blow not in kept}


def _times_down(weights: Mapping[int, Sequence[int]]) -> Iterator[tuple[set[int], bool]]:
    """The falls and rises from when a hero goes down until all are up, to be told all or none.

    They are `lasting` if they reach outside the fight: a hero who came in down, or is left so.
    """
    blows: set[int] = set()
    down, any_fell = 0, False
    for blow, of_its_lines in weights.items():
        for weight, _ in groupby(of_its_lines):
            if weight == FALL:
                down, any_fell = down + 1, True
                blows.add(blow)
            elif weight == RISE:
                down = max(0, down - 1)
                blows.add(blow)
        if blows and not down:
            yield blows, not any_fell
            blows = set()
    yield blows, True
