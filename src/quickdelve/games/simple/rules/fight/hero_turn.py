"""A hero's action: an attack, an idea, a power, an escape, Help or hiding."""

from quickdelve.engine import Choice, Option
from quickdelve.games.simple.rules.fight import helping, ideas, powers, slipping_away, using_a_power
from quickdelve.games.simple.rules.fight.attacking import attack_tasks
from quickdelve.games.simple.rules.fight.combatants import NOBODY
from quickdelve.games.simple.rules.fight.play import Play
from quickdelve.games.simple.rules.fight.state import (
    Fight,
    Position,
    Task,
    slip_of,
    standing,
)


def choice(fight: Fight) -> Choice:
    """Heroes act in any order, so anyone who has yet to go may take the turn instead."""
    cast, hero = fight.cast, fight.to_act[0]
    me, now = cast.heroes[hero].id, fight.heroes[hero]
    moves = cast.moves[hero]
    helps = [moves.help[friend] for friend in helping.to_help(fight, hero)]
    if now.wounds:
        options = [moves.attack[foe] for foe in standing(fight.foes)]
        options += ideas.options(fight, hero)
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
        options = [*helps, *ideas.options(fight, hero), Option("wait", me)]
    for other in dict.fromkeys(fight.to_act):
        if other != hero and can_act(fight, other):
            options.append(cast.moves[other].take_turn)
    return Choice("action", tuple(options), me)


def can_act(fight: Position, hero: int) -> bool:
    """A knocked-out hero may still Help, by cheering, or call out an idea."""
    if fight.heroes[hero].wounds or fight.cast.rules.ideas == "on":
        return True
    return bool(helping.to_help(fight, hero))


def act(play: Play, option: Option) -> None:
    cast = play.cast
    hero, target = cast.places[option.actor], cast.places.get(option.target, NOBODY)
    place = play.to_act.index(hero)
    play.to_act = play.to_act[:place] + play.to_act[place + 1 :]
    match option.verb:
        case "attack":
            play.todo = attack_tasks(play, Task("attack", hero, target))
        case "talk" | "trick" | "befriend":
            play.todo = (Task(option.verb, hero, target),)
        case "take-turn":
            play.to_act = (hero, *play.to_act)
        case "escape":
            play.todo = (Task("escape", hero, play.heroes[target].held_by, other=target),)
        case "slip":
            slipping_away.slip_free(play, hero)
        case "help":
            helping.give_help(play, hero, target)
        case "hide":
            play.todo = (Task("hide", hero),)
        case "use":
            using_a_power.use(play, hero, option)
