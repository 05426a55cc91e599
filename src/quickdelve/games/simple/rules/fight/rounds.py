"""A fight as `prompt` and `step`. Every hero takes an action, then every monster its turn."""

from collections.abc import Callable
from typing import Any

from quickdelve.engine import GM, ROUND_BEGINS, Choice, Ended, Event, Option, Reason, Roll, Stepped
from quickdelve.engine.rolls import pick_one
from quickdelve.games.simple.rules.fight import hero_turn, monster_turn, pools, powers
from quickdelve.games.simple.rules.fight.combatants import Cast
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.state import (
    Fight,
    Position,
    Task,
    boons_on,
    granted,
    muster,
    standing,
)
from quickdelve.games.simple.schema.traits import sides

_NEW_ROUND = Event(ROUND_BEGINS)


def begin(cast: Cast, ambush: bool = False, water: bool = False) -> Stepped[Fight]:
    play = Play(muster(cast))
    _begin_round(play)
    play.first_round = cast.minds_first_round
    _set_off_for_all(play, "fight-starts")
    _set_off_for_all(play, "round-starts")
    swimmers = [f for f in standing(play.foes) if "hides-in-water" in cast.foes[f].monster.specials]
    if not play.outcome and (ambush or (water and swimmers)):
        spotter = _sharpest_eyes(play)
        play.todo = (Task("spot", spotter),)
        if (
            water
            and swimmers
            and "hides-in-water" not in granted(boons_on(play, spotter), "ignore")
        ):
            play.todo = (Task("hides-in-water", spotter, swimmers[0]), *play.todo)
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
        if play.to_act and not play.ambushed:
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
        case "escape":
            return pools.escape(fight, hero, task.other)
        case "hide":
            return pools.check(fight, hero, "stealth", pools.TO_HIDE, purpose="hide")
        case "spot":
            return pools.check(fight, hero, "perception", pools.TO_SPOT, "", "spot", task.raised)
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
    id, monster = fight.cast.foes[task.foe]
    match task.kind:
        case "target":
            return pick_one("target", len(monster_turn.in_view(fight)), GM)._replace(using=id)
        case "opposed-attack":
            return pools.opposed_pool(task.kind, id, monster.attack)
        case "opposed-defense":
            return pools.opposed_pool(task.kind, id, monster.defense)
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
    play.to_act = tuple(range(len(play.heroes)))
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


def _sharpest_eyes(fight: Position) -> int:
    """One hero rolls once to spot an ambush."""
    return max(
        standing(fight.heroes), key=lambda h: pools.chance_of(roll_for(fight, Task("spot", h)))
    )


def _water_rolled(play: Play, task: Task, outcome: int | str) -> None:
    play.foe_does("hides-in-water", task.foe, amount=int(outcome))
    play.todo = (Task("spot", task.hero, raised=(Reason("Hides in water", int(outcome)),)),)


def _spot_rolled(play: Play, task: Task, outcome: int | str) -> None:
    """Unspotted, the monsters take their first-round turns before the heroes."""
    play.use_up_boons(task.hero, pools.kinds_of("spot"))
    play.ambushed = outcome == pools.FAILURE
    play.hero_does("ambushed" if play.ambushed else "spotted", task.hero)
    play.events.append(Event("monsters-appear"))


_ANSWERED: dict[str, Callable[[Play, Task, Any], None]] = {
    "attack": hero_turn.attacked,
    "power-check": hero_turn.power_rolled,
    "escape": hero_turn.escaped,
    "hide": hero_turn.hid,
    "target": monster_turn.target_rolled,
    "wild-attack": monster_turn.attack_raised,
    "rally": monster_turn.attack_raised,
    "slip": monster_turn.slip_chosen,
    "opposed-attack": monster_turn.opposed_rolled,
    "opposed-defense": monster_turn.opposed_rolled,
    "daze": monster_turn.daze_rolled,
    "defend": monster_turn.defended,
    "hides-in-water": _water_rolled,
    "spot": _spot_rolled,
}
