"""What is in a room: which scenes suit it, and how one is fitted to the party."""

from collections.abc import Sequence
from random import Random

from quickdelve.content.library import Library
from quickdelve.engine import Stock
from quickdelve.games.simple import outlook
from quickdelve.games.simple.adventure.room import Room, Squad, as_written
from quickdelve.games.simple.adventure.state import Adventure, Visit
from quickdelve.games.simple.schema import bundled
from quickdelve.games.simple.schema.effects import Effect
from quickdelve.games.simple.schema.heroes import Treasure
from quickdelve.games.simple.schema.monsters import MOST, Monster
from quickdelve.games.simple.schema.scenes import Scene, Twist, WrittenAdventure

_SHIFT = {"gentle": -1, "fair": 0, "brutal": 1}
_LEVELS_A_POINT = 2
_NEAR_IN_LEVEL = 2
_HOMEBREW_SHARE = 0.5

_MOONLIGHT = Twist(
    name="Moonbeam",
    picture="🌙",
    text="A moonbeam makes every weapon magic.",
    effects=(Effect(change="tag", tags=("magic",)),),
)


def candidates(
    state: Adventure, stock: Stock, library: Library, random: Random
) -> Sequence[Sequence[Scene]]:
    if state.written and (scene := library.find(Scene, state.written.scenes[stock.room])):
        return [[scene]]
    taken = {id for adventure in library.all(WrittenAdventure) for id in adventure.scenes}
    free = [scene for scene in library.all(Scene) if scene.id not in taken]
    placed = [scene for scene in free if scene.finale == (stock.boss and not state.single)]
    met = {visit.room.scene.id for visit in state.visits}
    new = [scene for scene in placed if scene.id not in met]
    kinds = _kinds_wanted(state, stock, random)
    wanted = [scene for scene in new if scene.kind in kinds]
    at_home = [scene for scene in wanted if scene.theme in (None, state.theme)]

    def near(scenes: list[Scene]) -> list[Scene]:
        return [scene for scene in scenes if scene.level <= state.level + _NEAR_IN_LEVEL]

    tiers = [near(at_home), near(wanted), wanted, *(() if state.single else (new, placed))]
    return [tier for tier in tiers if tier] or [free]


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
    room = as_written(scene, library, state.rules, _surprises(state, scene, library, random))
    if not state.written:
        room = _with_homebrew(room, library, random)
    return made_winnable(state, fitted(state, room))


def fitted(state: Adventure, room: Room) -> Room:
    """Numbers rise and fall with the party's level, and with the difficulty that was asked for."""
    suits = state.written.level if state.written else room.scene.level
    by_level, asked = int((state.level - suits) / _LEVELS_A_POINT), _SHIFT[state.difficulty]
    harder = (state.single == "death-trap") * 2 + asked + int(by_level / 2)
    roster = tuple(
        shifted(squad, by_level + asked, by_level, _more_wounds(squad, by_level))
        for squad in room.roster
    )
    return room._replace(roster=roster, harder=harder)


def _more_wounds(squad: Squad, by_level: int) -> int:
    """Talents deal more Wounds, so without these the fights would shrink as heroes grow."""
    return max(0, by_level // 2 if squad.monster.rank == "minion" else by_level)


def shifted(squad: Squad, attack: int, defense: int, wounds: int) -> Squad:
    def within_bounds(number: int) -> int:
        return max(1, min(MOST, number))

    monster = squad.monster
    return squad._replace(
        monster=monster.but(
            attack=within_bounds(monster.attack + attack),
            defense=within_bounds(monster.defense + defense),
            wounds=within_bounds(monster.wounds + wounds),
        ),
        wounds=tuple(within_bounds(number + wounds) for number in squad.wounds),
    )


def made_winnable(state: Adventure, room: Room) -> Room:
    """A prepared fight always leaves the heroes something useful to do."""

    def hopeless() -> bool:
        return outlook.is_hopeless(state.with_visit(Visit(state.dungeon.here, room)).position)

    specials = {special for squad in room.roster for special in squad.monster.specials}
    if "needs-magic" in specials and hopeless():
        room = room._replace(twists=(*room.twists, _MOONLIGHT))
    if "regenerate" in specials and hopeless():
        room = room._replace(roster=tuple(_without(squad, "regenerate") for squad in room.roster))
    return room


def _without(squad: Squad, special: str) -> Squad:
    left = tuple(other for other in squad.monster.specials if other != special)
    return squad._replace(monster=squad.monster.but(specials=left))


def _surprises(
    state: Adventure, scene: Scene, library: Library, random: Random
) -> tuple[Treasure, ...]:
    """Treasure of the party's level that nobody has yet."""
    if not (wanted := sum(result.random_treasure for result in scene.results)):
        return ()
    owned = {item.id for hero in state.party for item in hero.items}
    found = [t for t in library.all(Treasure) if 0 < t.level <= state.level and t.id not in owned]
    return tuple(random.sample(found, min(wanted, len(found))))


def _with_homebrew(room: Room, library: Library, random: Random) -> Room:
    """A family's own monster is in no scene, so it comes along in place of some of the others."""
    own = [monster for monster in library.all(Monster) if not bundled().find(Monster, monster.id)]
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
