"""What the company carries from one adventure into the next, besides its gear."""

from collections.abc import Iterable
from typing import NamedTuple

from quickdelve.content.definitions import Pronoun
from quickdelve.content.storytelling import Memory
from quickdelve.games.rocket.rules.fighters import Sheet
from quickdelve.games.rocket.rules.room import Room
from quickdelve.games.rocket.rules.scenes import Scene


class Fall(NamedTuple):
    """Where a hero last went down, and to whom. `by` is empty if it was the room's doing."""

    hero: str
    room: str
    by: str = ""
    proper: bool = False


class Bygone(NamedTuple):
    """A memory, with what a later scene needs to tell of it rightly.

    `role` and `undead` are a foe's. `slayer` and `mourner` are names that go with a dead hero.
    """

    memory: Memory
    pronoun: Pronoun = "they"
    role: str = ""
    undead: bool = False
    slayer: str = ""
    mourner: str = ""


def recalled(past: Iterable[Bygone], scene: Scene) -> Bygone | None:
    """Whom a scene brings back."""
    wanted = (scene.recalls, scene.recalled)
    return next((one for one in past if (one.memory.kind, one.memory.name) == wanted), None)


def as_remembered(room: Room, past: Iterable[Bygone]) -> Room:
    """Whoever comes back has the scene's numbers, but is still the creature that they were."""
    bygone = recalled(past, room.scene)
    if bygone is None:
        return room

    def known(sheet: Sheet) -> Sheet:
        if sheet.name != bygone.memory.name:
            return sheet
        tags = (*(tag for tag in sheet.tags if tag != "undead"), *["undead"] * bygone.undead)
        return sheet._replace(pronoun=bygone.pronoun, role=bygone.role or sheet.role, tags=tags)

    features = tuple(one._replace(ally=one.ally and known(one.ally)) for one in room.features)
    return room._replace(foes=tuple(map(known, room.foes)), features=features)
