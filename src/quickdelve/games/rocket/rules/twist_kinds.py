"""The kinds of twist: what sets each off, and what it does unless its scene says otherwise."""

from typing import Final, Literal, NamedTuple, TypeAlias

from quickdelve.games.rocket.rules.effects import Effect

MechanicId: TypeAlias = Literal[
    "stunt",
    "parley",
    "bargain",
    "rescue",
    "temptation",
    "gamble",
    "ward",
    "ambush",
    "terrain",
    "hazard",
    "timer",
    "reinforcements",
    "dead-magic",
    "wild-magic",
    "morale",
    "frenzy",
    "curse",
    "blessing",
]
Trigger: TypeAlias = Literal[
    "save", "luck", "price", "start", "round", "timer", "spell", "fall", "wound", "cleared"
]

BUTTONS: Final = ("save", "luck", "price")
"""Triggers that wait for a hero to choose them."""


class Mechanic(NamedTuple):
    """`opening` applies as the scene starts, whatever the trigger."""

    trigger: Trigger
    kinds: tuple[str, ...]
    effects: tuple[Effect, ...] = ()
    penalty: tuple[Effect, ...] = ()
    opening: tuple[Effect, ...] = ()


_FIGHTS = ("fight", "boss")
_ROUNDS = (*_FIGHTS, "trap")
_ANY = (*_ROUNDS, "story")

HURT: Final = (Effect(change="hp", amount=-1),)
_CLEAR = (Effect(change="clear"),)
_STRAY = (Effect(change="hp", amount=-1, target="anyone", save=True),)

MECHANICS: Final[dict[MechanicId, Mechanic]] = {
    "stunt": Mechanic("save", _ANY, (HURT[0].but(target="all-foes", save=True),), HURT),
    "parley": Mechanic("save", _ANY, _CLEAR, HURT),
    "bargain": Mechanic("price", _ANY, _CLEAR, HURT),
    "rescue": Mechanic("save", _ANY, (Effect(change="ally"),), HURT),
    "temptation": Mechanic("save", _ANY, (Effect(change="object"),), HURT),
    "gamble": Mechanic("luck", _ANY, (Effect(change="max-hp", amount=1, lasts="adventure"),), HURT),
    "ward": Mechanic(
        "save",
        _FIGHTS,
        (Effect(change="unward", target="all-foes"),),
        HURT,
        opening=(Effect(change="ward", target="leader", condition="Warded"),),
    ),
    "ambush": Mechanic("start", _ANY, (HURT[0].but(target="random-hero", save=True),)),
    "terrain": Mechanic(
        "start", _ANY, (Effect(change="all-rolls", amount=-1, target="all-heroes"),)
    ),
    "hazard": Mechanic("round", _ROUNDS, _STRAY),
    "timer": Mechanic("timer", _ROUNDS, (HURT[0].but(target="everyone", save=True),)),
    "reinforcements": Mechanic("timer", _FIGHTS, (Effect(change="summon"),)),
    "dead-magic": Mechanic("start", _FIGHTS),
    "wild-magic": Mechanic(
        "spell",
        _FIGHTS,
        _STRAY,
        opening=(Effect(change="mp", amount=2, target="all-heroes"),),
    ),
    "morale": Mechanic("fall", _FIGHTS, (Effect(change="rout", target="all-foes", save=True),)),
    "frenzy": Mechanic("wound", _FIGHTS, (Effect(change="fight", amount=1, target="leader"),)),
    "curse": Mechanic(
        "cleared",
        _ANY,
        (
            Effect(
                change="all-rolls",
                amount=-1,
                target="random-hero",
                save=True,
                lasts="adventure",
                condition="Cursed",
            ),
        ),
    ),
    "blessing": Mechanic("cleared", _ANY, (Effect(change="hp", amount=1, target="all-heroes"),)),
}
