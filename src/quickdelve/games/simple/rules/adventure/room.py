"""A scene, furnished: with its monsters, treasure and allies, ready to play without a library."""

from typing import NamedTuple

from quickdelve.content.library import Library
from quickdelve.games.simple.rules.epithets import with_epithet
from quickdelve.games.simple.rules.fight.combatants import Foe
from quickdelve.games.simple.rules.hero import Hero, new_ally
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.schema.heroes import Pet, Treasure
from quickdelve.games.simple.schema.monsters import Epithet, Monster
from quickdelve.games.simple.schema.scenes import Approach, Group, Scene, Twist, for_party
from quickdelve.games.simple.schema.traits import Skill, homebrew_skills


class Squad(NamedTuple):
    """Monsters of one kind. All but `monster` goes by the party's size, so that it can change."""

    monster: Monster
    counts: tuple[int, ...] = (1,)
    wounds: tuple[int, ...] = ()
    epithets: tuple[Epithet, ...] = ()

    def against(self, heroes: int, id: str = "") -> Foe:
        """One of them, as a party of this size meets it."""
        monster, epithet = self.monster, for_party(self.epithets or ("plain",), heroes)
        if self.wounds:
            monster = monster.but(wounds=for_party(self.wounds, heroes))
        return Foe(id, with_epithet(monster, epithet), epithet)


class Spoils(NamedTuple):
    """What one of the scene's results gives. `result` is its place in `Scene.results`."""

    result: int
    treasure: tuple[Treasure, ...] = ()
    ally: Hero | None = None
    pet: Pet | None = None


class Room(NamedTuple):
    """The answer to a Stock.

    `harder` is added to every Difficulty. Open help comes as `twists` for this room, and `gifts`
    and `allies` on entering. `changed` and `dismissed` are the GM's changes to single monsters.
    `skills` are the homebrew ones of the day, if it is known, and `presents` the day's presents.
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
    presents: tuple[Treasure, ...] = ()

    def foes(self, heroes: int) -> tuple[Foe, ...]:
        changed = {foe.id: foe for foe in self.changed}
        foes = []
        for place, squad in enumerate(self.roster, 1):
            one, count = squad.against(heroes), for_party(squad.counts, heroes)
            ids = (f"foe-{place}-{number + 1}" for number in range(count))
            foes += [changed.get(id, one._replace(id=id)) for id in ids if id not in self.dismissed]
        return tuple(foes)

    def difficulty(self, approach: Approach) -> int:
        return max(2, approach.difficulty + self.harder)


def as_written(
    scene: Scene,
    library: Library,
    rules: HouseRules,
    level: int,
    surprises: tuple[Treasure, ...] = (),
) -> Room:
    """The scene as it is at this level. Random treasure is taken from `surprises`, in order."""
    spoils, unused = [], list(surprises)
    for place, result in enumerate(scene.results):
        treasure = [library.get(Treasure, id) for id in result.treasure]
        if result.random_treasure and unused:
            treasure.append(unused.pop(0))
        ally = new_ally(library, rules, result.ally) if result.ally else None
        pet = library.get(Pet, result.pet) if result.pet else None
        if treasure or ally or pet:
            spoils.append(Spoils(place, tuple(treasure), ally, pet))
    roster = tuple(_squad(group, library, level) for group in scene.groups_at(level))
    return Room(scene, roster, tuple(spoils), skills=homebrew_skills(library))


def _squad(group: Group, library: Library, level: int) -> Squad:
    monster = library.get(Monster, group.monster).at_level(level)
    keys = ("attack", "defense", "name", "pronoun", "picture", "soft_spot")
    if changes := {key: value for key in keys if (value := getattr(group, key))}:
        alone = max(group.count) == 1
        monster = monster.but(**changes, proper=alone if group.name else monster.proper)
    return Squad(monster, group.count, group.wounds, group.epithet)
