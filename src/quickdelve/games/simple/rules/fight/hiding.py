"""Hiding: monsters go for the heroes in view, until the hidden one attacks or has an idea."""

from quickdelve.games.simple.rules.fight import pools
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.pools import FAILURE
from quickdelve.games.simple.rules.fight.state import Position, Task, standing


def hid(play: Play, task: Task, outcome: int | str) -> None:
    play.use_up_boons(task.hero, pools.kinds_of("hide"))
    play.heroes[task.hero] = play.heroes[task.hero]._replace(hidden=outcome != FAILURE)
    play.hero_does("seen" if outcome == FAILURE else "hid", task.hero)


def in_view(fight: Position) -> list[int]:
    """A hidden hero is not attacked while another stands in view."""
    seen = [hero for hero, now in enumerate(fight.heroes) if now.wounds and not now.hidden]
    return seen or standing(fight.heroes)


def come_out(play: Play, hero: int) -> None:
    if play.heroes[hero].hidden:
        play.heroes[hero] = play.heroes[hero]._replace(hidden=False)
