from quickdelve.kit.edition import Paper
from quickdelve.press.views import Card, Group, Room, Stat

from ..rules.definitions import Monster


def _card(monster):
    return Card(monster.name, monster.picture, stats=[Stat("Scare", str(monster.scare))])


def _passed(state, room):
    number, groups = state.dungeon.here + 1, [Group(_card(room.monster), 1)]
    return state, Room(number, room.scene.name, "", "", "", room.scene.text, groups=groups)


PAPER = Paper(
    monster_card=lambda edition, id: _card(edition.library.get(Monster, id)),
    pocketmod=lambda edition: {"die": edition.rules.die},
    notecard=lambda edition: {},
    passed=_passed,
)
