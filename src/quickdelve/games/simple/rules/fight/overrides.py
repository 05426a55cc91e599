"""What the GM can do to a fight that is under way."""

from collections.abc import Sequence

from quickdelve.engine import Stepped
from quickdelve.errors import IllegalError
from quickdelve.games.simple.rules.fight import defending, hiding, pools
from quickdelve.games.simple.rules.fight.combatants import NOBODY, Cast, Foe
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.rounds import carry_on
from quickdelve.games.simple.rules.fight.state import (
    KNOCKED_OUT,
    Fight,
    FoeNow,
    HeroNow,
    standing,
)
from quickdelve.games.simple.rules.hero import Hero


def checked(fight: Fight, hero: int, skill: str) -> Fight:
    """After a roll that the GM called for, which is a pool like any other to Help."""
    play = Play(fight)
    play.use_up_boons(hero, pools.kinds_of("check", skill))
    return play.frozen()[0]


def aim(fight: Fight, foe: int, hero: int) -> Stepped[Fight]:
    """Pick a monster's target: for the attack that it is making now, or else for its next."""
    if not fight.foes[foe].wounds or not fight.heroes[hero].wounds:
        raise IllegalError("Only a standing monster can attack a standing hero; pick others.")
    play = Play(fight)
    due = [task for task in fight.todo if task.foe == foe and task.kind in ("target", "defend")]
    sweeps = "sweep" in fight.cast.foes[foe].monster.specials
    half_swept = sweeps and len(due) == 1 and len(hiding.in_view(fight)) > 1
    if due and due[0].kind == "target":
        defending.monster_attacks(play, foe, hero)
    elif due and not half_swept:
        own_dice = [task for task in fight.todo if task.hero == NOBODY]
        raised = tuple(term for term in due[0].raised if term.label != pools.OPPOSED)
        play.todo = (*own_dice, *defending.defenses(play, foe, hero, raised))
    else:
        play.foes[foe] = play.foes[foe]._replace(aim=hero)
    return carry_on(play)


def set_foe_wounds(fight: Fight, foe: int, wounds: int) -> Stepped[Fight]:
    play = Play(fight)
    if wounds:
        lost = fight.cast.foes[foe].monster.wounds - wounds
        swayed = min(lost, play.foes[foe].swayed)
        play.foes[foe] = play.foes[foe]._replace(wounds=wounds, swayed=swayed, won_over=False)
    else:
        play.take_out(foe)
    return carry_on(play)


def recast(fight: Fight, heroes: Sequence[Hero], foes: Sequence[Foe]) -> Stepped[Fight]:
    """Go on with other heroes or monsters. Those who stay keep what has happened to them.

    Heroes have the Wounds on their sheets. Newcomers get a turn this round if their side has not
    finished, and rolls that concern someone who has gone are dropped.
    """
    old = fight.cast
    cast = Cast(tuple(heroes), tuple(foes), old.rules, old.twists)
    hero_at = {old.places[h.id]: at for at, h in enumerate(heroes) if h.id in old.places}
    foe_at = {old.places[f.id]: at for at, f in enumerate(foes) if f.id in old.places}
    new_heroes = [at for at in range(len(heroes)) if at not in hero_at.values()]
    new_foes = [at for at in range(len(foes)) if at not in foe_at.values()]
    hero_at[NOBODY] = foe_at[NOBODY] = NOBODY

    play = Play(fight._replace(cast=cast))
    play.heroes = [_hero_now(fight, hero, foe_at) for hero in heroes]
    play.foes = [_foe_now(fight, foe, hero_at) for foe in foes]
    play.todo = tuple(
        task._replace(hero=hero_at[task.hero], foe=foe_at[task.foe], other=hero_at[task.other])
        for task in fight.todo
        if task.hero in hero_at and task.other in hero_at and task.foe in foe_at
    )
    play.to_act = tuple(hero_at[hero] for hero in fight.to_act if hero in hero_at)
    play.to_act += tuple(new_heroes) if fight.to_act else ()
    play.to_move = (*(foe_at[foe] for foe in fight.to_move if foe in foe_at), *new_foes)
    play.bursting = tuple(foe_at[foe] for foe in fight.bursting if foe in foe_at)
    play.next_target = hero_at.get(fight.next_target, 0)
    play.opener = hero_at.get(fight.opener, 0)
    for place, now in enumerate(play.heroes):
        if not now.wounds:
            play.knock_out(place)
    if all(task.hero == NOBODY and task.kind != "target" for task in play.todo):
        play.todo = ()
    if not standing(play.foes):
        play.outcome = play.outcome or "won"
    return carry_on(play)


def _hero_now(fight: Fight, hero: Hero, foe_at: dict[int, int]) -> HeroNow:
    if not hero.wounds:
        return KNOCKED_OUT
    if hero.id not in fight.cast.places:
        return HeroNow(hero.wounds)
    now = fight.heroes[fight.cast.places[hero.id]]
    return now._replace(wounds=hero.wounds, held_by=foe_at.get(now.held_by, NOBODY))


def _foe_now(fight: Fight, foe: Foe, hero_at: dict[int, int]) -> FoeNow:
    if foe.id not in fight.cast.places:
        return FoeNow(foe.monster.wounds)
    place = fight.cast.places[foe.id]
    now = fight.foes[place]
    if not now.wounds:
        return now
    lost = fight.cast.foes[place].monster.wounds - now.wounds
    wounds = max(1, foe.monster.wounds - lost)
    swayed = min(now.swayed, foe.monster.wounds - wounds)
    return now._replace(wounds=wounds, swayed=swayed, aim=hero_at.get(now.aim, NOBODY))
