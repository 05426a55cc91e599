"""The open ways to make a room easier or harder: guards, epithets, wards and help."""

from typing import Final

from quickdelve.content.definitions import Pronoun
from quickdelve.content.library import Library
from quickdelve.games.rocket.rules.epithets import Epithet, as_on_its_card, styled
from quickdelve.games.rocket.rules.fighters import monster_sheet
from quickdelve.games.rocket.rules.room import Feature, Room
from quickdelve.games.rocket.rules.scenes import Someone, Twist
from quickdelve.games.rocket.schema import bundled

MOST_IN_A_ROOM: Final = 7

_GUARDS: Final = {
    False: ("orc", "warrior", "warrior", "ogre"),
    True: ("skeleton", "zombie", "wight", "wight"),
}
"""By level, for a scene that names no guard: those of the living, and those of the undead."""
_PLAIN_WARD: Final = Twist(
    mechanic="ward",
    label="scuffs out the warding circle",
    success="{actor} drags a heel through the ring of salt, and {leader} feels the draft.",
    failure="The ring of salt throws {actor} across the room.",
)


def with_guard(room: Room, level: int, library: Library, called: str = "") -> Room:
    """One more foe: the scene's own guard, or else one more of its crowd, or else a stranger."""
    if not room.foes or len(room.foes) >= MOST_IN_A_ROOM:
        return room
    # Never another caster: a volley of spells could end a fight before the first choice.
    crowd = [foe for foe in room.foes if not (foe.proper or foe.leader or foe.spell)]
    if crowd and not (room.scene.guard or called):
        guard = as_on_its_card(crowd[-1])
    else:
        undead = "undead" in room.foes[0].tags
        kind = _GUARDS[undead][level - 1]
        stranger = Someone(monster=kind, called=called or ("" if undead else "guard"))
        guard = monster_sheet(stranger if called else room.scene.guard or stranger, library, level)
    return room._replace(foes=(*room.foes, guard))


def without_guard(room: Room) -> Room:
    """One fewer of a crowd. The scene speaks of it in the plural, so two stay."""
    crowded = room.foes and room.foes.count(room.foes[-1]) > 2
    return room._replace(foes=room.foes[:-1]) if crowded else room


def with_epithet(room: Room, epithet: Epithet, place: int = 0) -> Room:
    """For the leader, or the foe in another `place`. Wounding a veteran makes it ordinary."""
    if place >= len(room.foes):
        return room
    foes = list(room.foes)
    foe = foes[place]
    cancels = foe.rank and (foe.rank == "wounded") != (epithet == "wounded")
    foes[place] = as_on_its_card(foe) if cancels else styled(foe, epithet)
    return room._replace(foes=tuple(foes))


def with_ward(room: Room) -> Room:
    """The leader is warded, by the room's own trick if it has one."""
    if not room.foes or any(map(_is_a_ward, room.features)):
        return room
    return room._replace(features=(*room.features, Feature(_PLAIN_WARD)))


def without_ward(room: Room) -> Room:
    """Broken for good: it does not rise when the party comes in, or comes back."""
    features = (one._replace(spent=True) if _is_a_ward(one) else one for one in room.features)
    return room._replace(features=tuple(features))


def with_helper(room: Room, level: int, name: str, pronoun: Pronoun = "they") -> Room:
    """A sellsword waits at the door."""
    someone = Someone(monster="sellsword", name=name, pronoun=pronoun)
    helper = monster_sheet(someone, bundled(), level)
    return room._replace(helpers=(*room.helpers, helper))


def _is_a_ward(feature: Feature) -> bool:
    return feature.twist.mechanic == "ward"
