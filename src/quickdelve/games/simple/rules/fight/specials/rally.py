"""Rally: in place of its attack, a monster adds a die to an ally's next Attack."""

from quickdelve.engine import Event, Reason
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.state import (
    Task,
)
from quickdelve.games.simple.schema.traits import sides


def rally(play: Play, foe: int) -> bool:
    """The first other standing monster that lacks the bonus gets it."""
    foes = play.cast.foes
    for ally, now in enumerate(play.foes):
        if ally != foe and now.wounds and not now.rallied:
            die = sides(foes[foe].monster.numbers.rally_die)
            play.foes[ally] = now._replace(rallied=die)
            play.events.append(Event("rallied", foes[foe].id, foes[ally].id, amount=die))
            return True
    return False


def rally_rolled(play: Play, task: Task, outcome: int | str) -> None:
    play.foes[task.foe] = play.foes[task.foe]._replace(rallied=0)
    play.raise_attack(Reason("rallied", int(outcome)))
