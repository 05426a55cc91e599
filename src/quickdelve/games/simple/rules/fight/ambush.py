"""Ambush: the hero with the sharpest eyes rolls once to spot hidden monsters."""

from quickdelve.engine import Event, Roll
from quickdelve.games.simple.rules.fight import pools
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.specials import hides_in_water
from quickdelve.games.simple.rules.fight.state import (
    Position,
    Task,
    standing,
)


def lie_in_wait(play: Play, ambush: bool, water: bool) -> None:
    if ambush or (water and hides_in_water.swimmers(play)):
        looks = (Task("spot", hero) for hero in standing(play.heroes))
        spot = max(looks, key=lambda look: pools.chance_of(roll_to_spot(play, look)))
        play.todo = (*(hides_in_water.murk(play, spot.hero) if water else ()), spot)


def roll_to_spot(fight: Position, task: Task) -> Roll:
    return pools.check(fight, task.hero, "perception", pools.TO_SPOT, "", "spot", task.raised)


def spot_rolled(play: Play, task: Task, outcome: int | str) -> None:
    """Unspotted, the monsters take their first-round turns before the heroes."""
    play.use_up_boons(task.hero, pools.kinds_of("spot"))
    play.ambushed = outcome == pools.FAILURE
    play.hero_does("ambushed" if play.ambushed else "spotted", task.hero)
    play.events.append(Event("monsters-appear"))
