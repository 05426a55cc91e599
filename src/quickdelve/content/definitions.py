"""What packs are made of. Each game subclasses these for its own monsters, spells and scenes.

A field's `description` is its help text in the homebrew form, so write it for a parent.
"""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, StringConstraints


@dataclass(frozen=True)
class Ref:
    """Marks a field as the id of another definition: `Annotated[str, Ref("monsters")]`.

    The pack reader checks that it exists, and the homebrew form offers a picker. The words in
    `also` may stand in its place.
    """

    section: str
    also: tuple[str, ...] = ()


Id: TypeAlias = Annotated[
    str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=80)
]
Name: TypeAlias = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)
]
Prose: TypeAlias = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]
Picture: TypeAlias = Annotated[str, StringConstraints(max_length=100)]
"""An emoji, one of our drawings (`drawn:minotaur`) or a stored upload (`upload:<digest>.png`)."""

Pronoun: TypeAlias = Literal["she", "he", "they", "it"]


class Model(BaseModel):
    """Frozen and hashable, so that it can be copied into game state. Use tuples, never lists."""

    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, defer_build=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Definition(Model):
    """Something that a pack defines under `[[section]]`."""

    section: ClassVar[str]

    id: Id
    name: Name
    picture: Picture = Field("", description="An emoji, or a photo of a drawing.")

    def objection_to(self, other: "Definition") -> str:
        """Why this one cannot refer to the other, if it cannot."""
        return ""

    def __hash__(self) -> int:
        # The lab hashes states by the million, and a definition's fields run deep.
        return hash(self.id)

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.__hash__ = Definition.__hash__  # type: ignore[method-assign]
