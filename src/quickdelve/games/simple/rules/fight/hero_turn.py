"""A hero's action: an attack, a power, an escape, Help or hiding."""

from quickdelve.engine import Choice, Option
from quickdelve.games.simple.rules.fight import pools, powers
from quickdelve.games.simple.rules.fight.combatants import NOBODY, Boon
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.pools import FAILURE, STRONG
from quickdelve.games.simple.rules.fight.state import (
    Fight,
    Position,
    Task,
    boons_on,
    slip_of,
    standing,
)

HELP = "Help"

_TOLD_AS = {pools.RESISTS: "resists-blades", pools.SILVER: "weak-to-silver"}


def choice(fight: Fight) -> Choice:
    """Heroes act in any order, so anyone who has yet to go may take the turn instead."""
    cast, hero = fight.cast, fight.to_act[0]
    me, now = cast.heroes[hero].id, fight.heroes[hero]
    moves = cast.moves[hero]
    helps = [moves.help[friend] for friend in to_help(fight, hero)]
    if now.wounds:
        options = [moves.attack[foe] for foe in standing(fight.foes)]
        if now.held_by != NOBODY and slip_of(fight, hero):
            options.append(Option("slip", me))
        for held, friend in enumerate(fight.heroes):
            if friend.held_by != NOBODY:
                options.append(Option("escape", me, "", cast.heroes[held].id))
        if "action" in cast.abilities[hero]:
            options += powers.actions(fight, hero)
        options += helps
        if not now.hidden and now.held_by == NOBODY:
            options.append(moves.hide)
    else:
        options = [*helps, Option("wait", me)]
    for other in dict.fromkeys(fight.to_act):
        if other != hero and can_act(fight, other):
            options.append(cast.moves[other].take_turn)
    return Choice("action", tuple(options), me)


def to_help(fight: Position, hero: int) -> list[int]:
    """Help does not stack."""
    return [
        friend
        for friend, now in enumerate(fight.heroes)
        if now.wounds and friend != hero and not (now.boons and _is_helped(now.boons))
    ]


def _is_helped(boons: tuple[Boon, ...]) -> bool:
    return any(boon.source == HELP for boon in boons)


def can_act(fight: Position, hero: int) -> bool:
    """A knocked-out hero may still Help, by cheering."""
    return bool(fight.heroes[hero].wounds or to_help(fight, hero))


def act(play: Play, option: Option) -> None:
    cast = play.cast
    hero, target = cast.places[option.actor], cast.places.get(option.target, NOBODY)
    place = play.to_act.index(hero)
    play.to_act = play.to_act[:place] + play.to_act[place + 1 :]
    match option.verb:
        case "attack":
            play.todo = attack_tasks(play, Task("attack", hero, target))
        case "take-turn":
            play.to_act = (hero, *play.to_act)
        case "escape":
            play.todo = (Task("escape", hero, play.heroes[target].held_by, other=target),)
        case "slip":
            slip(play, hero)
            play.free(hero, "slipped-free")
        case "help":
            play.give(target, Boon(HELP, "die", cast.help_dice[hero], "next-roll"))
            play.between_friends("helped" if play.heroes[hero].wounds else "cheered", hero, target)
        case "hide":
            play.todo = (Task("hide", hero),)
        case "use":
            _use(play, hero, option)


def slip(play: Play, hero: int) -> None:
    if ability := slip_of(play, hero):
        play.spend(ability)


def attack_tasks(fight: Position, attack: Task) -> tuple[Task, ...]:
    if fight.cast.rules.monster_rolls == "opposed":
        return (Task("opposed-defense", attack.hero, attack.foe), attack)
    return (attack,)


def power_task(fight: Position, hero: int, option: Option) -> Task:
    """The roll that using this power needs, if it has a save."""
    ability = fight.cast.action(hero, option.using)
    picked, target = powers.picks(ability), fight.cast.places.get(option.target, NOBODY)
    foe = target if picked == "foe" else powers.toughest(fight)
    kind = "attack" if ability.terms.save in ("attack", "spell") else "power-check"
    return Task(kind, hero, foe, option.using, target if picked == "friend" else NOBODY)


def _use(play: Play, hero: int, option: Option) -> None:
    ability, task = play.cast.action(hero, option.using), power_task(play, hero, option)
    play.spend(ability)
    if cost := ability.terms.cost:
        play.heroes[hero] = play.heroes[hero]._replace(wounds=play.heroes[hero].wounds - cost)
    if not ability.terms.save:
        powers.take_effect(play, hero, ability, task.foe, task.other)
    else:
        play.todo = attack_tasks(play, task) if task.kind == "attack" else (task,)


def attacked(play: Play, task: Task, outcome: int | str) -> None:
    """A hit takes 1 Wound. Hit or miss, attacking ends hiding."""
    hero, foe = task.hero, task.foe
    if task.using:
        _after_attacking(play, hero)
        power_rolled(play, task, outcome)
        return
    weapon, strong = pools.best_weapon(play, hero, foe), outcome == STRONG
    harms = pools.can_harm(play, hero, foe, pools.tags_of(weapon))
    boons, monster = boons_on(play, hero, foe, strong), play.cast.foes[foe].monster
    more = [boon for boon in boons if boon.change == "damage"]
    for special, amount in (
        pools.defense_against(monster, weapon, boons)[1:] if monster.specials else ()
    ):
        play.foe_does(_TOLD_AS[special], foe, hero, abs(amount))
    _after_attacking(play, hero)
    if outcome == FAILURE or not harms:
        play.hero_does("miss" if outcome == FAILURE else "no-harm", hero, foe, weapon.name)
        return
    play.hero_does("hit", hero, foe, weapon.name)
    wounds = 1
    for boon in more:
        if wounds < play.foes[foe].wounds:
            play.hero_does("more-damage", hero, foe, boon.source, boon.amount)
        wounds += boon.amount
    felled = play.wound_foe(foe, wounds)
    powers.set_off(play, "hits", hero, foe, strong)
    if felled:
        powers.set_off(play, "fells", hero, foe)


def _after_attacking(play: Play, hero: int) -> None:
    play.use_up_boons(hero, ("attack",))
    if play.heroes[hero].hidden:
        play.heroes[hero] = play.heroes[hero]._replace(hidden=False)


def power_rolled(play: Play, task: Task, outcome: int | str) -> None:
    ability = play.cast.action(task.hero, task.using)
    if task.kind == "power-check":
        play.use_up_boons(task.hero, pools.kinds_of("check", ability.terms.save or ""))
    if outcome == FAILURE:
        kind = "twist-fails" if ability.power in play.cast.twists else "power-fails"
        play.hero_does(kind, task.hero, using=task.using)
    else:
        powers.take_effect(play, task.hero, ability, task.foe, task.other)


def escaped(play: Play, task: Task, outcome: int | str) -> None:
    play.use_up_boons(task.hero, pools.kinds_of("escape"))
    if task.hero != task.other:
        play.between_friends("tugs", task.hero, task.other)
    if outcome == FAILURE:
        play.hero_does("still-held", task.other, task.foe)
    else:
        play.free(task.other, "escaped")


def hid(play: Play, task: Task, outcome: int | str) -> None:
    play.use_up_boons(task.hero, pools.kinds_of("hide"))
    play.heroes[task.hero] = play.heroes[task.hero]._replace(hidden=outcome != FAILURE)
    play.hero_does("seen" if outcome == FAILURE else "hid", task.hero)
