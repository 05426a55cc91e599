"""An adventure as `prompt` and `step`."""

from typing import Any

from quickdelve.dungeon import rooms
from quickdelve.engine import Choice, Ended, Event, Option, Prompt, Stepped, Stock
from quickdelve.games.simple.rules import levelling_up, presents
from quickdelve.games.simple.rules.adventure import pets, rescaling, results, skill_checks
from quickdelve.games.simple.rules.adventure.recovery import get_up
from quickdelve.games.simple.rules.adventure.results import after
from quickdelve.games.simple.rules.adventure.room import Room
from quickdelve.games.simple.rules.adventure.running_away import run_away
from quickdelve.games.simple.rules.adventure.state import Adventure, Attempt, Visit
from quickdelve.games.simple.rules.fight import overrides as fight_overrides
from quickdelve.games.simple.rules.fight import rounds as fight_rules
from quickdelve.games.simple.rules.fight.combatants import Foe
from quickdelve.games.simple.rules.hero import Hero, take

RUN_AWAY = Option("run-away")
GO_HOME = Option("go-home")


def prompt(state: Adventure) -> Prompt:
    if state.attempt:
        return skill_checks.prompt(state, state.attempt)
    if state.loot:
        takers = (Option("take", hero.id, state.loot[0].id) for hero in state.players)
        return Choice("treasure", tuple(takers))
    if state.stray:
        return pets.choice(state, state.stray)
    if state.lessons:
        hero, kind = state.lessons[0]
        return Choice(
            kind, levelling_up.options(state.hero(hero), kind, state.talents, state.rules), hero
        )
    if state.outcome:
        return Ended(state.outcome)
    if state.fight:
        return _with_other_ideas(state, fight_rules.prompt(state.fight))
    if roll := rooms.prompt(state.dungeon):
        return roll
    if state.visit is None:
        return Stock(state.dungeon.here, state.in_finale)
    return skill_checks.choice(state) if state.is_open else _way_on(state)


def step(state: Adventure, answer: Any) -> Stepped[Adventure]:
    if state.attempt:
        return skill_checks.step(state, state.attempt, answer)
    if state.loot:
        taker = take(state.hero(answer.actor), state.loot[0])
        state, events = with_sheet(state._replace(loot=state.loot[1:]), taker)
        taken = Event("taken", taker.id, using=answer.using)
        return after((taken, *events), results.won_if_done(state))
    if state.stray:
        return pets.chosen(state, state.stray, answer)
    if state.lessons:
        return _study(state, answer)
    if isinstance(answer, Room):
        return arrive(state, answer)
    if isinstance(answer, Option) and (not state.fight or answer.verb in ("improvise", "run-away")):
        return _choose(state, answer)
    if state.fight:
        return results.fought(state, fight_rules.step(state.fight, answer))
    dungeon, events = rooms.step(state.dungeon, answer)
    return state._replace(dungeon=dungeon), events


def arrive(state: Adventure, room: Room) -> Stepped[Adventure]:
    state = state.with_visit(Visit(state.dungeon.here, room))
    if room.skills is not None:
        state = state._replace(party=tuple(hero.knowing_of(room.skills) for hero in state.party))
    state, given = _hand_out_presents(state, room)
    state, joined = results.welcome(state._replace(loot=state.loot + room.gifts), room.allies)
    events = (
        *given,
        Event("scene"),
        *joined,
        *(Event("found", using=gift.id) for gift in room.gifts),
    )
    scene = room.scene
    if room.roster and not scene.approaches and (scene.ambush or scene.water or state.single):
        return after(events, results.begin_fight(state))
    if not room.roster and not scene.approaches:
        return after(events, results.close_scene(state, results.PASSED))
    return state, events


def _hand_out_presents(state: Adventure, room: Room) -> Stepped[Adventure]:
    events = []
    for hero in state.players:
        events += [
            Event("present", hero.id, using=one.id) for one in presents.owed(hero, room.presents)
        ]
        state = state.with_hero(presents.with_presents(hero, room.presents))
    return state, tuple(events)


def with_sheet(state: Adventure, hero: Hero) -> Stepped[Adventure]:
    """Change anything on a hero's sheet but their Wounds, in a fight too."""
    state = state.caught_up()
    return regroup(state.with_hero(hero._replace(hurt=state.hero(hero.id).hurt)))


def regroup(state: Adventure, changed: Foe | None = None) -> Stepped[Adventure]:
    """Carry on after the party, the roster or one monster has changed. It must be `caught_up`."""
    if state.fight:
        foes = rescaling.foes_now(state.fight, state.here.room, len(state.players))
        foes = tuple(changed if changed and foe.id == changed.id else foe for foe in foes)
        return results.fought(state, fight_overrides.recast(state.fight, state.party, foes))
    if state.is_open:
        return skill_checks.settle(state)
    return (state, ()) if state.outcome else get_up(state)


def ways_on(state: Adventure) -> tuple[int, ...]:
    """The rooms that can be walked to. At bedtime there is only the finale."""
    if state.bedtime:
        return (state.dungeon.here,)
    cleared = [visit.number for visit in state.visits if visit.status == "cleared"]
    return state.dungeon.within_reach(cleared)


def _way_on(state: Adventure) -> Choice:
    options = [Option("go", target=str(room)) for room in ways_on(state)]
    options += [Option("improvise", hero.id) for hero in state.players]
    if any(visit.status == "fled" for visit in state.visits):
        options.append(GO_HOME)
    return Choice("way-on", tuple(options))


def _with_other_ideas(state: Adventure, asked: Prompt) -> Prompt:
    """Only at a table can a hero try something else, or the party run."""
    if not isinstance(asked, Choice) or asked.kind != "action":
        return asked
    may = state.rules.ideas == "on" or asked.options[0].verb == "attack"
    idea = (Option("improvise", asked.actor),) if may else ()
    return Choice(asked.kind, (*asked.options, *idea, RUN_AWAY), asked.actor)


def _choose(state: Adventure, option: Option) -> Stepped[Adventure]:
    match option.verb:
        case "go":
            return _go(state, int(option.target))
        case "fight":
            return results.begin_fight(state)
        case "try":
            return skill_checks.try_approach(state, option)
        case "take-turn":
            return state._replace(trial=state.trial._replace(turn=option.actor)), ()
        case "improvise":
            return state._replace(attempt=Attempt(option.actor, "idea")), ()
        case "run-away":
            return run_away(state)
    return results.end(state, "fled")


def _go(state: Adventure, number: int) -> Stepped[Adventure]:
    dungeon, events = rooms.enter(state.dungeon, number)
    state = state._replace(dungeon=dungeon)
    if visit := state.visit:
        state, back = state.with_visit(visit._replace(status="open")), (Event("returned"),)
        return after(back, results.begin_fight(state)) if visit.interrupted else (state, back)
    return state, events


def _study(state: Adventure, option: Option) -> Stepped[Adventure]:
    lesson, later = state.lessons[0], state.lessons[1:]
    if option.verb in ("other-class", "own-class"):
        shelf = lesson._replace(kind="other-talent" if option.verb == "other-class" else "talent")
        return state._replace(lessons=(shelf, *later)), ()
    hero, event = levelling_up.study(state.hero(lesson.hero), option, state.talents)
    state, events = with_sheet(state._replace(lessons=later), hero)
    return results.with_lessons(state, state.lessons), (event, *events)
