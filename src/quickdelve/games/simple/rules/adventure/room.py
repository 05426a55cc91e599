"""A scene, furnished: with its monsters, treasure and allies, ready to play without a library."""

from typing import NamedTuple

from quickdelve.content.library import Library
from quickdelve.games.simple.rules.fight.combatants import Foe
from quickdelve.games.simple.rules.hero import Hero, new_ally
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.schema.heroes import Treasure
from quickdelve.games.simple.schema.monsters import Monster
from quickdelve.games.simple.schema.scenes import Approach, Group, Scene, Twist, for_party
from quickdelve.games.simple.schema.traits import Skill, homebrew_skills


class Squad(NamedTuple):
    """Monsters of one kind. `counts` and `wounds` go by the party's size, so that it can change."""

    monster: Monster
    counts: tuple[int, ...] = (1,)
    wounds: tuple[int, ...] = ()


class Spoils(NamedTuple):
    """What one of the scene's results gives. `result` is its place in `Scene.results`."""

    result: int
    treasure: tuple[Treasure, ...] = ()
    ally: Hero | None = None


class Room(NamedTuple):
    """The answer to a Stock.

    To fit it to a party, change the `roster`, add `harder` to every Difficulty, or give help:
    `twists` for this room, and `gifts` and `allies` on entering. `changed` and `dismissed` are
    the GM's changes to single monsters. `skills` are the homebrew ones of the day, if it is known.
    """

    scene: Scene
    roster: tuple[Squad, ...] = ()
    spoils: tuple[Spoils, ...] = ()
    harder: int = 0
    twists: tuple[Twist, ...] = ()
    gifts: tuple[Treasure, ...] = ()
    allies: tuple[Hero, ...] = ()
    changed: tuple[Foe, ...] = ()
    dismissed: tuple[str, ...] = ()
    skills: tuple[Skill, ...] | None = None

    def foes(self, heroes: int) -> tuple[Foe, ...]:
        changed = {foe.id: foe for foe in self.changed}
        foes = []
        for place, (monster, counts, wounds) in enumerate(self.roster, 1):
            if wounds:
                monster = monster.but(wounds=for_party(wounds, heroes))
            ids = (f"foe-{place}-{number + 1}" for number in range(for_party(counts, heroes)))
            foes += [changed.get(id, Foe(id, monster)) for id in ids if id not in self.dismissed]
        return tuple(foes)

    def difficulty(self, approach: Approach) -> int:
        return max(2, approach.difficulty + self.harder)


def as_written(
    scene: Scene, library: Library, rules: HouseRules, surprises: tuple[Treasure, ...] = ()
) -> Room:
    """The scene with its own numbers. Random treasure is taken from `surprises`, in order."""
    spoils, unused = [], list(surprises)
    for place, result in enumerate(scene.results):
        treasure = [library.get(Treasure, id) for id in result.treasure]
        if result.random_treasure and unused:
            treasure.append(unused.pop(0))
        ally = new_ally(library, rules, result.ally) if result.ally else None
        if treasure or ally:
            spoils.append(Spoils(place, tuple(treasure), ally))
    roster = tuple(_squad(group, library) for group in scene.monsters)
    return Room(scene, roster, tuple(spoils), skills=homebrew_skills(library))


def _squad(group: Group, library: Library) -> Squad:
    monster = library.get(Monster, group.monster)
    keys = ("attack", "defense", "name", "pronoun", "picture")
    if changes := {key: value for key in keys if (value := getattr(group, key))}:
        alone = max(group.count) == 1
        monster = monster.but(**changes, proper=alone if group.name else monster.proper)
    return Squad(monster, group.count, group.wounds)
