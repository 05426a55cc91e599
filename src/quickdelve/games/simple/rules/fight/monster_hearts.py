"""Blows and ideas wear down the same hearts. At 0 a monster is out, or won over."""

from quickdelve.games.simple.rules.fight import second_phase
from quickdelve.games.simple.rules.fight.play import Play


def wear_down(play: Play, foe: int, hearts: int, by_idea: bool = False) -> bool:
    """Whether that put it out of the fight."""
    now = play.foes[foe]
    lost = min(hearts, now.wounds)
    play.foes[foe] = now._replace(wounds=now.wounds - lost, swayed=now.swayed + lost * by_idea)
    if lost < now.wounds:
        return False
    if play.cast.foes[foe].monster.second_phase:
        second_phase.begin(play, foe)
        return False
    play.foe_does("won-over" if by_idea else "felled", foe)
    play.take_out(foe, won_over=by_idea)
    return True
