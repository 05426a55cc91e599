"""The one vocabulary that spells, abilities, objects and a scene's twists are written in."""

import re
from difflib import get_close_matches
from typing import Annotated, Any, Final, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from quickdelve.content.definitions import Model

KNOWN_TAGS: Final = ("boss", "undead")


def _as_tag(word: Any) -> Any:
    """Any word may be a tag, so a slip in one that the rules know would pass without a sign."""
    tag = word.strip().lower() if isinstance(word, str) else word
    if tag not in KNOWN_TAGS and (close := get_close_matches(str(tag), KNOWN_TAGS, 1, 0.8)):
        raise ValueError(f"the rules know no tag `{word}`; did you mean `{close[0]}`?")
    return tag


def _as_words(given: Any) -> Any:
    if not isinstance(given, list | tuple) or not all(isinstance(one, str) for one in given):
        return given
    return re.findall(r"[^\s,;]+", " ".join(given))


Tag: TypeAlias = Annotated[str, BeforeValidator(_as_tag)]
Tags: TypeAlias = Annotated[tuple[Tag, ...], BeforeValidator(_as_words)]
Target: TypeAlias = Literal[
    "self",
    "one-hero",
    "all-heroes",
    "random-hero",
    "one-foe",
    "all-foes",
    "random-foe",
    "leader",
    "anyone",
    "everyone",
]
Change: TypeAlias = Literal[
    "hp",
    "max-hp",
    "fight",
    "save",
    "trap-save",
    "all-rolls",
    "mp",
    "pool",
    "charm",
    "cure",
    "rout",
    "ward",
    "unward",
    "spell-proof",
    "magic",
    "find-secrets",
    "lose-object",
    "flee",
    "clear",
    "difficulty",
    "object",
    "ally",
    "summon",
]
Lasts: TypeAlias = Literal["roll", "scene", "adventure"]

COUNTED: Final = frozenset(
    {"hp", "max-hp", "fight", "save", "trap-save", "all-rolls", "mp", "pool", "difficulty"}
)
"""Changes that need an amount."""
LASTING: Final = frozenset(
    {"max-hp", "fight", "save", "trap-save", "all-rolls"}
    | {"ward", "spell-proof", "magic", "find-secrets"}
)
"""Changes that stay on someone, and so can also be always on."""
ON_THE_ROOM: Final = frozenset({"flee", "clear", "difficulty", "object", "ally", "summon"})
"""Changes that have no target."""
AT_FOES: Final = frozenset({"one-foe", "all-foes", "random-foe", "leader"})


class Effect(Model):
    """Who is touched, whether they can save, what changes and for how long."""

    change: Change = Field(description="What changes.")
    amount: int = Field(default=0, ge=-20, le=20, description="By how much. A loss is below 0.")
    target: Target = Field(default="self", description="Who is touched.")
    only: Tag = Field(default="", description="Touches only foes with this tag, such as undead.")
    save: bool = Field(
        default=False, description="Each target rolls Save, and a success avoids it."
    )
    lasts: Lasts = Field(
        default="scene", description="For the next roll, the scene or the adventure."
    )
    condition: Annotated[str, StringConstraints(max_length=80)] = Field(
        default="", description="A name for what stays on the target. Cure lifts a harmful one."
    )

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if self.change in COUNTED and not self.amount:
            raise ValueError(f"a change of `{self.change}` needs an `amount`, such as 1 or -1")
        if self.change in ON_THE_ROOM and (self.target != "self" or self.save):
            raise ValueError(f"`{self.change}` changes the room, so leave out `target` and `save`")
        if self.change == "rout" and self.target not in AT_FOES:
            raise ValueError("only foes can be routed, so give a `target` such as `all-foes`")
        return self

    @property
    def harmful(self) -> bool:
        """Whether its target would rather avoid it."""
        return self.amount < 0 or self.change in ("charm", "rout", "unward", "lose-object")
