"""The GM has the last word. Each override is an edit, allowed wherever it makes sense."""

from collections.abc import Callable
from typing import Final, Literal, cast

from quickdelve.dungeon.rooms import Passage
from quickdelve.engine import Choice, Edit, Event, Outcome, Stepped
from quickdelve.errors import IllegalError, hint
from quickdelve.games.simple.rules.adventure import joining_and_leaving, pets, results
from quickdelve.games.simple.rules.adventure.recovery import stop_fighting
from quickdelve.games.simple.rules.adventure.results import after
from quickdelve.games.simple.rules.adventure.room import Squad
from quickdelve.games.simple.rules.adventure.state import Adventure, Attempt, Trial
from quickdelve.games.simple.rules.adventure.steps import prompt, regroup
from quickdelve.games.simple.rules.fight import overrides as fight_overrides
from quickdelve.games.simple.rules.fight.combatants import Foe
from quickdelve.games.simple.rules.hero import skills_under, take
from quickdelve.games.simple.schema.monsters import MOST
from quickdelve.games.simple.schema.traits import ARMOR_DICE, STATS, TOP_LEVEL, Armor

MOST_FOES: Final = 24


def amend(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    if edit.verb not in _OVERRIDES:
        raise IllegalError(f"There is no override `{edit.verb}`; {hint(edit.verb, _OVERRIDES)}")
    if state.outcome and edit.verb not in _EVEN_WHEN_OVER:
        raise IllegalError("This adventure is over; begin the next one, or undo.")
    return _OVERRIDES[edit.verb](state.caught_up(), edit)


def _restock(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    state, events = _drop_the_scene(state)
    others = tuple(visit for visit in state.visits if visit != state.here)
    return state._replace(visits=others, loot=(), stray=None), events


def _drop_the_scene(state: Adventure) -> Stepped[Adventure]:
    return stop_fighting(state._replace(trial=Trial(), attempt=None))


def _rewrite(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    room = state.here.room
    scene = room.scene.but(name=edit.field or room.scene.name, text=edit.text or room.scene.text)
    return state.with_room(room._replace(scene=scene)), (Event("scene"),)


def _clear(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    if not state.is_open:
        raise IllegalError("This room is already dealt with; go on to the next.")
    state, events = _drop_the_scene(state)
    return after(events, results.close_scene(state, results.PASSED))


def _set_difficulties(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    state = state.with_room(state.here.room._replace(harder=edit.amount))
    if (attempt := state.attempt) and attempt.kind == "approach":
        room = state.here.room
        number = room.difficulty(room.scene.approaches[attempt.approach])
        state = state._replace(attempt=attempt._replace(difficulty=number))
    return state, ()


def _call_roll(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    attempt = Attempt(state.hero(edit.target).id, "called", edit.field, edit.amount, edit.text)
    return state._replace(attempt=attempt), ()


def with_an_idea(state: Adventure) -> list[str]:
    """The hero who is trying something else, or else those who could now."""
    if state.attempt:
        return [state.attempt.hero] * (state.attempt.kind == "idea")
    asked = prompt(state)
    options = asked.options if isinstance(asked, Choice) else ()
    return [option.actor for option in options if option.verb == "improvise"]


def _own_idea(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    """A child's idea in their own words, for the book. They try it, if they are not already."""
    if edit.target not in with_an_idea(state):
        raise IllegalError("That hero cannot try something else now; wait for their turn.")
    attempt = state.attempt or Attempt(edit.target, "idea")
    return state._replace(attempt=attempt), (Event("own-idea", edit.target, text=edit.text),)


def _bedtime(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    """Straight to the finale, by a secret passage. If it is not on the map yet, it is drawn."""
    if state.in_finale:
        raise IllegalError("This is the finale already; end the adventure if time is up.")
    state, events = _drop_the_scene(state)
    dungeon, boss = state.dungeon, state.dungeon.boss
    if boss is None:
        boss = dungeon.waiting[-1] if dungeon.waiting else dungeon.drawn
    drawn = max(dungeon.drawn, boss + 1)
    if boss not in dungeon.neighbors(dungeon.here):
        way = Passage(dungeon.here, boss, "door" if drawn > dungeon.drawn else "secret")
        dungeon = dungeon._replace(passages=(*dungeon.passages, way))
    dungeon = dungeon._replace(
        drawn=drawn,
        most_rooms=max(drawn, dungeon.most_rooms),
        entered=tuple(dict.fromkeys((*dungeon.entered, boss))),
        here=boss,
        boss=boss,
        rolling="",
    )
    return state._replace(dungeon=dungeon, bedtime=True), (*events, Event("bedtime"))


def _end(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    if edit.text not in ("won", "lost", "fled"):
        raise IllegalError("An adventure ends as `won`, `lost` or `fled`.")
    return results.end(state, cast("Outcome", edit.text))


def _foe(state: Adventure, id: str) -> Foe:
    for foe in state.foes:
        if foe.id == id:
            return foe
    raise IllegalError(f"There is no monster `{id}` here; pick one that is.")


def _aim(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    if not state.fight:
        raise IllegalError("Monsters have targets only in a fight; start it first.")
    places = state.fight.cast.places
    foe, hero = places[_foe(state, edit.target).id], places[state.hero(edit.field).id]
    return results.fought(state, fight_overrides.aim(state.fight, foe, hero))


def _add_monster(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    """In a room that had no fight, or none any more, one begins at once."""
    room, count = state.here.room, max(1, edit.amount)
    if len(state.foes) + count > MOST_FOES:
        raise IllegalError(f"A fight holds {MOST_FOES} monsters at most; remove some first.")
    peaceful, visit = not state.foes, state.here
    if visit.status == "cleared":
        room = room._replace(roster=(), changed=(), dismissed=())
    if not room.roster and visit.status != "fled":
        visit = visit._replace(interrupted=visit.status)
    room = room._replace(roster=(*room.roster, Squad(edit.thing.at_level(state.level), (count,))))
    state = state.with_visit(visit._replace(room=room, status="open"))
    arrival = (Event("monster-arrives", f"foe-{len(room.roster)}-1", amount=count),)
    if peaceful:
        return after(arrival, results.begin_fight(state._replace(attempt=None)))
    return after(arrival, regroup(state))


def _remove_monster(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    room, foe = state.here.room, _foe(state, edit.target)
    state = state.with_room(room._replace(dismissed=(*room.dismissed, foe.id)))
    return after((Event("monster-leaves", foe.id),), regroup(state))


def _set_monster(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    """`wounds` are those that it has left. Above its most, they raise that too."""
    foe, room = _foe(state, edit.target), state.here.room
    left = edit.field == "wounds" and state.fight is not None
    if edit.field not in ("attack", "defense", "wounds") or not (not left) <= edit.amount <= MOST:
        raise IllegalError(f"A monster's Attack, Defense and Wounds are from 1 to {MOST}.")
    number = max(edit.amount, foe.monster.wounds) if left else edit.amount
    others = (other for other in room.changed if other.id != foe.id)
    foe = foe._replace(monster=foe.monster.but(**{edit.field: number}))
    state, events = regroup(state.with_room(room._replace(changed=(*others, foe))), foe)
    if left and state.fight:
        place = state.fight.cast.places[foe.id]
        stepped = fight_overrides.set_foe_wounds(state.fight, place, edit.amount)
        return after(events, results.fought(state._replace(attempt=None), stepped))
    return state, events


def _set_hero(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    """A die is given by its sides. With armor, `thing` says whether there is a shield."""
    hero, what, number = state.hero(edit.target), edit.field, edit.amount
    armors = {die: cast("Armor", armor) for armor, die in ARMOR_DICE.items()}
    skills = skills_under(state.rules, hero.homebrew_skills)
    if what == "wounds":
        more = max(0, number - hero.most_wounds)
        hero = hero._replace(base_wounds=hero.base_wounds + more).with_wounds(number)
    elif what == "most-wounds" and number >= 1:
        base = hero.base_wounds + number - hero.most_wounds
        hero = hero._replace(base_wounds=base, hurt=min(hero.hurt, number - 1))
    elif what == "armor" and number in armors:
        hero = hero._replace(armor=armors[number], shield=bool(edit.thing))
    elif what in (*STATS, *skills) and number in (4, 6, 8, 10, 12):
        hero = (hero.with_stat if what in STATS else hero.with_skill)(what, number)
    else:
        raise IllegalError(
            f"A hero's {what} cannot be {number}. Dice go from d4 to d12, armor to d10."
        )
    state = results.with_lessons(state.with_hero(hero), state.lessons)
    return regroup(state._replace(attempt=None))


def _rename(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    """`text` is the name, `field` the picture and `thing` the pronoun."""
    hero = state.hero(edit.target)
    hero = hero._replace(
        name=edit.text or hero.name,
        picture=edit.field or hero.picture,
        pronoun=edit.thing or hero.pronoun,
    )
    return regroup(state.with_hero(hero))


def _favor(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    """`field` is Might or Agility. With neither, the hero goes back to the better die."""
    if edit.field not in ("", "might", "agility"):
        raise IllegalError(f"A hero fights with `might` or `agility`, not `{edit.field}`.")
    favors = cast("Literal['', 'might', 'agility']", edit.field)
    return regroup(state.with_hero(state.hero(edit.target)._replace(favors=favors)))


def _give(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    hero = take(state.hero(edit.target), edit.thing)
    return after((Event("taken", hero.id, using=edit.thing.id),), regroup(state.with_hero(hero)))


def _level_up(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    hero = state.hero(edit.target)
    if hero.level >= TOP_LEVEL:
        raise IllegalError(f"{hero.name} is at the top level already.")
    state, events = results.gain_level(state, hero)
    return after(events, regroup(state))


_OVERRIDES: dict[str, Callable[[Adventure, Edit], Stepped[Adventure]]] = {
    "restock": _restock,
    "rewrite": _rewrite,
    "clear": _clear,
    "set-difficulties": _set_difficulties,
    "call-roll": _call_roll,
    "bedtime": _bedtime,
    "end": _end,
    "aim": _aim,
    "add-monster": _add_monster,
    "remove-monster": _remove_monster,
    "set-monster": _set_monster,
    "set-hero": _set_hero,
    "rename": _rename,
    "favor": _favor,
    "give": _give,
    "level-up": _level_up,
    "join": joining_and_leaving.join,
    "leave": joining_and_leaving.leave,
    "own-idea": _own_idea,
    "name-pet": lambda state, edit: pets.named(state, edit.text),
}
_EVEN_WHEN_OVER = ("set-hero", "rename", "favor", "give", "level-up", "join", "leave", "name-pet")
