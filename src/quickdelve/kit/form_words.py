"""What makes a game's generated forms friendly. A field or word left out still works, plainly."""

from collections.abc import Mapping
from typing import NamedTuple


class Shelf(NamedTuple):
    title: str
    noun: str
    picture: str


class FormWords(NamedTuple):
    """A game keeps its own in `words/forms.py`, as FORM_WORDS."""

    shelves: Mapping[str, Shelf] = {}
    """For the sections that only this game has."""
    common: Mapping[str, tuple[str, ...]] = {}
    """Besides the required ones, the fields that are not folded away, by section or model."""
    labels: Mapping[str, str] = {}
    """By field."""
    meanings: Mapping[str, tuple[str, str]] = {}
    """A picture and a meaning for each word that is ticked, such as a monster's special."""
    glosses: Mapping[str, Mapping[str, str]] = {}
    """What the terser words in a list mean, by the field that offers them."""
    goes_with: Mapping[str, Mapping[str, str]] = {}
    """For an effect's change, the other answers that it usually needs. Picking it fills them in."""
    at_a_glance: tuple[str, ...] = ()
    """The numbers that the lab shows under the name of a hero or foe."""
    marks: tuple[str, ...] = ()
    """The fields whose words it shows after them."""
