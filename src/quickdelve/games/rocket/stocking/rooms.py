"""Which scenes suit a room, and how one is made ready."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Final

from quickdelve.content.library import Library
from quickdelve.content.storytelling import BaseAdventure
from quickdelve.engine import Stock
from quickdelve.errors import NotFoundError
from quickdelve.games.rocket.rules.definitions import Monster
from quickdelve.games.rocket.rules.fighters import monster_sheet
from quickdelve.games.rocket.rules.room import Room, as_written, bare_fight, bare_trap
from quickdelve.games.rocket.rules.scenes import Scene, Someone
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.rules.traps import SINGLE_TRAPS
from quickdelve.games.rocket.schema import bundled
from quickdelve.games.rocket.stocking.danger import as_asked
from quickdelve.games.rocket.stocking.levels import suited_levels

_GUEST_CHANCE: Final = 0.6


def candidates(
    state: Adventure, stock: Stock, library: Library, random: Random
) -> Sequence[Sequence[Scene]]:
    """The theme counts most, then the dungeon's level, then variety and the five-room shape."""
    if state.written and (scene := library.find(Scene, state.written.scenes[stock.room])):
        return [[scene]]
    kinds = _kinds(state, stock)
    role = _role(state, stock, random)
    behind = state.room(state.came_from) if state.came_from is not None else None
    # Fights are the heart of the game, so two may follow each other, but never three.
    fights = sum(room.scene.is_fight for room in state.rooms[-2:])
    stale = behind.scene.kind if behind and (not behind.scene.is_fight or fights == 2) else ""
    met = {room.scene.id for room in state.rooms}
    plain = state.single or state.now.book.rules.scenes == "blank"
    tiers: dict[tuple[int, ...], list[Scene]] = {}
    for scene, mismatched in _on_offer(library, kinds, state.level):
        if scene.recalls and plain:
            continue
        if scene.recalls == "captive" and not state.captives:
            continue
        foreign = scene.theme is not None and scene.theme != state.theme
        misplaced = (scene.role == "guardian") != (role == "guardian")
        varied = (misplaced, scene.kind == stale, scene.role != role)
        rank = (scene.id in met, foreign, mismatched, *varied)
        tiers.setdefault(rank, []).append(scene)
    if not tiers:
        raise NotFoundError(f"No pack has a {kinds[0]} scene; add one, or restore the game's own.")
    return [tiers[rank] for rank in sorted(tiers)]


@lru_cache(maxsize=64)
def _on_offer(library: Library, kinds: tuple[str, ...], level: int) -> list[tuple[Scene, bool]]:
    """The scenes of these kinds, each with whether it is meant for another level."""
    scenes = (scene for scene in _free_scenes(library) if scene.kind in kinds)
    found = ((scene, level not in suited_levels(scene, library, level)) for scene in scenes)
    # The rule of thumb only ranks, so that every homebrew scene turns up in the end.
    return [(one, amiss) for one, amiss in found if one.recalls or not (amiss and one.levels)]


def _free_scenes(library: Library) -> list[Scene]:
    """A scene that was written for an adventure or a quest is kept for it."""
    taken = {id for adventure in library.all(BaseAdventure) for id in adventure.scenes}
    taken -= bundled().section(Scene.section).keys()
    return [scene for scene in library.all(Scene) if scene.id not in taken and not scene.reserved]


def _kinds(state: Adventure, stock: Stock) -> tuple[str, ...]:
    if state.single:
        return ("trap",) if state.single in SINGLE_TRAPS else ("fight",)
    if stock.boss:
        return ("boss",)
    blank = state.now.book.rules.scenes == "blank"
    return ("fight", "trap") if blank else ("fight", "trap", "story")


def _role(state: Adventure, stock: Stock, random: Random) -> str:
    """Guardian, puzzle, setback, climax, reward. A short dungeon has only some of them."""
    if stock.boss and not state.single:
        return "climax"
    if not state.rooms:
        return "guardian"
    if state.boss_beaten:
        return "reward"
    met = {room.scene.role for room in state.rooms}
    between = ["puzzle", "setback", "reward"]
    return random.choice([role for role in between if role not in met] or between)


def furnish(state: Adventure, scene: Scene, library: Library, random: Random) -> Room:
    blank = state.now.book.rules.scenes == "blank" and not state.written
    room = (
        _only_its_danger(scene, library, state.level)
        if blank
        else as_written(scene, library, state.level)
    )
    if state.single in SINGLE_TRAPS:
        return room._replace(difficulty=SINGLE_TRAPS[state.single])
    return _with_a_guest(state, as_asked(state, room, library, random), library, random)


def _with_a_guest(state: Adventure, room: Room, library: Library, random: Random) -> Room:
    """A homebrew monster that no scene names wanders in, at most once in a dungeon."""
    own = bundled().section(Monster.section)
    guests = [
        monster for monster in library.all(Monster) if not (monster.id in own or monster.named)
    ]
    if not guests or not room.foes or state.written:
        return room
    scenes = library.all(Scene)
    placed = {one.monster for scene in scenes for one in (*scene.foes, scene.leader) if one}
    placed |= {foe.kind for other in state.rooms for foe in other.foes}
    strongest = max(foe.fight for foe in room.foes)
    guests = [one for one in guests if one.id not in placed and one.fight <= strongest + 2]
    if not guests or random.random() > _GUEST_CHANCE:
        return room
    guest = monster_sheet(Someone(monster=random.choice(guests).id), library)
    # It takes the place of one of a crowd, since the scene's words speak of every kind in it.
    stay = room.foes[:-1] if room.foes[-1] in room.foes[:-1] else room.foes
    return room._replace(foes=(*stay, guest))


def _only_its_danger(scene: Scene, library: Library, level: int) -> Room:
    if not scene.is_fight:
        return bare_trap(scene.difficulty, "A Trap")
    unnamed = [one.but(name="", called="", pronoun=None, picture="") for one in scene.foes]
    leader = scene.leader and scene.leader.but(name="", called="", pronoun=None, picture="")
    foes = as_written(scene.but(foes=tuple(unnamed), leader=leader), library, level).foes
    room = bare_fight(foes, "The Boss" if scene.kind == "boss" else "A Fight")
    return room._replace(scene=room.scene.but(levels=suited_levels(scene, library, level)))
