"""What comes of things: a result's rewards, the end of a fight, of a scene and of the adventure."""

from typing import Final, Literal

from quickdelve.engine import Event, Outcome, Stepped
from quickdelve.games.simple.rules import levelling_up
from quickdelve.games.simple.rules.adventure.state import Adventure, Trial
from quickdelve.games.simple.rules.fight import rounds as fight_rules
from quickdelve.games.simple.rules.fight.state import Fight, lurking
from quickdelve.games.simple.rules.hero import MOST_HEROES, Hero
from quickdelve.games.simple.schema.traits import TOP_LEVEL

# Places in `Scene.results`.
PASSED: Final = 0
FAILED: Final = 1
AVOIDED: Final = 2

_LONGEST_LINE_UP = MOST_HEROES + 2


def after(events: tuple[Event, ...], stepped: Stepped[Adventure]) -> Stepped[Adventure]:
    """A step, with what led up to it."""
    return stepped[0], (*events, *stepped[1])


def result_of_try(approach: int, worked: bool) -> int:
    return AVOIDED + 1 + 2 * approach + (not worked)


def claim(state: Adventure, place: int, hero: str = "") -> Stepped[Adventure]:
    """One of the scene's results happens: to the hero who tried, or else to everyone.

    Its words and its rewards come only the first time.
    """
    visit = state.here
    result, again = visit.room.scene.results[place], place in visit.claimed
    if again and not hero:
        return state, ()
    told = result.text and not again
    events = [Event("told", hero or state.party[0].id, text=result.text)] if told else []
    for id in [hero] if hero else [other.id for other in state.party]:
        state, ouch = hurt(state, id, result.wounds)
        events += ouch
    if again:
        return state, tuple(events)
    state = state.with_visit(visit._replace(claimed=(*visit.claimed, place)))
    if result.next_fight:
        state = state._replace(next_fight=(*state.next_fight, result.next_fight))
    if result.memory:
        state = state._replace(memories=(*state.memories, result.memory))
    for spoils in visit.room.spoils:
        if spoils.result == place:
            state = state._replace(loot=state.loot + spoils.treasure)
            events += [Event("found", using=item.id) for item in spoils.treasure]
            state, joined = welcome(state, (spoils.ally,) if spoils.ally else ())
            events += joined
    return state, tuple(events)


def hurt(state: Adventure, id: str, wounds: int) -> Stepped[Adventure]:
    hero = state.hero(id)
    if not (lost := min(wounds, hero.wounds)):
        return state, ()
    out = (Event("knocked-out", id),) if lost == hero.wounds else ()
    state = state.with_hero(hero.with_wounds(hero.wounds - lost))
    return state, (Event("hurt", id, amount=lost), *out)


def welcome(state: Adventure, allies: tuple[Hero, ...]) -> Stepped[Adventure]:
    events = []
    for ally in allies:
        here_already = any(hero.name == ally.name for hero in state.party)
        if not here_already and len(state.party) < _LONGEST_LINE_UP:
            state = state.with_newcomer(ally)
            events.append(Event("joined", state.party[-1].id))
    return state, tuple(events)


def begin_fight(state: Adventure) -> Stepped[Adventure]:
    state, rising = get_up(state)
    scene = state.here.room.scene
    stepped = fight_rules.begin(state.position.cast, scene.ambush, scene.water)
    opening = Event("fight-after-all" if state.trial.tried else "fight-begins")
    events = rising if lurking(stepped[0]) else (*rising, opening)
    return after(events, fought(state._replace(trial=Trial()), stepped))


def fought(state: Adventure, stepped: Stepped[Fight]) -> Stepped[Adventure]:
    """Take in a step of the fight, and its end if that has come."""
    fight, events = stepped
    state = state._replace(fight=fight)
    if not fight.outcome:
        return state, events
    if fight.outcome == "lost":
        return after(events, end(state, "lost"))
    state, rising = stop_fighting(state)
    return after((*events, Event("fight-won"), *rising), close_scene(state, PASSED))


def stop_fighting(state: Adventure) -> Stepped[Adventure]:
    """Holds and Help end, potions that were drunk are gone, and the knocked-out get up."""
    if state.fight:
        state = _without_the_fight(state, state.fight)
        if state.rules.recovery == "fight" and any(hero.hurt for hero in state.party):
            rested = tuple(hero._replace(hurt=0) for hero in state.party)
            return state._replace(party=rested), (Event("recovered"),)
    return get_up(state)


def _without_the_fight(state: Adventure, fight: Fight) -> Adventure:
    party = []
    for hero in state.caught_up().party:
        items = list(hero.items)
        for owner, used, _ in (key.split("/") for key in fight.spent):
            gone = next((item for item in items if item.id == used and item.single_use), None)
            if gone and owner == hero.id:
                items.remove(gone)
        party.append(hero._replace(items=tuple(items)))
    return state._replace(party=tuple(party), fight=None, attempt=None, next_fight=())


def get_up(state: Adventure) -> Stepped[Adventure]:
    """With 1 Wound, so that no child sits out."""
    down = [hero for hero in state.party if not hero.wounds]
    for hero in down:
        state = state.with_hero(hero.with_wounds(1))
    return state, tuple(Event("gets-up", hero.id) for hero in down)


def close_scene(
    state: Adventure, result: int, status: Literal["cleared", "fled"] = "cleared"
) -> Stepped[Adventure]:
    state, events = claim(state, result)
    if not any(hero.wounds for hero in state.party):
        return after(events, end(state, "lost"))
    state, rising = get_up(state._replace(trial=Trial(), attempt=None))
    state = state.with_visit(state.here._replace(status=status))
    return after((*events, *rising), won_if_done(state))


def won_if_done(state: Adventure) -> Stepped[Adventure]:
    """The adventure is won once the finale is over and its treasure is shared out."""
    visit = state.visit
    cleared = visit is not None and visit.status == "cleared"
    if state.in_finale and cleared and not state.loot and not state.outcome:
        return end(state, "won")
    return state, ()


def run_away(state: Adventure) -> Stepped[Adventure]:
    """It needs no roll. The knocked-out come along, and the monsters recover."""
    state, rising = stop_fighting(state)
    state, events = after((Event("ran-away"), *rising), close_scene(state, FAILED, "fled"))
    if state.single and not state.outcome:
        return after(events, end(state, "fled"))
    return state, events


def end(state: Adventure, outcome: Outcome) -> Stepped[Adventure]:
    """Heroes gain a level for an adventure won."""
    if state.fight:
        state = _without_the_fight(state, state.fight)
    state = state._replace(outcome=outcome, attempt=None, trial=Trial())
    events = [Event(f"adventure-{outcome}")]
    if outcome != "won" or state.single:
        return state, tuple(events)
    if state.written and state.written.id == state.upcoming:
        state = state._replace(upcoming=state.written.next or "")
    for hero in state.players:
        if hero.level < TOP_LEVEL:
            state, gained = gain_level(state, hero)
            events += gained
    return state, tuple(events)


def gain_level(state: Adventure, hero: Hero) -> Stepped[Adventure]:
    hero = hero._replace(level=hero.level + 1)
    lessons = (*state.lessons, *levelling_up.lessons_on_reaching(hero, state.rules))
    gained = Event("level-gained", hero.id, amount=hero.level)
    return with_lessons(state.with_hero(hero), lessons), (gained,)


def with_lessons(state: Adventure, lessons: tuple[levelling_up.Lesson, ...]) -> Adventure:
    """A lesson with nothing left to pick is passed over."""
    while lessons:
        hero, kind = lessons[0]
        if levelling_up.options(state.hero(hero), kind, state.talents, state.rules):
            break
        lessons = lessons[1:]
    return state._replace(lessons=lessons)
