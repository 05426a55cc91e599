"""The book tells, and the log counts: a finished fight is its opening, its turn and its end."""

from collections import defaultdict
from collections.abc import Sequence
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
    # A reader who has seen a hero fall, perhaps to an ambush, must see them get up.
    someone_is_down = True
    for blow in middle:
        if someone_is_down and RISE in weights[blow]:
            kept.add(blow)
        else:
            someone_is_down = blow in kept and FALL in weights[blow]
    return {entry.number for entry in told if entry.blow not in kept}
