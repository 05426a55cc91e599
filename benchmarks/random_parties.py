"""Parties, house rules and dungeons drawn at random, to fit the forecast to and to try it on."""

from random import Random

from difficulty_parties import HELD_OUT, PARTIES

from quickdelve.games.registry import host_of
from quickdelve.games.simple.rules.hero import starting_talents

HOUSE_RULES = {
    "rocket": {
        "charm": (0.3, ["not-bosses"]),
        "traps": (0.15, ["spring-once"]),
        "boss": (0.2, ["last"]),
        "turn_undead": (0.15, ["all-undead"]),
        "scenes": (0.1, ["blank"]),
    },
    "simple": {
        "hero_wounds": (0.35, ["1", "2", "2", "3", "3", "5", "6", "8", "10"]),
        "recovery": (0.15, ["fight"]),
        "monster_rolls": (0.12, ["opposed"]),
        "targeting": (0.2, ["first", "random"]),
        "grab": (0.1, ["squeeze-only"]),
        "advancement": (0.1, ["slow"]),
    },
}


def rocket_party(size: int, random: Random) -> list[dict]:
    classes = list(host_of("rocket").bundled().section("classes").values())
    levels = random.choice([(1,), (1,), (1, 2), (2,), (2, 3), (3, 4), (4,), (1, 2, 3, 4)])
    kinds = [kind.id for kind in classes if kind.level in levels]
    kinds = random.sample(kinds, random.choice([1, 2, len(kinds), len(kinds)]))
    armed = random.choice([0, 0, 0, 0.3, 1])
    objects = ["magic-sword"] * 4 + ["tongue-of-fire", "talisman-of-antimagic", "healing-potion"]
    return [
        {
            "class_id": random.choice(kinds),
            "picks": {"item": random.choice(objects)} if random.random() < armed else {},
        }
        for _ in range(size)
    ]


def simple_party(size: int, random: Random) -> list[dict]:
    library = host_of("simple").bundled()
    kinds = list(library.section("classes"))
    kinds = random.sample(kinds, random.choice([1, 2, 5, 5, 5]))
    level, rich = random.choice([1, 1, 1, 1, *range(2, 11)]), random.random() < 0.6
    objects = [item.id for item in library.section("objects").values() if item.level <= level]
    party = []
    for _ in range(size):
        kind = random.choice(kinds)
        picks = {"level": str(max(1, level - random.choice([0, 0, 0, 0, 1, 3])))}
        picks["item"] = " ".join(random.sample(objects, random.randint(0, rich * (level + 2) // 3)))
        if random.random() < 0.6:
            picks["power"] = random.choice(starting_talents(library, kind)).id
            picks["race"] = random.choice(list(library.section("races")))
        party.append({"class_id": kind, "picks": picks})
    return party


def random_setup(game: str, random: Random, usual: bool = False) -> dict:
    """Never one of the benchmark's own parties."""
    listed = [
        sorted(hero.split("+")[0].removesuffix(":1") for hero in case.party.split(","))
        for case in (*PARTIES[game], *HELD_OUT[game])
    ]
    while True:
        size = random.choice([3, 4, 5] if usual else [1, 2, 6, *[3, 4, 5] * 5])
        party = {"rocket": rocket_party, "simple": simple_party}[game](size, random)
        named = (f"{hero['class_id']}:{hero['picks'].get('level', 1)}" for hero in party)
        if sorted(name.removesuffix(":1") for name in named) not in listed:
            break
    scenes = host_of(game).bundled().section("scenes").values()
    setup = {
        "party": party,
        "rooms": random.choice([5, 5, 5, 5, 3, 3, 4, 6, 7, 9, 12, 12]),
        "difficulty": random.choice(["gentle", "fair", "fair", "brutal", "brutal", "brutal"]),
        "theme": random.choice(sorted({scene.theme for scene in scenes if scene.theme})),
        "rules": {
            name: random.choice(values)
            for name, (share, values) in HOUSE_RULES[game].items()
            if random.random() < share
        },
    }
    return setup | {"rooms": 5, "difficulty": "brutal", "rules": {}} if usual else setup
