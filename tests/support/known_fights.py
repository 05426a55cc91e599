"""Fights whose odds were worked out from the rules alone, apart from this program."""

from typing import NamedTuple


class Known(NamedTuple):
    data: dict
    win: float
    rounds: float | None = None
    rolls: float | None = None


def rocket(heroes, *foes, tactics="best", **rules):
    foes = [{"fight": fight, "hp": hp, "tags": tags} for fight, hp, *tags in foes]
    return {"game": "rocket", "tactics": tactics, "heroes": heroes, "foes": foes, "rules": rules}


def simple(heroes, *foes, **rules):
    foes = [
        {"attack": attack, "defense": defense, "wounds": wounds, "specials": specials}
        for attack, defense, wounds, *specials in foes
    ]
    return {"game": "simple", "tactics": "in-order", "heroes": heroes, "foes": foes, "rules": rules}


def armed(stat, *tags, **more):
    return {stat: "d8", "weapon": "d6", "weapon_tags": list(tags), **more}


BASIC = ["warrior", "thief", "cleric", "wizard"]
EQUIPPED = [
    {"class": "archery-captain", "item": "tongue-of-fire"},
    {"class": "thief", "item": "healing-potion"},
]
SWORD = armed("might", "slashing", athletics="d6", armor="scale", shield=True)
DAGGER = armed("agility", "piercing", "silver", armor="light")
STAFF = armed("agility", "blunt", "magic")
PAIR, TRIO = [SWORD, STAFF], [SWORD, DAGGER, STAFF]
LIZARD, OGRE, DRAGON = (7, 5, 2), (3, 2), (6, 6, "boss")
PICKY = (8, 6, 2, "resists-blades"), (9, 10, 2, "weak-to-silver"), (7, 6, 2, "needs-magic")

KNOWN = {
    "ogre in melee": Known(rocket(BASIC, OGRE, tactics="in-order"), 0.292695473),
    "ogre": Known(rocket(BASIC, OGRE), 0.844789523),
    "mummy": Known(rocket(BASIC, (4, 3, "undead", "boss")), 0.89362803),
    "dragon": Known(rocket(BASIC, DRAGON), 0.688261924),
    "dragon, no Charm": Known(rocket(BASIC, DRAGON, charm="not-bosses"), 0.021005736),
    "two foes": Known(rocket(["knight", "wizard"], OGRE, (1, 1)), 0.776919546),
    "objects": Known(rocket(EQUIPPED, (2, 2)), 0.759259259),
    "two lizardfolk": Known(simple(TRIO, LIZARD, LIZARD), 1.0, 2.029366094, 5.643927926),
    "two lizardfolk, opposed": Known(
        simple(TRIO, LIZARD, LIZARD, monster_rolls="opposed"), 1.0, 2.048871378, 11.64498278
    ),
    "four lizardfolk": Known(
        simple([hero | {"wounds": 3} for hero in TRIO], *[LIZARD] * 4),
        0.999991988,
        3.325149915,
        14.110307341,
    ),
    "champion": Known(
        simple(PAIR, LIZARD, LIZARD, (7, 7, 3, "wild-attack")), 0.998284888, 4.740488006
    ),
    "regenerate": Known(
        simple(TRIO, (8, 9, 4, "regenerate")), 0.945891528, 8.575758809, 31.623883607
    ),
    "grab": Known(simple(PAIR, (9, 7, 4, "grab")), 0.96733261, 3.713323918, 9.447179209),
    "sweep and daze": Known(simple(TRIO, (9, 8, 5, "sweep", "daze")), 0.998939009, 3.303010315),
    "rally": Known(simple(PAIR, (7, 7, 3), (6, 6, 2, "rally")), 0.999999025, 3.710410113),
    "weapon tags": Known(simple(TRIO, *PICKY, targeting="first"), 0.999897899, 4.562226973),
}
