"""What a party has to show for its adventures: monsters met, friends made and stickers."""

from collections.abc import Iterable
from typing import NamedTuple

from quickdelve.games.simple.schema.monsters import Monster


class Face(NamedTuple):
    """`id` is its monster's, or empty for a friend who is no monster."""

    id: str
    name: str
    picture: str
    proper: bool = True

    @classmethod
    def of(cls, monster: Monster) -> "Face":
        return cls(monster.id, monster.name, monster.picture, monster.proper)


class Sticker(NamedTuple):
    """For one adventure, however it ended."""

    name: str
    picture: str
    level: int
    won: bool


class Album(NamedTuple):
    """Everything is in the order in which it first came."""

    met: tuple[Face, ...] = ()
    friends: tuple[Face, ...] = ()
    stickers: tuple[Sticker, ...] = ()

    def having_met(self, faces: Iterable[Face]) -> "Album":
        return self._replace(met=_with_new(self.met, faces))

    def with_friends(self, faces: Iterable[Face]) -> "Album":
        """A child knows a friend by the picture, so one who was met as a monster keeps it."""
        met = {face.name: face.picture for face in self.met}
        known = (face._replace(picture=met.get(face.name, face.picture)) for face in faces)
        return self._replace(friends=_with_new(self.friends, known))


def _with_new(known: tuple[Face, ...], faces: Iterable[Face]) -> tuple[Face, ...]:
    by_name = {face.name: face for face in known}
    for face in faces:
        by_name.setdefault(face.name, face)
    return tuple(by_name.values())
