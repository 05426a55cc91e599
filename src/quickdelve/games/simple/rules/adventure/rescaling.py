"""When a child joins or leaves in the middle of a fight, it grows or shrinks to fit."""

from quickdelve.games.simple.rules.adventure.room import Room
from quickdelve.games.simple.rules.fight.combatants import Foe
from quickdelve.games.simple.rules.fight.state import Fight, standing


def foes_now(fight: Fight, room: Room, heroes: int) -> tuple[Foe, ...]:
    """Only fresh monsters go or shrink, so that nothing done is lost and leaving wins nothing."""
    foes = {foe.id: foe for foe in room.foes(heroes)}
    present = [at for at, foe in enumerate(fight.cast.foes) if foe.id not in room.dismissed]
    for place in present:
        was = fight.cast.foes[place]
        grows = not was.phase and foes.get(was.id, was).monster.wounds > was.monster.wounds
        if not _is_fresh(fight, place) and not (grows and fight.foes[place].wounds):
            foes[was.id] = was
    up = [fight.cast.foes[place] for place in standing(fight.foes) if place in present]
    if up and not any(foe.id in foes for foe in up):
        foes[up[0].id] = up[0]
    return tuple(sorted(foes.values(), key=lambda foe: [*map(int, foe.id.split("-")[1:])]))


def _is_fresh(fight: Fight, place: int) -> bool:
    foe = fight.cast.foes[place]
    return not foe.phase and fight.foes[place].wounds == foe.monster.wounds
