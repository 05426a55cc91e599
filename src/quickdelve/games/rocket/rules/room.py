"""A scene made ready to play, with copies of all that it needs from the packs."""

from typing import NamedTuple

from quickdelve.content.library import Library
from quickdelve.games.rocket.rules.definitions import Object
from quickdelve.games.rocket.rules.fighters import Sheet, monster_sheet
from quickdelve.games.rocket.rules.scenes import Scene, Twist


class Feature(NamedTuple):
    """A twist as it stands in a room, with what it can bring in."""

    twist: Twist
    object: Object | None = None
    ally: Sheet | None = None
    foes: tuple[Sheet, ...] = ()
    spent: bool = False


class Room(NamedTuple):
    """The rules read foes, difficulty and twists from here, where they can be changed.

    `gifts` and `helpers` are met at the door. `rolled` are the casters who have had this room's
    magic points, and `tried` the heroes who have tried its trap. A story room may be for the one
    hero whom it `calls`.
    """

    scene: Scene
    foes: tuple[Sheet, ...] = ()
    difficulty: int = 0
    features: tuple[Feature, ...] = ()
    treasure: Object | None = None
    cache: Object | None = None
    gifts: tuple[Object, ...] = ()
    helpers: tuple[Sheet, ...] = ()
    number: int = 0
    seen: bool = False
    cleared: bool = False
    searched: bool = False
    rolled: tuple[str, ...] = ()
    tried: tuple[str, ...] = ()
    calls: str = ""

    def feature(self, using: str) -> Feature | None:
        """The feature that an option, task or event names in its `using`, if it names one."""
        kind, _, place = using.partition("/")
        known = kind == "twist" and int(place) < len(self.features)
        return self.features[int(place)] if known else None

    def live(self, *triggers: str) -> list[tuple[str, Feature]]:
        """Unspent features with one of these triggers, each under the name that `using` gives."""
        return [
            (f"twist/{place}", feature)
            for place, feature in enumerate(self.features)
            if not feature.spent and feature.twist.trigger in triggers
        ]

    def spending(self, using: str) -> "Room":
        features = tuple(
            feature._replace(spent=True) if using == f"twist/{place}" else feature
            for place, feature in enumerate(self.features)
        )
        return self._replace(features=features)

    @property
    def dead_magic(self) -> bool:
        return any(feature.twist.mechanic == "dead-magic" for feature in self.features)


def as_written(scene: Scene, library: Library, level: int = 1) -> Room:
    """The room just as its scene has it."""

    def object_of(id: str | None) -> Object | None:
        return library.get(Object, id) if id else None

    foes = [monster_sheet(foe, library, level) for foe in scene.foes]
    if scene.leader:
        leader = monster_sheet(scene.leader, library, level)._replace(leader=True)
        foes.insert(0, as_boss(leader) if scene.kind == "boss" else leader)
    features = tuple(
        Feature(
            twist,
            object_of(twist.object),
            monster_sheet(twist.ally, library, level) if twist.ally else None,
            tuple(monster_sheet(foe, library, level) for foe in twist.foes),
        )
        for twist in scene.twists
    )
    cache = object_of(scene.secret.object) if scene.secret else None
    return Room(scene, tuple(foes), scene.difficulty, features, object_of(scene.treasure), cache)


def bare_fight(foes: tuple[Sheet, ...], name: str = "A Fight", text: str = "") -> Room:
    """A room that holds nothing but its foes."""
    written = {"picture": "⚔️", "foes": [foes[0].kind or "foe"]}
    return Room(Scene.model_validate(written | {"id": "bare", "name": name, "text": text}), foes)


def bare_trap(difficulty: int, name: str = "", text: str = "") -> Room:
    name = name or ("A Death Trap" if difficulty > 0 else "A Trap")
    written = {"id": "bare", "name": name, "text": text, "picture": "🪤", "kind": "trap"}
    return Room(Scene.model_validate(written), difficulty=difficulty)


def as_boss(sheet: Sheet) -> Sheet:
    """Whoever leads a boss room is tagged `boss`."""
    return sheet if "boss" in sheet.tags else sheet._replace(tags=(*sheet.tags, "boss"))
