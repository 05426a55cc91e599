"""What is in a room: which scenes suit it, and how one is made ready."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from quickdelve.content.library import Library
from quickdelve.engine import Stock
from quickdelve.games.simple.rules import presents
from quickdelve.games.simple.rules.adventure.room import Room, Squad, as_written
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.schema import bundled
from quickdelve.games.simple.schema.heroes import Treasure
from quickdelve.games.simple.schema.monsters import Monster
from quickdelve.games.simple.schema.scenes import Scene, WrittenAdventure
from quickdelve.games.simple.stocking.difficulty import as_hard_as_asked
from quickdelve.games.simple.stocking.old_friends import with_an_old_friend

_HOMEBREW_SHARE = 0.5


def candidates(
    state: Adventure, stock: Stock, library: Library, random: Random
) -> Sequence[Sequence[Scene]]:
    if state.written and (scene := library.find(Scene, state.written.scenes[stock.room])):
        return [[scene]]
    free = _free_scenes(library, state.level, bool(state.pet))
    finale = stock.boss and not state.single
    placed = [scene for scene in free if scene.finale == finale]
    met = {visit.room.scene.id for visit in state.visits}
    new = [scene for scene in placed if scene.id not in met]
    kinds = _kinds_wanted(state, stock, random)
    wanted = [scene for scene in new if scene.kind in kinds]
    at_home = [scene for scene in wanted if scene.theme in (None, state.theme)]
    tiers = [at_home, wanted, *(() if state.single else (new, placed))]
    return [tier for tier in tiers if tier] or [free]


@lru_cache(maxsize=32)
def _free_scenes(library: Library, level: int, has_a_pet: bool) -> tuple[Scene, ...]:
    taken = {id for adventure in library.all(WrittenAdventure) for id in adventure.scenes}
    free = [scene for scene in library.all(Scene) if scene.id not in taken and not scene.reserved]
    if has_a_pet:
        free = [scene for scene in free if not any(result.pet for result in scene.results)]
    return tuple(scene for scene in free if level in scene.levels)


def _kinds_wanted(state: Adventure, stock: Stock, random: Random) -> tuple[str, ...]:
    """Fights and other things mostly take turns."""
    if state.single:
        return ("fight",) if state.single == "fight" else ("hazard",)
    if stock.boss:
        return ("fight", "challenge")
    fought_last = bool(state.visits and state.visits[-1].room.roster)
    if random.random() < (0.25 if fought_last else 0.75):
        return ("fight",)
    return ("challenge", "hazard", "discovery")


def furnish(state: Adventure, scene: Scene, library: Library, random: Random) -> Room:
    """Its monsters depend on the level, the difficulty and the number of heroes, and no more."""
    surprises = _surprises(state, scene, library, Random(random.random()))
    room = as_written(scene, library, state.rules, state.level, surprises)
    treasure = library.all(Treasure)
    owed = {item for hero in state.players for item in presents.owed(hero, treasure)}
    room = room._replace(presents=tuple(item for item in treasure if item in owed))
    room = as_hard_as_asked(state, room, library)
    if not state.written:
        room = _with_homebrew(room, library, random)
    return with_an_old_friend(state, room, random)


def _surprises(
    state: Adventure, scene: Scene, library: Library, random: Random
) -> tuple[Treasure, ...]:
    if not (wanted := sum(result.random_treasure for result in scene.results)):
        return ()
    owned = {item.id for hero in state.party for item in hero.items}
    pile = [t for t in library.all(Treasure) if 0 < t.level <= state.level and not t.present]
    random.shuffle(pile)  # Before any is passed over, so that owning one changes no other find.
    return tuple([item for item in pile if item.id not in owned and not item.retired][:wanted])


def _with_homebrew(room: Room, library: Library, random: Random) -> Room:
    """A family's own monster is in no scene, so it comes along in place of some of the others."""
    ours = bundled().section(Monster.section)
    own = [monster for monster in library.all(Monster) if monster.id not in ours]
    if not own or not room.roster or random.random() > _HOMEBREW_SHARE:
        return room
    cast = {group.monster for scene in library.all(Scene) for group in scene.monsters}
    crowd = max(room.roster, key=lambda squad: max(squad.counts))
    each = crowd.monster.wounds
    fitting = [m for m in own if m.id not in cast and m.wounds <= (max(crowd.counts) + 1) * each]
    if not fitting:
        return room
    guest = random.choice(fitting)
    fewer = tuple(min(n, max(1, n - round(guest.wounds / each))) for n in crowd.counts)
    roster = (squad._replace(counts=fewer) if squad is crowd else squad for squad in room.roster)
    return room._replace(roster=(*roster, Squad(guest)))
