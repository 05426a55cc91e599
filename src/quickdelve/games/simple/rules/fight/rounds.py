"""A fight as `prompt` and `step`. Every hero takes an action, then every monster its turn."""

from collections.abc import Callable
from typing import Any

from quickdelve.engine import GM, ROUND_BEGINS, Choice, Ended, Event, Option, Roll, Stepped
from quickdelve.engine.rolls import pick_one
from quickdelve.games.simple.rules.fight import (
    attacking,
    defending,
    hero_turn,
    hiding,
    ideas,
    monster_turn,
    opposed_rolls,
    pools,
    powers,
    slipping_away,
    targeting,
    using_a_power,
)
from quickdelve.games.simple.rules.fight.ambush import lie_in_wait, roll_to_spot, spot_rolled
from quickdelve.games.simple.rules.fight.combatants import Cast
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.specials import (
    daze,
    grab,
    hides_in_water,
    rally,
    wild_attack,
)
from quickdelve.games.simple.rules.fight.state import (
    Fight,
    Position,
    Task,
    boons_on,
    muster,
    standing,
)
from quickdelve.games.simple.schema.soft_spots import IDEA_SKILLS
from quickdelve.games.simple.schema.traits import sides

_NEW_ROUND = Event(ROUND_BEGINS)


def begin(
    cast: Cast, ambush: bool = False, water: bool = False, opener: str = ""
) -> Stepped[Fight]:
    play = Play(muster(cast))
    play.opener = cast.places.get(opener, 0)
    _begin_round(play)
    play.first_round = cast.minds_first_round
    _set_off_for_all(play, "fight-starts")
    _set_off_for_all(play, "round-starts")
    if not play.outcome:
        lie_in_wait(play, ambush, water)
    return carry_on(play)


def prompt(fight: Fight) -> Choice | Roll | Ended:
    if fight.todo:
        task = fight.todo[0]
        if task.kind == "slip":
            me, foe = fight.cast.heroes[task.hero].id, fight.cast.foes[task.foe].id
            return Choice(
                "defense", (Option("defend", me, "", foe), Option("slip", me, "", foe)), me
            )
        return roll_for(fight, task)
    if fight.outcome:
        return Ended(fight.outcome)
    return hero_turn.choice(fight)


def step(fight: Fight, answer: Any) -> Stepped[Fight]:
    play = Play(fight)
    if fight.todo:
        task, play.todo = fight.todo[0], fight.todo[1:]
        _ANSWERED[task.kind](play, task, answer)
    else:
        hero_turn.act(play, answer)
    return carry_on(play)


def carry_on(play: Play) -> Stepped[Fight]:
    """Play on until someone has to roll or choose."""
    while not play.outcome and not play.todo:
        if play.bursting:
            foe, play.bursting = play.bursting[0], play.bursting[1:]
            monster_turn.take_turn(play, foe)
        elif play.to_act and not play.ambushed:
            if hero_turn.can_act(play, play.to_act[0]):
                break
            play.to_act = play.to_act[1:]
        elif play.to_move:
            foe, play.to_move = play.to_move[0], play.to_move[1:]
            monster_turn.take_turn(play, foe)
        elif play.ambushed:
            play.ambushed = False
        else:
            _begin_round(play)
            _set_off_for_all(play, "round-starts")
    return play.frozen()


def roll_for(fight: Position, task: Task) -> Roll:
    cast, hero = fight.cast, task.hero
    match task.kind:
        case "attack" | "defend":
            return _attack_or_defense(fight, task)
        case "talk" | "trick" | "befriend":
            return ideas.roll_for(fight, task)
        case "escape":
            return pools.escape(fight, hero, task.other)
        case "hide":
            return pools.check(fight, hero, "stealth", pools.TO_HIDE, purpose="hide")
        case "spot":
            return roll_to_spot(fight, task)
        case "power-check":
            terms = cast.action(hero, task.using).terms
            roll = pools.check(fight, hero, terms.save or "", terms.difficulty, purpose="power")
            return roll._replace(using=task.using)
    return _monsters_roll(fight, task)


def _attack_or_defense(fight: Position, task: Task) -> Roll:
    """Nearly every roll is one of these, so each is worked out once for its circumstances."""
    cast, hero, foe = fight.cast, task.hero, task.foe
    boons = tuple(boons_on(fight, hero, foe))
    if task.kind == "attack":
        situation = fight.heroes[hero].hidden
    else:
        situation = pools.may_grab(fight, task, boons)
    key = (task, situation, boons, fight.foes[foe].boons)
    if roll := cast.known_rolls.get(key):
        return roll
    if task.kind == "attack":
        ability = cast.action(hero, task.using) if task.using else None
        roll = pools.attack(fight, task, powers.weapon_for(fight, hero, foe, ability))
    else:
        roll = pools.defense(fight, task)
    cast.known_rolls[key] = roll
    return roll


def _monsters_roll(fight: Position, task: Task) -> Roll:
    """The GM's dice. `using` is the monster that they are rolled for."""
    id, monster, *_ = fight.cast.foes[task.foe]
    match task.kind:
        case "target":
            return pick_one("target", len(hiding.in_view(fight)), GM)._replace(using=id)
        case "opposed-attack":
            return opposed_rolls.opposed_pool(task.kind, id, monster.attack)
        case "opposed-defense":
            return opposed_rolls.opposed_pool(task.kind, id, monster.defense)
        case "daze":
            dazed = fight.cast.heroes[task.hero].id
            return Roll("daze", (fight.heroes[task.hero].dazed,), actor=GM, target=dazed, using=id)
        case "rally":
            die = fight.foes[task.foe].rallied
        case "wild-attack":
            die = sides(monster.numbers.wild_die)
        case _:
            die = sides(monster.numbers.water_die)
    return Roll(task.kind, (die,), actor=GM, using=id)


def _begin_round(play: Play) -> None:
    play.events.append(_NEW_ROUND)
    play.first_round = False
    play.to_act = (*range(play.opener, len(play.heroes)), *range(play.opener))
    play.to_move = tuple(standing(play.foes))
    both_sides: tuple[list[Any], ...] = (play.heroes, play.foes)
    for side in both_sides:
        for place, now in enumerate(side):
            if now.boons:
                lasting = tuple(boon for boon in now.boons if boon.duration != "round")
                side[place] = now._replace(boons=lasting)


def _set_off_for_all(play: Play, trigger: str) -> None:
    """The room's own effects happen once, and then each hero's."""
    if play.cast.twists:
        powers.set_off(play, f"room-{trigger}", standing(play.heroes)[0])
    for hero, abilities in enumerate(play.cast.abilities):
        if trigger in abilities:
            powers.set_off(play, trigger, hero)


def _attack_rolled(play: Play, task: Task, outcome: int | str) -> None:
    (using_a_power.power_rolled if task.using else attacking.attacked)(play, task, outcome)


_ANSWERED: dict[str, Callable[[Play, Task, Any], None]] = {
    "attack": _attack_rolled,
    **dict.fromkeys(IDEA_SKILLS, ideas.idea_rolled),
    "power-check": using_a_power.power_rolled,
    "escape": grab.escaped,
    "hide": hiding.hid,
    "target": targeting.target_rolled,
    "wild-attack": wild_attack.wild_attack_rolled,
    "rally": rally.rally_rolled,
    "slip": slipping_away.slip_chosen,
    "opposed-attack": opposed_rolls.opposed_rolled,
    "opposed-defense": opposed_rolls.opposed_rolled,
    "daze": daze.daze_rolled,
    "defend": defending.defended,
    "hides-in-water": hides_in_water.water_rolled,
    "spot": spot_rolled,
}
