"""Nobody wants a room that they have read before."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import TypeVar

Thing = TypeVar("Thing")


class Seen:
    """Marks of what was used, such as `scene/toll-bridge`.

    `here` is this campaign's and `elsewhere` the user's other campaigns', each latest first.
    """

    def __init__(self, here: Iterable[str] = (), elsewhere: Iterable[str] = ()) -> None:
        self.here = list(dict.fromkeys(here))
        self.elsewhere = list(dict.fromkeys(elsewhere))
        self.added: list[str] = []

    def add(self, mark: str) -> None:
        self.here.insert(0, mark)
        self.added.append(mark)

    def freshest(
        self, tiers: Sequence[Sequence[Thing]], mark: Callable[[Thing], str], random: Random
    ) -> Thing:
        """Pick from the first tier with something new to this campaign, and mark it as seen.

        When all is stale, pick from the best tier what was seen longest ago.
        """
        here = set(self.here)
        for tier in tiers:
            if new := [thing for thing in tier if mark(thing) not in here]:
                chosen = _longest_unseen(new, mark, self.elsewhere, random)
                break
        else:
            chosen = _longest_unseen(next(filter(None, tiers)), mark, self.here, random)
        self.add(mark(chosen))
        return chosen


def _longest_unseen(
    things: Sequence[Thing], mark: Callable[[Thing], str], latest_first: list[str], random: Random
) -> Thing:
    ages = {seen: age for age, seen in reversed(list(enumerate(latest_first)))}
    if never := [thing for thing in things if mark(thing) not in ages]:
        return random.choice(never)
    return max(things, key=lambda thing: ages[mark(thing)])
