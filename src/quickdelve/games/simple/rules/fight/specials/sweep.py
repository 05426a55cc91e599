"""Sweep: one attack goes for heroes who stand side by side, and each of them defends."""

from quickdelve.games.simple.rules.fight.hiding import in_view
from quickdelve.games.simple.rules.fight.play import Play


def swept(play: Play, foe: int, target: int) -> list[int]:
    """Its target and the next down the line-up or, if none follows, the nearest before."""
    monster = play.cast.foes[foe].monster
    if "sweep" not in monster.specials:
        return [target]
    others = in_view(play)
    beside = [h for h in others if h > target] + [h for h in reversed(others) if h < target]
    if beside:
        play.foe_does("sweeps", foe)
    return [target, *beside][: monster.numbers.sweep_heroes]
