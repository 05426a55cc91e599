"""What comes of things: a result's rewards, the end of a fight, of a scene and of the adventure."""

from typing import Final, Literal

from quickdelve.engine import Event, Outcome, Stepped
from quickdelve.games.simple.rules import levelling_up
from quickdelve.games.simple.rules.adventure.recovery import (
    get_up,
    hurt,
    stop_fighting,
    without_the_fight,
)
from quickdelve.games.simple.rules.adventure.state import Adventure, Trial, Visit
from quickdelve.games.simple.rules.album import Face, Sticker
from quickdelve.games.simple.rules.fight import rounds as fight_rules
from quickdelve.games.simple.rules.fight.state import Fight, lurking, next_up
from quickdelve.games.simple.rules.hero import MOST_HEROES, Hero
from quickdelve.games.simple.schema.scenes import Result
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
    if place == PASSED and visit.won_over:
        result = _as_friends(result, visit)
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
    if result.memory and result.memory.kind == "friend":
        friend = Face("", result.memory.name, result.memory.picture)
        state = state._replace(album=state.album.with_friends([friend]))
    for spoils in visit.room.spoils:
        if spoils.result == place:
            state = state._replace(
                loot=state.loot + spoils.treasure, stray=spoils.pet or state.stray
            )
            events += [Event("found", using=item.id) for item in spoils.treasure]
            state, joined = welcome(state, (spoils.ally,) if spoils.ally else ())
            events += joined
    return state, tuple(events)


def _as_friends(result: Result, visit: Visit) -> Result:
    """A leader who was won over does not leave as a foe."""
    memory = result.memory if result.memory and result.memory.kind != "foe" else None
    return result.but(text=visit.room.scene.won_over or result.text, memory=memory)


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
    if state.here.interrupted:
        stepped = fight_rules.begin(state.position.cast, opener=state.next_up)
        return after((*rising, Event("fight-begins")), fought(state, stepped))
    stepped = fight_rules.begin(state.position.cast, scene.ambush, scene.water, state.next_up)
    opening = Event("fight-after-all" if state.trial.tried else "fight-begins")
    events = rising if lurking(stepped[0]) else (*rising, opening)
    return after(events, fought(state._replace(trial=Trial()), stepped))


def fought(state: Adventure, stepped: Stepped[Fight]) -> Stepped[Adventure]:
    """Take in a step of the fight, and its end if that has come."""
    fight, events = stepped
    if fight.outcome and (last := state.fight):
        # Fights are short, so the last in line would lose a turn in most of them.
        state = state._replace(next_up=last.cast.heroes[next_up(last)].id)
    state = state._replace(fight=fight)
    if not fight.outcome:
        return state, events
    if fight.outcome == "lost":
        return after(events, end(state, "lost"))
    state, rising = stop_fighting(state)
    in_peace = all(now.won_over for now in fight.foes) and bool(fight.foes)
    events = (*events, Event("fight-won", using="ideas" if in_peace else ""), *rising)
    visit = state.here
    if visit.interrupted:
        room = visit.room._replace(roster=(), changed=(), dismissed=())
        state = state.with_visit(
            visit._replace(room=room, status=visit.interrupted, interrupted="")
        )
        return after(events, won_if_done(state))
    state = state.with_visit(visit._replace(won_over=_leader_won_over(fight)))
    return after(events, close_scene(state, PASSED))


def _leader_won_over(fight: Fight) -> bool:
    """Of the first kind of monster in the room, at least half."""
    kinds = [foe.monster.name for foe in fight.cast.foes]
    leaders = [now for kind, now in zip(kinds, fight.foes, strict=True) if kind == kinds[0]]
    return 0 < len(leaders) <= 2 * sum(now.won_over for now in leaders)


def close_scene(
    state: Adventure, result: int, status: Literal["cleared", "fled"] = "cleared"
) -> Stepped[Adventure]:
    """Monsters that the GM sent in are no part of the scene, so it gives nothing for them."""
    visit = state.here
    faces = (Face.of(foe.monster) for foe in state.foes)
    state = state._replace(album=state.album.having_met(faces))
    unearned = visit.interrupted == "cleared" or (visit.interrupted and status == "fled")
    state, events = (state, ()) if unearned else claim(state, result)
    if not any(hero.wounds for hero in state.party):
        return after(events, end(state, "lost"))
    state, rising = get_up(state._replace(trial=Trial(), attempt=None))
    state = state.with_visit(state.here._replace(status=status))
    return after((*events, *rising), won_if_done(state))


def won_if_done(state: Adventure) -> Stepped[Adventure]:
    """The adventure is won once the finale is over and its treasure is shared out."""
    visit = state.visit
    cleared = visit is not None and visit.status == "cleared"
    if state.in_finale and cleared and not (state.loot or state.stray or state.outcome):
        return end(state, "won")
    return state, ()


def end(state: Adventure, outcome: Outcome) -> Stepped[Adventure]:
    """Heroes gain a level for an adventure won."""
    if state.fight:
        state = without_the_fight(state, state.fight)
    state = state._replace(outcome=outcome, attempt=None, trial=Trial())
    events = [Event(f"adventure-{outcome}")]
    if not state.single:
        state = _with_sticker(state)
    if outcome != "won" or state.single:
        return state, tuple(events)
    if state.written and state.written.id == state.upcoming:
        state = state._replace(upcoming=state.written.next or "")
    for hero in state.players:
        if hero.level < TOP_LEVEL:
            state, gained = gain_level(state, hero)
            events += gained
    return state, tuple(events)


def _with_sticker(state: Adventure) -> Adventure:
    """It shows a written adventure's own picture, or else the last room's."""
    if not (about := state.written or (state.visits and state.visits[-1].room.scene)):
        return state
    sticker = Sticker(about.name, about.picture, state.level, state.outcome == "won")
    return state._replace(album=state.album._replace(stickers=(*state.album.stickers, sticker)))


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
