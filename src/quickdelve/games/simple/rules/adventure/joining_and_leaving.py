"""A child may join or leave at any time."""

from typing import NamedTuple

from quickdelve.engine import Edit, Event, Stepped
from quickdelve.errors import IllegalError
from quickdelve.games.simple.rules.adventure import results
from quickdelve.games.simple.rules.adventure.results import after
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.rules.adventure.steps import regroup
from quickdelve.games.simple.rules.hero import MOST_HEROES, Hero
from quickdelve.games.simple.rules.levelling_up import Lesson
from quickdelve.games.simple.schema.heroes import Talent


class Newcomer(NamedTuple):
    """A hero who joins, and the talents that they might learn."""

    hero: Hero
    talents: tuple[Talent, ...] = ()


def join(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    """A new hero, or with a `target` one who was resting. The fight grows to fit.

    Either rises to the lowest level in the party, so that no child is behind for a missed evening.
    """
    if len(state.players) >= MOST_HEROES:
        raise IllegalError(f"A party has {MOST_HEROES} heroes at most; one must leave first.")
    back = next((hero for hero in state.resting if hero.id == edit.target), None)
    if back is None and edit.thing is None:
        raise IllegalError(f"Nobody called `{edit.target}` is resting; pick someone who is.")
    hero, talents = Newcomer(back.with_wounds(max(1, back.wounds))) if back else edit.thing
    known = {talent.id: talent for talent in (*state.talents, *talents)}
    resting = tuple(other for other in state.resting if other != back)
    level = min(player.level for player in state.players)
    state = state._replace(talents=tuple(known.values()), resting=resting)
    state = state.with_newcomer(hero._replace(owed=()))
    owed = (Lesson(hero.id, kind) for kind in hero.owed)
    state = results.with_lessons(state, (*state.lessons, *owed))
    while state.party[-1].level < level:
        state, _ = results.gain_level(state, state.party[-1])
    return after((Event("joined", state.party[-1].id),), regroup(state))


def leave(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    """A hero who leaves is kept, so that the child can come back to them."""
    hero = state.hero(edit.target)
    if state.players == (hero,):
        raise IllegalError(f"{hero.name} is the last hero; end the adventure instead.")
    owed = tuple(lesson.kind for lesson in state.lessons if lesson.hero == hero.id)
    state = state._replace(
        party=tuple(other for other in state.party if other != hero),
        resting=state.resting if hero.ally else (*state.resting, hero._replace(owed=owed)),
        attempt=None,
    )
    state = results.with_lessons(state, tuple(one for one in state.lessons if one.hero != hero.id))
    return after((Event("left", hero.id),), regroup(state))
