"""A boss whose first hearts are gone changes in plain sight, and fights on with new ones."""

from quickdelve.engine import Event
from quickdelve.games.simple.rules.fight.combatants import Cast, Foe
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.schema.monsters import MOST


def changed(foe: Foe) -> Foe:
    """The monster as it is in its second phase."""
    monster, phase = foe.monster, foe.monster.second_phase
    assert phase
    monster = monster.but(
        picture=phase.picture or monster.picture,
        attack=max(1, min(MOST, monster.attack + phase.attack)),
        defense=max(1, min(MOST, monster.defense + phase.defense)),
        wounds=phase.wounds or monster.wounds,
        specials=tuple(dict.fromkeys((*monster.specials, *phase.specials))),
        soft_spot=phase.soft_spot or monster.soft_spot,
        second_phase=None,
    )
    return foe._replace(monster=monster, phase=phase.name)


def hearts_to_come(foe: Foe) -> int:
    phase = foe.monster.second_phase
    return (phase.wounds or foe.monster.wounds) if phase else 0


def begin(play: Play, foe: int) -> None:
    """No blow carries over, every idea is new to it again, and it takes an extra turn at once."""
    cast = play.cast
    was, phase = cast.foes[foe], cast.foes[foe].monster.second_phase
    assert phase
    if foe not in cast.later_casts:
        foes = (*cast.foes[:foe], changed(was), *cast.foes[foe + 1 :])
        cast.later_casts[foe] = Cast(cast.heroes, foes, cast.rules, cast.twists)
    play.cast = cast.later_casts[foe]
    play.foes[foe] = play.foes[foe]._replace(wounds=hearts_to_come(was), swayed=0, heard=())
    play.bursting = (*play.bursting, foe)
    play.events.append(Event("second-phase", was.id, amount=hearts_to_come(was), text=phase.text))
