"""Skill checks: challenges, hazards, ways round a fight, and whatever else a player thinks of."""

from quickdelve.engine import GM, Choice, Event, Option, Roll, Stepped
from quickdelve.games.simple.rules.adventure import results
from quickdelve.games.simple.rules.adventure.recovery import hurt
from quickdelve.games.simple.rules.adventure.results import AVOIDED, FAILED, PASSED, after
from quickdelve.games.simple.rules.adventure.state import Adventure, Attempt, Trial
from quickdelve.games.simple.rules.fight import overrides, own_ideas, pools
from quickdelve.games.simple.rules.hero import skills_under
from quickdelve.games.simple.schema.effects import Effect
from quickdelve.games.simple.schema.scenes import Twist
from quickdelve.games.simple.schema.traits import DIFFICULTIES

HEAD_START = Twist(
    name="Head start",
    picture="🏁",
    text="The monsters miss their first turn.",
    effects=(Effect(change="stun", trigger="fight-starts", target="foes"),),
)


def still_to_try(state: Adventure) -> list[str]:
    """Everyone has a turn before anyone has another, and each room starts with the next hero."""
    ids = [hero.id for hero in state.players if hero.wounds]
    ids = ids or [hero.id for hero in state.party if hero.wounds]
    first = (len(state.visits) - 1) % len(ids)
    waiting = [id for id in ids[first:] + ids[:first] if id not in state.trial.tried]
    return sorted(waiting, key=lambda id: id != state.trial.turn)


def choice(state: Adventure) -> Choice:
    me, *others = still_to_try(state)
    room = state.here.room
    options = [Option("try", me, str(place)) for place in range(len(room.scene.approaches))]
    options += [Option("improvise", me), *(Option("take-turn", other) for other in others)]
    if room.roster:
        return Choice("encounter", (Option("fight", me), *options, Option("run-away")), me)
    return Choice("challenge", tuple(options), me)


def attempt_at(state: Adventure, hero: str, place: int) -> Attempt:
    room = state.here.room
    way = room.scene.approaches[place]
    return Attempt(hero, "approach", way.skill or "", room.difficulty(way), way.stat or "", place)


def try_approach(state: Adventure, option: Option) -> Stepped[Adventure]:
    attempt = attempt_at(state, option.actor, int(option.using))
    if attempt.skill:
        return state._replace(attempt=attempt), ()
    return _tried(state, attempt, worked=True)


def prompt(state: Adventure, attempt: Attempt) -> Choice | Roll:
    if not attempt.skill:
        skills = skills_under(state.rules, state.hero(attempt.hero).homebrew_skills)
        ways = (Option("skill", attempt.hero, skill) for skill in skills)
        return Choice("idea", (*ways, Option("never-mind", attempt.hero)), attempt.hero)
    if not attempt.difficulty:
        return Choice("difficulty", tuple(Option("rule", GM, word) for word in DIFFICULTIES), GM)
    if state.fight and attempt.kind == "idea" and state.rules.ideas == "on" and not attempt.effect:
        return Choice("effect", own_ideas.effects(state.fight), GM)
    return roll_for(state, attempt)


def roll_for(state: Adventure, attempt: Attempt) -> Roll:
    position = state.position
    hero = position.cast.places[attempt.hero]
    return pools.check(position, hero, attempt.skill, attempt.difficulty, attempt.stat)


def step(state: Adventure, attempt: Attempt, answer: Option | str) -> Stepped[Adventure]:
    if not isinstance(answer, Option):
        return _rolled(state._replace(attempt=None), attempt, answer == pools.SUCCESS)
    if answer.verb == "skill":
        return state._replace(attempt=attempt._replace(skill=answer.using)), ()
    if answer.verb == "rule":
        return state._replace(attempt=attempt._replace(difficulty=DIFFICULTIES[answer.using])), ()
    if answer.verb == "effect":
        attempt = attempt._replace(effect=answer.using, target=answer.target)
        return state._replace(attempt=attempt), ()
    return state._replace(attempt=None), ()


def _rolled(state: Adventure, attempt: Attempt, worked: bool) -> Stepped[Adventure]:
    if attempt.kind == "approach":
        return _tried(state, attempt, worked)
    told: tuple[Event, ...] = (
        Event("idea-works" if worked else "idea-fails", attempt.hero, using=attempt.skill),
    )
    if state.fight:
        hero = state.fight.cast.places[attempt.hero]
        fight = overrides.checked(state.fight, hero, attempt.skill)
        if attempt.kind == "called":
            return state._replace(fight=fight), told
        stepped = own_ideas.tried(fight, hero, worked, attempt.effect, attempt.target)
        return after(told, results.fought(state, stepped))
    if attempt.kind == "called" or not state.is_open:
        return state, told
    scene = state.here.room.scene
    if state.in_finale and scene.monsters and not scene.approaches:
        # No idea can skip a finale that was written to be fought.
        state = state._replace(next_fight=state.next_fight + (HEAD_START,) * worked)
        return after(told, results.begin_fight(state))
    if scene.hazard and not worked:
        state, ouch = hurt(state, attempt.hero, scene.approaches[0].failure.wounds)
        told += ouch
    return after(told, _counted(state, attempt.hero, worked))


def _tried(state: Adventure, attempt: Attempt, worked: bool) -> Stepped[Adventure]:
    place = results.result_of_try(attempt.approach, worked)
    worded, again = state.here.room.scene.results[place].text, place in state.here.claimed
    state, events = results.claim(state, place, attempt.hero)
    if again or not worded:
        kind = ("idea-works" if worked else "idea-fails") + ("-again" if worded else "")
        events = (Event(kind, attempt.hero, using=attempt.skill), *events)
    return after(events, _counted(state, attempt.hero, worked))


def _counted(state: Adventure, hero: str, worked: bool) -> Stepped[Adventure]:
    successes, setbacks, tried, _ = state.trial
    trial = Trial(successes + worked, setbacks + (not worked), (*tried, hero))
    return settle(state._replace(trial=trial))


def settle(state: Adventure) -> Stepped[Adventure]:
    """End the trying if it is decided. A failed challenge still leads on."""
    room, trial = state.here.room, state.trial
    if not any(hero.wounds for hero in state.party):
        return results.end(state, "lost")
    if room.roster and not state.foes:
        return results.close_scene(state, PASSED)
    if room.scene.hazard and not room.roster:
        if still_to_try(state):
            return state, ()
        return results.close_scene(state, PASSED if trial.successes >= trial.setbacks else FAILED)
    if trial.successes >= room.scene.successes:
        return results.close_scene(state, AVOIDED if room.roster else PASSED)
    if trial.setbacks >= room.scene.setbacks:
        return results.begin_fight(state) if room.roster else results.close_scene(state, FAILED)
    if not still_to_try(state):
        state = state._replace(trial=trial._replace(tried=()))
    return state, ()
