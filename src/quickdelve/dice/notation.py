"""Dice notation: `2d6+1`, `4d6kh3`, `{d8,d6,d4}kh2`, `d%`, `d66`."""

import re
from random import Random
from typing import NamedTuple, NoReturn

from quickdelve.errors import MalformedError

LONGEST = 200
MOST_DICE = 1000
MOST_SIDES = 1_000_000

_DICE = re.compile(r"([0-9]*)d([0-9]+|%)")
_POOL = re.compile(r"\{([^{}()]*)\}|\(([^{}()]*)\)")
_KEEP = re.compile(r"(kh|kl|dh|dl|k)([0-9]*)")
_TIMES = re.compile(r"\*([0-9]+)")
_NUMBER = re.compile(r"[0-9]+")
_SIGN = re.compile(r"[+-]")
_TYPESET = str.maketrans("−–—×x", "---**")
_DIGIT_DICE = {66: (10, 1), 666: (100, 10, 1)}


class Term(NamedTuple):
    """The highest or `lowest` few of some dice, added up and multiplied by `times`."""

    dice: tuple[int, ...]
    keep: int
    lowest: bool = False
    times: int = 1


class Die(NamedTuple):
    sides: int
    face: int
    kept: bool


class Rolled(NamedTuple):
    total: int
    dice: tuple[Die, ...]


class Expression(NamedTuple):
    text: str
    terms: tuple[Term, ...]
    modifier: int

    @property
    def sides(self) -> tuple[int, ...]:
        """The dice to pick up, in the order that `read` takes their faces."""
        return tuple(sides for term in self.terms for sides in term.dice)

    def roll(self, random: Random) -> Rolled:
        return self.read([random.randint(1, sides) for sides in self.sides])

    def read(self, faces: list[int]) -> Rolled:
        """What these faces come to, whoever rolled them.

        >>> parse("{d8,d6,d4}kh2+1").read([2, 6, 4]).total
        11
        """
        if len(faces) != len(self.sides):
            raise MalformedError(f"`{self.text}` takes {len(self.sides)} dice, not {len(faces)}.")
        for sides, face in zip(self.sides, faces, strict=True):
            if not 1 <= face <= sides:
                raise MalformedError(f"A d{sides} shows 1 to {sides}, not {face}.")
        total = self.modifier
        dice: list[Die] = []
        for term in self.terms:
            own = faces[len(dice) : len(dice) + len(term.dice)]
            best_first = sorted(range(len(own)), key=own.__getitem__, reverse=not term.lowest)
            kept = set(best_first[: term.keep])
            total += term.times * sum(own[place] for place in kept)
            dice += [Die(term.dice[place], face, place in kept) for place, face in enumerate(own)]
        return Rolled(total, tuple(dice))


def parse(text: str) -> Expression:
    """Read an expression, whatever its letter case and spacing.

    >>> parse("4D6 dl 1").terms
    (Term(dice=(6, 6, 6, 6), keep=3, lowest=False, times=1),)
    """
    if len(text) > LONGEST:
        raise MalformedError(f"A dice expression has at most {LONGEST} characters. Shorten it.")
    return _Parser(text).expression()


class _Parser:
    def __init__(self, typed: str) -> None:
        self.typed = typed.strip()
        self.text = "".join(typed.lower().translate(_TYPESET).split())
        self.rest = self.text

    def refuse(self, reason: str) -> NoReturn:
        raise MalformedError(
            f"Cannot read the dice `{self.typed}`: {reason}. Try 2d6+1, 4d6kh3 or {{d8,d6,d4}}kh2."
        )

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.rest):
            self.rest = self.rest[found.end() :]
        return found

    def expression(self) -> Expression:
        if re.search(r"[0-9]\s+[0-9]", self.typed):
            self.refuse("two numbers need a + or a - between them")
        terms: list[Term] = []
        modifier = 0
        sign = self.take(_SIGN)
        while True:
            times = -1 if sign and sign[0] == "-" else 1
            if found := self.terms():
                times *= self.multiplier()
                terms += [term._replace(times=term.times * times) for term in found]
            elif number := self.take(_NUMBER):
                modifier += times * int(number[0]) * self.multiplier()
            else:
                self.refuse(f"`{self.rest}` is not a die" if self.rest else "a die is missing")
            if not self.rest:
                break
            if not (sign := self.take(_SIGN)):
                self.refuse(f"`{self.rest}` cannot follow `{self.text[: -len(self.rest)]}`")
        self.limit(sum(len(term.dice) for term in terms))
        return Expression(self.text, tuple(terms), modifier)

    def terms(self) -> list[Term]:
        if pool := self.take(_POOL):
            parts = re.split("[,+]", pool[1] or pool[2] or "")
            dice = tuple(sides for part in parts for sides in self.pooled(part))
        elif found := self.take(_DICE):
            dice = self.dice(found)
            if dice[0] in _DIGIT_DICE:
                return [Term((6,), 1, times=worth) for worth in _DIGIT_DICE[dice[0]]] * len(dice)
        else:
            return []
        return [self.kept(dice)]

    def pooled(self, part: str) -> tuple[int, ...]:
        found = _DICE.fullmatch(part)
        if not found or (dice := self.dice(found))[0] in _DIGIT_DICE:
            self.refuse(f"a pool holds plain dice, not `{part}`" if part else "a die is missing")
        return dice

    def dice(self, found: re.Match[str]) -> tuple[int, ...]:
        count, sides = int(found[1] or 1), 100 if found[2] == "%" else int(found[2])
        self.limit(count)
        if count == 0:
            self.refuse("roll at least one die")
        if not 1 <= sides <= MOST_SIDES:
            self.refuse(f"a die has 1 to {MOST_SIDES:,} sides")
        return (sides,) * count

    def kept(self, dice: tuple[int, ...]) -> Term:
        if not (found := self.take(_KEEP)):
            return Term(dice, len(dice))
        count = int(found[2] or 1)
        keep = len(dice) - count if found[1][0] == "d" else count
        if not 1 <= keep <= len(dice):
            self.refuse(f"`{found[0]}` must keep from 1 to {len(dice)} of its dice")
        return Term(dice, keep, lowest=found[1] in ("kl", "dh"))

    def multiplier(self) -> int:
        found = self.take(_TIMES)
        if found and not 1 <= int(found[1]) <= MOST_SIDES:
            self.refuse(f"multiply by 1 to {MOST_SIDES:,}")
        return int(found[1]) if found else 1

    def limit(self, count: int) -> None:
        if count > MOST_DICE:
            self.refuse(f"an expression has at most {MOST_DICE:,} dice")
