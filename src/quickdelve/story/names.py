"""Names for heroes, strangers and companies, and the short forms of names."""

import re
from collections.abc import Collection
from random import Random
from typing import Final

from quickdelve.content.definitions import Pronoun
from quickdelve.story.lorebook import Names, lorebook
from quickdelve.story.narration import Persona

_PRONOUNS: tuple[Pronoun, ...] = ("she", "he")
_TRAILING: Final = re.compile(r" (?:of|at|in|on|from|with|the|who|that) .*")
_TITLES: Final = ("Sir", "Dame", "Lord", "Lady", "Widow", "Saint")
_PART_OF_THE_NAME: Final = ("Mother", "Granny", "Mrs.", "Mr.", "Miss")
_OFFICES: Final = ("Doctor", "General", "Governor", "Warden", "Sergeant", "Surveyor", "Paymaster")
_TOO_BARE: Final = ("man", "woman", "face", "bearer", "dweller", "double", "Mover", "Lode")
_SHORT_ENOUGH: Final = 10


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


def shortened(name: str, proper: bool) -> str:
    """
    >>> [shortened(name, True) for name in ("Dame Isaude", "the Horned Huntsman", "Ulf the Bold")]
    ['Isaude', 'the Huntsman', 'Ulf']
    >>> shortened("Sir Lysander Bright", True)
    'Sir Lysander'
    >>> [shortened(noun, False) for noun in ("thin soldier", "swarm of bats")]
    ['soldier', 'swarm']
    """
    words = _TRAILING.sub("", name).split()
    if not words or words[-1] in _TOO_BARE or (proper and len(name) <= _SHORT_ENOUGH):
        return name
    if proper and words[0] in _PART_OF_THE_NAME:
        return name
    if proper and words[0] in ("Sir", "Dame") and len(words) > 2:
        return " ".join(words[:2])
    if proper and words[0] in _OFFICES:
        return f"the {words[0]}"
    if not proper or words[0].lower() != "the":
        return words[-1]
    return name if set(words) & set(_TITLES) or len(words) < 2 else f"the {words[-1]}"
