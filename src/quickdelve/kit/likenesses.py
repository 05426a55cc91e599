"""No two heroes of a party look alike."""

from collections.abc import Sequence
from random import Random

from quickdelve.art.looks import look_of, with_fresh_look
from quickdelve.content.definitions import Definition
from quickdelve.content.library import Library
from quickdelve.kit.setup import Recruit


def with_own_looks(
    recruits: Sequence[Recruit],
    classes: type[Definition],
    library: Library,
    party: Sequence[str] = (),
) -> tuple[Recruit, ...]:
    """`party` has the pictures of those whom they join. A chosen look stays, unless it is taken."""
    random = Random("/".join([*(recruit.name for recruit in recruits), *party]))
    dressed, taken = [], list(party)
    chosen = [recruit.picture for recruit in recruits]
    for recruit in recruits:
        calling = library.find(classes, recruit.class_id)
        picture = recruit.picture or (calling.picture if calling else "")
        if not look_of(picture) or picture in taken:
            picture = with_fresh_look(picture, [*taken, *chosen], random)
        taken.append(picture)
        dressed.append(recruit.but(picture=picture))
    return tuple(dressed)
