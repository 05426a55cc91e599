"""Regenerate: on its turn a monster mends what blows did. A change of heart stays."""

from quickdelve.games.simple.rules.fight.play import Play


def regenerate(play: Play, foe: int) -> None:
    monster, now = play.cast.foes[foe].monster, play.foes[foe]
    if regained := min(monster.numbers.regeneration, monster.wounds - now.wounds - now.swayed):
        play.foes[foe] = now._replace(wounds=now.wounds + regained)
        play.foe_does("regenerated", foe, amount=regained)
