"""The parties of the difficulty benchmark. The forecast is fitted to none of them."""

from typing import NamedTuple


class Case(NamedTuple):
    """`party` is written as for `--party`, and `rules` as NAME=VALUE with spaces between."""

    party: str
    rooms: int = 5
    rules: str = ""


def times(count: int, hero: str) -> str:
    return ",".join([hero] * count)


PARTIES = {
    "rocket": (
        Case("warrior,thief,wizard,cleric"),
        Case(times(3, "thief")),
        Case(times(3, "wizard")),
        Case("knight,archery-captain,sacred-healer,tomb-raider"),
        Case("oathsworn,night-blade,storm-caller,lantern-saint,far-strider"),
        Case(times(5, "dragon-warden+magic-sword")),
    ),
    "simple": (
        Case("fighter,rogue,wizard"),
        Case(times(3, "wizard")),
        Case("fighter,rogue,wizard,cleric,barbarian"),
        Case("rogue:3,cleric:3,barbarian:3+leather-armor"),
        Case("fighter:6+plate-armor,rogue:6+moon-bow,wizard:5,cleric:5+lucky-charm"),
        Case(
            "fighter:10+plate-armor+giants-belt,barbarian:10+thunder-hammer+scale-armor,"
            "rogue:10+moon-bow,wizard:10+dragon-scale,cleric:10+heart-locket"
        ),
    ),
}

HELD_OUT = {
    "rocket": (
        Case("warrior,warrior,cleric", rooms=3),
        Case("warrior,thief,wizard,cleric", rules="charm=not-bosses"),
        Case("thief,cleric,wizard", rooms=12),
        Case("priest-guardian,burglar,advanced-wizard,knight,thief", 8, "boss=last"),
        Case("uncrowned-shadow+magic-sword,star-binder,dragon-warden"),
        Case(times(4, "cleric"), rules="traps=spring-once"),
        Case(times(5, "advanced-wizard")),
        Case("warrior,wizard"),
        Case("knight"),
    ),
    "simple": (
        Case(times(3, "rogue"), rooms=3),
        Case("fighter,cleric,wizard,rogue", rules="monster_rolls=opposed"),
        Case("fighter:2,wizard:2,cleric:2", rooms=12),
        Case("barbarian:4,rogue:4,wizard:4,wizard:4", rules="hero_wounds=2"),
        Case("fighter:8,cleric:8,rogue:8", rules="recovery=fight hero_wounds=6"),
        Case("fighter:9+plate-armor,wizard,rogue:5,cleric:2"),
        Case(times(4, "cleric:7")),
        Case("fighter,wizard"),
        Case("rogue:2"),
    ),
}
"""Other sizes and house rules, which played no part in designing the tuning either."""
