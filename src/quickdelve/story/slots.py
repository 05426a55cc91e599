"""Filling the slots of a whole piece of writing at once."""

from collections.abc import Mapping
from typing import Any, TypeAlias, TypeVar, cast

from quickdelve.content.definitions import Model
from quickdelve.story.narration import Persona, fill

Roles: TypeAlias = Mapping[str, Persona | str]
Written = TypeVar("Written", bound=Model)

# These stand inside other sentences, so they keep a small "the".
_IN_A_SENTENCE = ("stake", "opponent", "name")
_LONGEST = {"name": 80, "label": 80}


def filled(written: Written, roles: Roles) -> Written:
    """With these roles in all of its words. Slots for other roles are left for later."""
    return cast("Written", _filled(written, roles, ""))


def _filled(part: Any, roles: Roles, field: str) -> Any:
    if isinstance(part, Model):
        return part.but(**{key: _filled(value, roles, key) for key, value in part})
    if isinstance(part, tuple):
        return tuple(_filled(item, roles, field) for item in part)
    if not isinstance(part, str) or "{" not in part:
        return part
    words = fill(f"- {part}", roles)[2:] if field in _IN_A_SENTENCE else fill(part, roles)
    # A long name must not take a save past what its fields allow.
    return words[: _LONGEST.get(field, 2000)]
