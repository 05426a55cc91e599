from typing import NamedTuple

from quickdelve.dungeon import rooms
from quickdelve.engine import ROUND_BEGINS, Band, Choice, Ended, Event, Option, Roll, Stock

from .definitions import Calling, Monster, Scene


class Mouse(NamedTuple):
    name: str
    calling: Calling
    hiding: bool = False


class Room(NamedTuple):
    scene: Scene
    monster: Monster


class Outing(NamedTuple):
    mice: tuple[Mouse, ...]
    dungeon: rooms.Dungeon
    die: int
    room: Room | None = None
    squeaker: int | None = None
    won: bool = False


def prompt(state):
    brave = [str(place) for place, mouse in enumerate(state.mice) if not mouse.hiding]
    if state.won or not brave:
        return Ended("won" if state.won else "lost")
    if not state.room:
        return Stock(state.dungeon.here, state.dungeon.here == state.dungeon.boss)
    if state.squeaker is None:
        return Choice("action", tuple(Option("squeak", place) for place in brave))
    bands = Band(state.room.monster.scare - 1, "hides"), Band(99, "shooed")
    nerve = state.mice[state.squeaker].calling.nerve
    return Roll("squeak", (state.die,), bands, modifier=nerve, actor=str(state.squeaker))


def step(state, answer):
    if isinstance(answer, Room):
        return state._replace(room=answer), (Event("scene"),)
    if isinstance(answer, Option):
        return state._replace(squeaker=int(answer.actor)), (Event(ROUND_BEGINS),)
    events, mice = (Event(answer, str(state.squeaker)),), list(state.mice)
    if answer == "hides":
        mice[state.squeaker] = mice[state.squeaker]._replace(hiding=True)
        return state._replace(mice=tuple(mice), squeaker=None), events
    if state.dungeon.here == state.dungeon.boss:
        return state._replace(won=True, squeaker=None), events
    dungeon, _ = rooms.enter(state.dungeon, state.dungeon.here + 1)
    return state._replace(dungeon=dungeon, room=None, squeaker=None), events


def amend(state, edit):
    return state._replace(mice=tuple(mouse._replace(hiding=False) for mouse in state.mice)), ()
