"""Wild attack: a die is added to its Attack, rolled once for each turn on which it attacks."""

from quickdelve.engine import Reason
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.state import (
    Task,
)


def wild_attack_rolled(play: Play, task: Task, outcome: int | str) -> None:
    play.foe_does("wild-attack", task.foe, amount=int(outcome))
    play.raise_attack(Reason("wild-attack", int(outcome)))
