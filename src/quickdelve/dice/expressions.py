"""What dice notation stands for, and how it is rolled."""

import operator
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Final, Literal, NamedTuple, TypeAlias

MOST_EXPLOSIONS: Final = 20
OPERATIONS: Final[dict[str, Callable[[int, int], int]]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


class Dice(NamedTuple):
    """The highest or `lowest` few of some dice, added up.

    A die that shows the face `again` is rolled again: `once`, or until it shows another.
    """

    sides: tuple[int, ...]
    keep: int
    lowest: bool = False
    twist: Literal["", "fudge", "explode", "reroll", "once"] = ""
    again: int = 0


class Arithmetic(NamedTuple):
    left: "Part"
    sign: str
    right: "Part"


Part: TypeAlias = int | Dice | Arithmetic


class Die(NamedTuple):
    sides: int
    face: int
    kept: bool


class Rolled(NamedTuple):
    total: int
    dice: tuple[Die, ...]


class Expression(NamedTuple):
    text: str
    whole: Part

    @property
    def sides(self) -> tuple[int, ...]:
        """The dice to pick up first."""
        return tuple(sides for dice in dice_of(self.whole) for sides in dice.sides)

    def roll(self, random: Random) -> Rolled:
        return self._thrown(lambda sides: random.randint(1, sides))

    def read(self, faces: Sequence[int]) -> Rolled:
        """What these faces come to, in the order that they fell.

        >>> from quickdelve.dice.notation import parse
        >>> parse("{d8,d6,d4}kh2+1").read([2, 6, 4]).total
        11
        """
        waiting = iter(faces)
        return self._thrown(lambda _: next(waiting))

    def _thrown(self, face_of: Callable[[int], int]) -> Rolled:
        fallen: list[Die] = []

        def total(part: Part) -> int:
            if isinstance(part, int):
                return part
            if isinstance(part, Arithmetic):
                return OPERATIONS[part.sign](total(part.left), total(part.right))
            dice = _throw(part, face_of)
            fallen.extend(dice)
            return sum(die.face for die in dice if die.kept)

        return Rolled(total(self.whole), tuple(fallen))


def dice_of(part: Part) -> Iterator[Dice]:
    if isinstance(part, Dice):
        yield part
    elif isinstance(part, Arithmetic):
        yield from dice_of(part.left)
        yield from dice_of(part.right)


def _throw(dice: Dice, face_of: Callable[[int], int]) -> list[Die]:
    fallen = [die for sides in dice.sides for die in _one_die(dice, sides, face_of)]
    counted = [place for place, die in enumerate(fallen) if die.kept]
    counted.sort(key=lambda place: fallen[place].face, reverse=not dice.lowest)
    dropped = set(counted[dice.keep :] if dice.keep < len(dice.sides) else ())
    return [die._replace(kept=False) if at in dropped else die for at, die in enumerate(fallen)]


def _one_die(dice: Dice, sides: int, face_of: Callable[[int], int]) -> Iterator[Die]:
    face, further = face_of(sides), 0
    while dice.twist == "explode" and face == sides and further < MOST_EXPLOSIONS:
        yield Die(sides, face, True)
        face, further = face_of(sides), further + 1
    while face == dice.again and not (dice.twist == "once" and further):
        yield Die(sides, face, False)
        face, further = face_of(sides), further + 1
    yield Die(sides, face - 2 if dice.twist == "fudge" else face, True)
