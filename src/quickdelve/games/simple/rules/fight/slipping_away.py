"""A rogue's slip: out of an attack or a grab, with no roll."""

from quickdelve.engine import Option
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.state import (
    Task,
    slip_of,
)


def slip_chosen(play: Play, task: Task, option: Option) -> None:
    if option.verb == "slip":
        _spend_a_slip(play, task.hero)
        play.hero_does("slipped", task.hero, task.foe)
        play.todo = tuple(due for due in play.todo if due.hero != task.hero)


def slip_free(play: Play, hero: int) -> None:
    _spend_a_slip(play, hero)
    play.free(hero, "slipped-free")


def _spend_a_slip(play: Play, hero: int) -> None:
    if ability := slip_of(play, hero):
        play.spend(ability)
