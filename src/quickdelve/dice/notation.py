"""Reading dice notation: `2d6+1`, `4d6kh3`, `{d8,d6,d4}kh2`, `(d6+2)*10`, `d6!`, `d%`, `d66`."""

import re
from typing import NoReturn

from quickdelve.dice.expressions import Arithmetic, Dice, Expression, Part
from quickdelve.errors import MalformedError

LONGEST = 200
MOST_DICE = 1000
MOST_SIDES = 1_000_000

_DICE = re.compile(r"([0-9]*)d([0-9]+|%|f)")
# In braces a + pools dice, as on Roll20. In round brackets it adds them.
_POOL = re.compile(r"\{([^{}()]*)\}|\(([^{}()]*,[^{}()]*)\)")
_KEEP = re.compile(r"(kh|kl|dh|dl|k|d(?=[0-9]))([0-9]*)")
_EXPLODE = re.compile(r"!(?![!p<>=0-9])")
_REROLL = re.compile(r"r(o?)=?([0-9]+)")
_NUMBER = re.compile(r"[0-9]+")
_ADD, _MULTIPLY = re.compile(r"[+-]"), re.compile(r"[*/]")
_OPEN, _CLOSE = re.compile(r"\("), re.compile(r"\)")
_TYPESET = str.maketrans("−–—×x÷", "---**/")
_DIGIT_DICE = {66: (10, 1), 666: (100, 10, 1)}
_UNSUPPORTED = {
    r"!!": "compounding dice",
    r"!p": "penetrating dice",
    r"![<>=0-9]": "exploding on a chosen face",
    r"r[ro]?[<>]|rr": "rerolling a range of faces",
    r"[<>=≤≥]|c[sf]|f[<>=0-9]": "counting successes",
    r"floor|ceil|round|abs|(min|max)\(": "a function",
    r"mi|ma": "a least or most for each die",
    r"s[ad]?$": "sorting",
    r"u(?![a-z])": "unique dice",
    r"[@$]": "a variable",
    r"[\[#]": "a label",
    r"\.[0-9]": "a decimal number",
    r"\^|%": "a power or a remainder",
}


def parse(text: str) -> Expression:
    """Read an expression, whatever its letter case and spacing.

    >>> parse("4D6 dl 1").whole.keep
    3
    """
    if len(text) > LONGEST:
        raise MalformedError(f"A dice expression has at most {LONGEST} characters. Shorten it.")
    return _Parser(text).expression()


class _Parser:
    def __init__(self, typed: str) -> None:
        self.typed = typed.strip()
        self.text = "".join(typed.lower().replace("max", "ma").translate(_TYPESET).split())
        self.rest = self.text

    def refuse(self, reason: str) -> NoReturn:
        raise MalformedError(
            f"Cannot read the dice `{self.typed}`: {reason}. Try 2d6+1, 4d6kh3 or {{d8,d6,d4}}kh2."
        )

    def stuck(self, reason: str) -> NoReturn:
        known = (name for start, name in _UNSUPPORTED.items() if re.match(start, self.rest))
        name = next(known, "")
        self.refuse(f"`{self.rest}` is {name}, which is not supported" if name else reason)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.rest):
            self.rest = self.rest[found.end() :]
        return found

    def expression(self) -> Expression:
        if re.search(r"[0-9]\s+[0-9]", self.typed):
            self.refuse("two numbers need a + or a - between them")
        expression = Expression(self.text, self.sum())
        if self.rest:
            self.stuck(f"`{self.rest}` cannot follow `{self.text[: -len(self.rest)]}`")
        self.limit(len(expression.sides))
        return expression

    def sum(self) -> Part:
        part = self.product()
        while sign := self.take(_ADD):
            part = Arithmetic(part, sign[0], self.product())
        return part

    def product(self) -> Part:
        part = self.single()
        while sign := self.take(_MULTIPLY):
            by = self.single()
            if sign[0] == "/" and not isinstance(by, int):
                self.refuse("dividing by anything but a number is not supported")
            if isinstance(by, int) and not 1 <= by <= MOST_SIDES:
                self.refuse(f"multiply or divide by 1 to {MOST_SIDES:,}")
            part = Arithmetic(part, sign[0], by)
        return part

    def single(self) -> Part:
        if sign := self.take(_ADD):
            return Arithmetic(0, sign[0], self.single())
        if pool := self.take(_POOL):
            parts = re.split("[,+]", pool[1]) if pool[1] is not None else pool[2].split(",")
            sides = tuple(sides for part in parts for sides in self.pooled(part))
            return self.kept(Dice(sides, len(sides)))
        if self.take(_OPEN):
            return self.bracketed()
        if found := self.take(_DICE):
            return self.dice(found)
        if not (number := self.take(_NUMBER)):
            self.stuck(f"`{self.rest}` is not a die" if self.rest else "a die is missing")
        return int(number[0])

    def bracketed(self) -> Part:
        part = self.sum()
        if not self.take(_CLOSE):
            self.stuck("a bracket is left open")
        if isinstance(part, Dice) and part.keep == len(part.sides):
            return self.kept(part)
        if (keep := self.take(_KEEP)) and (keep[1][0] == "d" or keep[2] not in ("", "1")):
            self.refuse(f"a sum is one number; for `{keep[0]}`, put commas between the dice")
        return part

    def pooled(self, part: str) -> tuple[int, ...]:
        found = _DICE.fullmatch(part)
        if not found or found[2] == "f" or (sides := self.sides(found))[0] in _DIGIT_DICE:
            self.refuse(f"a pool holds plain dice, not `{part}`" if part else "a die is missing")
        return sides

    def sides(self, found: re.Match[str]) -> tuple[int, ...]:
        count = int(found[1] or 1)
        sides = {"%": 100, "00": 100, "f": 3}.get(found[2]) or int(found[2])
        self.limit(count)
        if count == 0:
            self.refuse("roll at least one die")
        if not 1 <= sides <= MOST_SIDES:
            self.refuse(f"a die has 1 to {MOST_SIDES:,} sides")
        return (sides,) * count

    def dice(self, found: re.Match[str]) -> Part:
        sides = self.sides(found)
        if sides[0] in _DIGIT_DICE:
            worths = _DIGIT_DICE[sides[0]] * len(sides)
            return _added([Arithmetic(Dice((6,), 1), "*", worth) for worth in worths])
        dice = Dice(sides, len(sides))
        if found[2] == "f":
            dice = dice._replace(twist="fudge")
        elif self.take(_EXPLODE):
            dice = dice._replace(twist="explode")
        elif reroll := self.take(_REROLL):
            dice = dice._replace(twist="once" if reroll[1] else "reroll", again=int(reroll[2]))
            if not 1 <= dice.again <= sides[0]:
                self.refuse(f"a d{sides[0]} has no {dice.again} to reroll")
        if dice.twist and sides[0] == 1:
            self.refuse("a d1 would be rolled for ever")
        return self.kept(dice)

    def kept(self, dice: Dice) -> Dice:
        if not (found := self.take(_KEEP)):
            return dice
        if dice.twist == "explode":
            self.refuse("keeping some of a roll's exploding dice is not supported")
        count, rolled = int(found[2] or 1), len(dice.sides)
        keep = rolled - count if found[1][0] == "d" else count
        if not 1 <= keep <= rolled:
            self.refuse(f"`{found[0]}` must keep from 1 to {rolled} of its dice")
        return dice._replace(keep=keep, lowest=found[1] in ("kl", "dh"))

    def limit(self, count: int) -> None:
        if count > MOST_DICE:
            self.refuse(f"an expression has at most {MOST_DICE:,} dice")


def _added(parts: list[Part]) -> Part:
    """In halves, so that `300d666` is no deeper than Python can follow."""
    half = len(parts) // 2
    return Arithmetic(_added(parts[:half]), "+", _added(parts[half:])) if half else parts[0]
