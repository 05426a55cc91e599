"""A party may win a pet and name it. It keeps one at a time, from adventure to adventure."""

from quickdelve.engine import Choice, Event, Option, Stepped
from quickdelve.errors import IllegalError
from quickdelve.games.simple.rules.adventure import results
from quickdelve.games.simple.rules.adventure.state import Adventure, Companion
from quickdelve.games.simple.rules.album import Face
from quickdelve.games.simple.schema.heroes import Pet


def names_for(stray: Pet) -> tuple[str, ...]:
    return stray.names or (stray.name,)


def choice(state: Adventure, stray: Pet) -> Choice:
    names = (Option("name-pet", using=str(place)) for place in range(len(names_for(stray))))
    return Choice("pet", (*names, *([Option("keep-pet")] if state.pet else [])))


def chosen(state: Adventure, stray: Pet, option: Option) -> Stepped[Adventure]:
    if option.verb == "name-pet":
        return named(state, names_for(stray)[int(option.using)])
    kept = Event("pet-kept", text=stray.name)
    return results.after((kept,), results.won_if_done(state._replace(stray=None)))


def named(state: Adventure, name: str) -> Stepped[Adventure]:
    """The newcomer gets its name and comes along. With none, the party's pet is renamed."""
    kind = state.stray or (state.pet and state.pet.kind)
    if not kind:
        raise IllegalError("The party has no pet yet; play on until it wins one.")
    events = [Event("pet-goes-home", text=state.pet.name)] if state.pet and state.stray else []
    album = state.album
    if state.stray:
        album = album.with_friends([Face("", kind.name, kind.picture, proper=False)])
    state = state._replace(pet=Companion(kind, name), stray=None, album=album)
    return results.after((*events, Event("pet-named")), results.won_if_done(state))
