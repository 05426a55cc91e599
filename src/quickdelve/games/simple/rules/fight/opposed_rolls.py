"""With `monster_rolls = opposed`, a monster rolls its own dice for its Attack and Defense."""

from quickdelve.engine import GM, Reason, Roll
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.pools import OPPOSED
from quickdelve.games.simple.rules.fight.state import Task


def opposed_pool(purpose: str, foe_id: str, number: int) -> Roll:
    """The two dice whose average is the static number, or the nearest pair and the difference."""
    pair = max(5, min(13, number))
    dice = ((pair - 1) // 2 * 2, pair // 2 * 2)
    return Roll(purpose, dice, modifier=number - pair, actor=GM, using=foe_id)


def opposed_rolled(play: Play, task: Task, outcome: int | str) -> None:
    """The pool's total stands in for the static number, in the hero's roll that follows."""
    monster = play.cast.foes[task.foe].monster
    static = monster.attack if task.kind == "opposed-attack" else monster.defense
    todo = list(play.todo)
    place = next(p for p, due in enumerate(todo) if due.kind in ("attack", "defend"))
    term = Reason(OPPOSED, int(outcome) - static)
    todo[place] = todo[place]._replace(raised=(*todo[place].raised, term))
    play.todo = tuple(todo)
