"""The narrator has the last word."""

from collections.abc import Callable
from typing import Final, get_args

from quickdelve.content.storytelling import Memory
from quickdelve.engine import Edit, Event, Outcome, Stepped
from quickdelve.errors import IllegalError, hint
from quickdelve.games.rocket.rules import adventure, aftermath, changes, fight, objects
from quickdelve.games.rocket.rules.encounter import Log, Task
from quickdelve.games.rocket.rules.fighters import Condition, Fighter, Item, fresh, next_id
from quickdelve.games.rocket.rules.room import Feature, Room
from quickdelve.games.rocket.rules.state import LARGEST_PARTY, Adventure

MOST_FOES: Final = 20


def amend(state: Adventure, edit: Edit) -> Stepped[Adventure]:
    if edit.verb not in _EDITS:
        raise IllegalError(f"There is no override `{edit.verb}`; {hint(edit.verb, _EDITS)}")
    log: Log = []
    state = _EDITS[edit.verb](state._replace(swapping=False), edit, log)
    state = state._replace(now=fight.settle(state.now, log))
    return adventure.settle(state, log), tuple(log)


def can_restock(state: Adventure) -> bool:
    """Whether the party is in a scene that is still open."""
    return state.now.room is not None and not state.now.outcome


def _open_room(state: Adventure) -> Room:
    if not state.now.room or state.now.outcome:
        raise IllegalError("No scene is being played; go through a door first.")
    return state.now.room


def _fight_room(state: Adventure) -> Room:
    room = _open_room(state)
    if not room.scene.is_fight:
        raise IllegalError("There is no fight here; write a room with foes instead.")
    return room


def _who(state: Adventure, id: str, side: str = "") -> Fighter:
    for one in state.now.fighters:
        if one.id == id and side in ("", one.side):
            return one
    raise IllegalError(f"There is no {side or 'one'} here with the id `{id}`; pick one offered.")


def _restock(state: Adventure, edit: Edit, log: Log) -> Adventure:
    number = _open_room(state).number
    others = tuple(room for room in state.rooms if room.number != number)
    return state._replace(now=aftermath.party_of(state.now), rooms=others)


def _own_room(state: Adventure, edit: Edit, log: Log) -> Adventure:
    room: Room = edit.thing
    number = _open_room(state).number
    if number == state.dungeon.boss and not room.scene.is_fight and not state.single:
        raise IllegalError("The boss room always holds a fight; give it a foe.")
    return _restock(state, edit, log).with_room(room._replace(number=number))


def _rewrite(state: Adventure, edit: Edit, log: Log) -> Adventure:
    if not (room := state.here):
        raise IllegalError("This room has no scene yet; roll for it first.")
    log.append(Event("rewritten"))
    return state.with_room(room._replace(scene=room.scene.but(name=edit.field, text=edit.text)))


def _difficulty(state: Adventure, edit: Edit, log: Log) -> Adventure:
    log.append(Event("overruled", using="difficulty", amount=edit.amount))
    return state.with_room(_open_room(state)._replace(difficulty=edit.amount))


def _set(state: Adventure, edit: Edit, log: Log) -> Adventure:
    one, amount = _who(state, edit.target), edit.amount
    least = {"fight": -20, "save": -20, "most-hp": 1, "hp": 0, "mp": 0, "pool": 0}.get(edit.field)
    if least is None or amount < least:
        raise IllegalError(
            f"{one.sheet.name} cannot have {amount} for `{edit.field}`; pick another."
        )
    if one.lost_to_us:
        raise IllegalError(f"{one.sheet.name} is {one.status}; bring them back first.")
    if edit.field in ("mp", "pool") and not one.casts:
        raise IllegalError(f"{one.sheet.name} has no Magic, and so no points to change.")
    log.append(Event("overruled", target=one.id, using=edit.field, amount=amount))
    return state.put(_with_number(one, edit.field, amount))


def _with_number(one: Fighter, field: str, amount: int) -> Fighter:
    sheet = one.sheet
    match field:
        case "hp":
            sheet = sheet._replace(hp=sheet.hp + max(0, amount - one.most_hp))
            stays = one.status == ("charmed" if amount else "spared")
            return one._replace(sheet=sheet, hp=amount, status=one.status if stays else "")
        case "most-hp":
            more = amount - one.most_hp
            hp = one.hp + max(0, more) if one.hp else 0
            return one._replace(sheet=sheet._replace(hp=sheet.hp + more), hp=hp).capped()
        case "fight":
            return one._replace(sheet=sheet._replace(fight=amount))
        case "save":
            return one._replace(sheet=sheet._replace(save=amount))
        case "mp":
            return one._replace(mp=amount)
        case _:
            return one._replace(pool=amount)


def _sheet(state: Adventure, edit: Edit, log: Log) -> Adventure:
    """A hero renamed or promoted."""
    hero = _who(state, edit.target, "hero")
    log.append(Event(f"{edit.verb}d", target=hero.id, text=hero.sheet.name))
    changed = hero._replace(sheet=edit.thing)
    if hero.hp:
        changed = changed._replace(hp=max(1, hero.hp + changed.most_hp - hero.most_hp))
    return state.put(changed._replace(pool=max(0, hero.pool + edit.thing.pool - hero.sheet.pool)))


def _foes_leave(state: Adventure, edit: Edit, log: Log) -> Adventure:
    _fight_room(state)
    log.append(Event(edit.verb))
    for foe in state.now.hostile:
        if foe.sheet.proper:
            fled = edit.verb == "foes-flee"
            text = f"The heroes {'drove off' if fled else 'came to terms with'} {foe.sheet.name}."
            name, picture = foe.sheet.name[:80], foe.sheet.picture
            memory = Memory(kind="foe" if fled else "debt", name=name, text=text, picture=picture)
            state = state.remembering(memory)
    return state._replace(now=changes.send_off(state.now))


def _add_foe(state: Adventure, edit: Edit, log: Log) -> Adventure:
    room = _fight_room(state)
    if len(state.now.hostile) + edit.amount > MOST_FOES:
        raise IllegalError(f"A fight has room for {MOST_FOES} foes; remove some first.")
    state = state.with_room(room._replace(foes=room.foes + (edit.thing,) * edit.amount))
    for _ in range(edit.amount):
        state = state._replace(now=changes.join(state.now, "foe", edit.thing, log))
    return state


def _remove_foe(state: Adventure, edit: Edit, log: Log) -> Adventure:
    room, foe = _fight_room(state), _who(state, edit.target, "foe")
    roster = list(room.foes)
    if foe.sheet in roster and len(roster) > 1:
        roster.remove(foe.sheet)
    log.append(Event("rout", target=foe.id))
    return state.with_room(room._replace(foes=tuple(roster))).put(foe._replace(hp=0, status="gone"))


def _bring_back(state: Adventure, edit: Edit, log: Log) -> Adventure:
    if absent := state.away.get(edit.target):
        _needs_a_place(state)
        state = state._replace(
            captives=tuple(one for one in state.captives if one is not absent),
            at_home=tuple(one for one in state.at_home if one is not absent),
        )
        back = fresh(next_id("hero", state.now.fighters), "hero", absent.sheet, absent.item)
        log.append(Event("brought-back", target=back.id))
        return state.with_fighters((*state.now.fighters, back))
    hero = _who(state, edit.target, "hero")
    if hero.lost_to_us:
        _needs_a_place(state)
    log.append(Event("brought-back", target=hero.id))
    return state.put(hero._replace(hp=hero.most_hp, status=""))


def _needs_a_place(state: Adventure) -> None:
    if len(state.party) >= LARGEST_PARTY:
        raise IllegalError(f"A party is at most {LARGEST_PARTY} heroes; retire one first.")


def _recruit(state: Adventure, edit: Edit, log: Log) -> Adventure:
    _needs_a_place(state)
    hero = fresh(next_id("hero", state.now.fighters), "hero", edit.thing)
    log.append(Event("recruited", target=hero.id))
    return state.with_fighters((*state.now.fighters, hero))


def _retire(state: Adventure, edit: Edit, log: Log) -> Adventure:
    hero = _who(state, edit.target, "hero")
    if not state.ending or state.now.pending:
        raise IllegalError("A hero retires between adventures; finish this one first.")
    if len(state.now.heroes) == 1:
        raise IllegalError(f"{hero.sheet.name} is the whole party; recruit someone first.")
    log.append(Event("retired", target=hero.id))
    others = (one for one in state.now.fighters if one is not hero)
    return state.sending_home(hero).with_fighters(others)


def _call(state: Adventure, edit: Edit, log: Log) -> Adventure:
    call = Task("call", _who(state, edit.target).id, using=edit.field, amount=edit.amount)
    return state._replace(now=state.now.first(call))


def _stunt(state: Adventure, edit: Edit, log: Log) -> Adventure:
    room = _open_room(state)
    log.append(Event("stunt-offered", text=edit.thing.label))
    return state.with_room(room._replace(features=(*room.features, Feature(edit.thing))))


def _object(state: Adventure, edit: Edit, log: Log) -> Adventure:
    """With no `thing`, the hero's object is taken."""
    hero = _who(state, edit.target, "hero")
    if edit.thing:
        log.append(Event("took", hero.id, text=edit.thing.name))
        state = state.put(hero.holding(Item(edit.thing)))
        return (
            state._replace(now=objects.pass_on(state.now, hero.item, log)) if hero.item else state
        )
    if not hero.item:
        raise IllegalError(f"{hero.sheet.name} carries nothing to take.")
    log.append(Event("lose-object", target=hero.id, text=hero.item.object.name))
    return state.put(hero.holding(None))


def _afflict(state: Adventure, edit: Edit, log: Log) -> Adventure:
    one = _who(state, edit.target)
    condition: Condition = edit.thing
    log.append(Event(condition.change, "", one.id, "", condition.amount, condition.name))
    return state.put(changes.afflicted(one, condition))


def _lift(state: Adventure, edit: Edit, log: Log) -> Adventure:
    one = _who(state, edit.target)
    log.append(Event("cure", target=one.id, text=edit.text))
    if edit.field == "charmed":
        return state.put(one._replace(status=""))
    return state.put(one.under(c for c in one.conditions if c.name != edit.text))


def _end(state: Adventure, edit: Edit, log: Log) -> Adventure:
    ending = next((outcome for outcome in get_args(Outcome) if outcome == edit.text), None)
    if ending is None:
        raise IllegalError(f"An adventure ends as won, lost or fled, not `{edit.text}`.")
    if room := state.now.room:
        state = state.with_room(room._replace(cleared=edit.text == "won"))
    log.append(Event("called-off", text=edit.text))
    state = state._replace(now=aftermath.party_of(state.now), ending=ending)
    return aftermath.free_captives(state, log) if ending == "won" else state


_EDITS: Final[dict[str, Callable[[Adventure, Edit, Log], Adventure]]] = {
    "restock": _restock,
    "own-room": _own_room,
    "rewrite": _rewrite,
    "difficulty": _difficulty,
    "set": _set,
    "rename": _sheet,
    "promote": _sheet,
    "foes-flee": _foes_leave,
    "foes-parley": _foes_leave,
    "add-foe": _add_foe,
    "remove-foe": _remove_foe,
    "bring-back": _bring_back,
    "recruit": _recruit,
    "retire": _retire,
    "call": _call,
    "stunt": _stunt,
    "object": _object,
    "afflict": _afflict,
    "lift": _lift,
    "end": _end,
}
