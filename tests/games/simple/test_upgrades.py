"""A format 1 fight knew Help and a wild attack by their labels."""

from copy import deepcopy

from quickdelve.engine.plain import from_plain, to_plain
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.upgrades import STEPS
from tests.support.simple import LOW, outing


def test_the_labels_become_marks():
    table = outing({"monsters": [{"monster": "gnoll"}]}).do("fight", "ada")
    table.attack("ada", "Gnoll", LOW).do("help", "bo", at="ada").roll(3)
    plain = deepcopy(to_plain(table.state))
    del plain["fight"]["heroes"][0]["boons"][0]["is_help"]
    plain["fight"]["todo"][0]["raised"][0]["label"] = "Wild attack"
    assert from_plain(Adventure, plain) != table.state
    for step in STEPS[2]:
        step(plain)
    assert from_plain(Adventure, plain).fight == table.state.fight
