"""What the world holds, and how what happened comes back."""

from collections.abc import Sequence
from random import Random
from typing import Any

from quickdelve.content.definitions import Model, Name, Picture, Prose
from quickdelve.content.storytelling import BaseScene, Memory, MemoryKind
from quickdelve.story.freshness import Seen
from quickdelve.story.lorebook import City, LoreKind, lorebook
from quickdelve.story.narration import Persona, fill

# How often a room that the quest has no claim on brings someone back.
_CHANCE_MEETING = 0.25

_FILED_UNDER: dict[MemoryKind, LoreKind] = {
    "foe": "thread",
    "captive": "thread",
    "debt": "thread",
    "quest": "thread",
    "friend": "person",
    "fallen": "person",
}


class Lore(Model):
    """One thing in the world. With a `returns`, later adventures may bring it back as that."""

    kind: LoreKind
    name: Name
    text: Prose = ""
    picture: Picture = ""
    returns: MemoryKind | None = None

    @classmethod
    def of(cls, memory: Memory) -> "Lore":
        return cls(
            kind=_FILED_UNDER[memory.kind],
            name=memory.name,
            text=memory.text,
            picture=memory.picture,
            returns=memory.kind,
        )

    @property
    def mark(self) -> str:
        return f"lore/{self.returns}/{self.name}"

    @property
    def reminder(self) -> str:
        """Who they are, for a reader who meets them again chapters later."""
        if not self.text or self.returns not in ("friend", "foe", "debt"):
            return ""
        named = self.name.casefold() in self.text.casefold()
        return self.text if named else f"The heroes remember {self.name}. {self.text}"


def found_world(random: Random, seen: Seen) -> list[Lore]:
    """A main city and its surroundings."""
    city = seen.freshest([lorebook().all(City)], lambda city: f"city/{city.id}", random)
    around = [Lore(**place.model_dump()) for place in city.surroundings]
    return [Lore(kind="city", name=city.name, text=city.text, picture=city.picture), *around]


def pick_scene(
    tiers: Sequence[Sequence[BaseScene]],
    owed: Lore | None,
    world: Sequence[Lore],
    seen: Seen,
    random: Random,
) -> BaseScene:
    """A scene not seen before, which may bring back someone from `world` by name.

    `owed` is whoever the premise promised and no room has shown yet. They come first.
    """
    recalling = [scene for tier in tiers for scene in tier if scene.recalls]
    returning = [owed] if owed else []
    if world and random.random() < _CHANCE_MEETING:
        returning += random.sample(world, len(world))
    for lore in returning:
        fitting = [scene for scene in recalling if scene.recalls == lore.returns]
        if fresh := [scene for scene in fitting if scene_mark(scene) not in seen.here]:
            return bringing_back(lore, fresh, seen, random)
    plain = [[scene for scene in tier if not scene.recalls] for tier in tiers]
    return seen.freshest(plain, scene_mark, random)


def bringing_back(lore: Lore, scenes: Sequence[BaseScene], seen: Seen, random: Random) -> BaseScene:
    """The freshest of these scenes, with the name in it."""
    seen.add(lore.mark)
    scene = seen.freshest([scenes], scene_mark, random)
    named = _named(scene.model_dump(by_alias=True), lore)
    return type(scene).model_validate(named | {"recalled": lore.name})


def scene_mark(scene: BaseScene) -> str:
    return f"scene/{scene.id}"


def _named(part: Any, lore: Lore, field: str = "") -> Any:
    if isinstance(part, dict):
        named = {key: _named(value, lore, key) for key, value in part.items()}
        if part.get("name") == "{name}" and "picture" in part and lore.picture:
            named["picture"] = lore.picture  # They come back with the face that they had.
        return named
    if isinstance(part, tuple | list):
        return [_named(value, lore, field) for value in part]
    if not isinstance(part, str) or "{name" not in part:
        return part
    if part == "{name}":
        return lore.name  # It will stand inside sentences, so it keeps its small "the".
    filled = fill(part, {"name": Persona(lore.name, pronoun="they")})
    return filled[:80] if field in ("name", "label") else filled
