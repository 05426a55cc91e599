"""Names for heroes, strangers and companies."""

from collections.abc import Collection
from random import Random

from quickdelve.content.definitions import Pronoun
from quickdelve.story.lorebook import Names, lorebook
from quickdelve.story.narration import Persona

_PRONOUNS: tuple[Pronoun, ...] = ("she", "he")


def hero_name(random: Random, taken: Collection[str] = ()) -> Persona:
    """A given name, with an initial of its own while there are any: parties read better so."""
    pronoun = random.choice(_PRONOUNS)
    names = _listed(pronoun)
    initials = {name[:1] for name in taken}
    unlike = [name for name in names if name[0] not in initials]
    unused = [name for name in names if name not in taken]
    return Persona(random.choice(unlike or unused or names), pronoun=pronoun)


def full_name(random: Random, taken: Collection[str] = ()) -> Persona:
    given = hero_name(random, taken)
    return given._replace(name=f"{given.name} {random.choice(_listed('family'))}")


def company_name(random: Random) -> str:
    return random.choice(_listed("company"))


def place_name(random: Random) -> str:
    return random.choice(_listed("place"))


def _listed(id: str) -> tuple[str, ...]:
    return lorebook().get(Names, id).names
