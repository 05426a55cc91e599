"""Luck that two versions of one adventure can share, so that few trials tell them apart.

One stream of dice would fall out of step at the first extra roll, and stay so. Here each roll has
a fortune of its own, set by the room, the roll's purpose and how many such rolls the room has seen.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable
from hashlib import blake2b
from itertools import accumulate
from random import Random
from typing import Any

from quickdelve.engine import Roll
from quickdelve.lab.positions import ways_to_roll


class Luck:
    def __init__(self, seed: str) -> None:
        self._seed, self._room = seed, 0
        self._made: Counter[str] = Counter()

    def enter_room(self) -> Random:
        """Whatever happened in the last room, the next one's rolls start level."""
        self._room += 1
        self._made.clear()
        return Random(self._fortune("stock"))

    def outcome(self, roll: Roll) -> Any:
        """At the true odds. The same fortune gives a high total on any dice, or a low one."""
        self._made[roll.purpose] += 1
        fortune = self._fortune(f"{roll.purpose}/{self._made[roll.purpose]}")
        _, outcomes, chances = ways_to_roll(roll.dice, roll.bands, roll.keep, roll.modifier)
        return outcomes[bisect([*accumulate(chances[:-1])], fortune)]

    def pick(self, ids: Iterable[str]) -> str:
        """Any one, evenly. Adding an id changes the pick only if the newcomer is picked."""
        return min(ids, key=self._fortune)

    def _fortune(self, what: str) -> float:
        digest = blake2b(f"{self._seed}/{self._room}/{what}".encode(), digest_size=6).digest()
        return int.from_bytes(digest) / 2**48
