"""After a fight or a fall, the knocked-out get up. There is no healing."""

from quickdelve.engine import Event, Stepped
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.rules.album import Face
from quickdelve.games.simple.rules.fight.state import Fight


def hurt(state: Adventure, id: str, wounds: int) -> Stepped[Adventure]:
    hero = state.hero(id)
    if not (lost := min(wounds, hero.wounds)):
        return state, ()
    out = (Event("knocked-out", id),) if lost == hero.wounds else ()
    state = state.with_hero(hero.with_wounds(hero.wounds - lost))
    return state, (Event("hurt", id, amount=lost), *out)


def stop_fighting(state: Adventure) -> Stepped[Adventure]:
    """Holds and Help end, potions that were drunk are gone, and the knocked-out get up."""
    if state.fight:
        state = without_the_fight(state, state.fight)
        if state.rules.recovery == "fight" and any(hero.hurt for hero in state.party):
            rested = tuple(hero._replace(hurt=0) for hero in state.party)
            return state._replace(party=rested), (Event("recovered"),)
    return get_up(state)


def without_the_fight(state: Adventure, fight: Fight) -> Adventure:
    """With its Wounds on the sheets and its monsters in the album, as they first looked."""
    as_met = {foe.id: foe for foe in state.here.room.foes(len(state.players))}
    faces = [
        Face.of((as_met.get(foe.id, foe) if foe.phase else foe).monster) for foe in fight.cast.foes
    ]
    friends = (face for face, now in zip(faces, fight.foes, strict=True) if now.won_over)
    state = state._replace(album=state.album.having_met(faces).with_friends(friends))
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
