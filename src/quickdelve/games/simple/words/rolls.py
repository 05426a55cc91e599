"""A roll in words: whose it is, what each die stands for, and why the number is what it is."""

from dataclasses import replace

from quickdelve.dungeon.rooms import BOSS, DEAD_END, LOOP
from quickdelve.engine import AGAIN, Reason, Roll
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.rules.fight import hiding, pools
from quickdelve.games.simple.rules.fight.pools import FAILURE, GRABBED, STRONG, SUCCESS, Pool
from quickdelve.games.simple.schema.soft_spots import IDEA_SKILLS
from quickdelve.games.simple.words.display_names import names_in, powers_in
from quickdelve.kit.views import RollWords

# What the roll is for, and then what a success and a failure are called.
_HEROS = {
    "attack": ("{actor} attacks {target}", "Hit!", "Miss"),
    "defend": ("{actor} tries to dodge {target}", "Dodged!", "Ouch!"),
    "talk": ("{actor} talks to {target}", "It works!", "Not listening"),
    "trick": ("{actor} tricks {target}", "It works!", "Not fooled"),
    "befriend": ("{actor} befriends {target}", "It works!", "Not yet"),
    "escape": ("{actor} fights the grab", "Free!", "Still held"),
    "hide": ("{actor} hides", "Hidden!", "Seen"),
    "spot": ("{actor} looks out for monsters", "Spotted!", "Ambush!"),
    "power": ("{actor} uses {power}", "It works!", "Not this time"),
    "check": ("{actor} tries {skill}", "It works!", "Not this time"),
}
# What the roll is for, and then what its total does.
_MONSTERS = {
    "opposed-attack": ("{foe} rolls to attack", "Attack {}"),
    "opposed-defense": ("{foe} rolls to defend", "Defense {}"),
    "wild-attack": ("{foe} swings wildly", "+{} Attack"),
    "rally": ("{foe} was cheered on", "+{} Attack"),
    "daze": ("{target} is dazed", "−{} to the dodge"),
    "hides-in-water": ("Something is hiding in the water", "+{} to spot it"),
}
# The pictures of a success and a failure.
_PICTURES = {
    "attack": ("💥", "🍃"),
    "defend": ("🛡️", "🩹"),
    **dict.fromkeys(IDEA_SKILLS, ("💗", "🍃")),
    "hide": ("🙈", "🍃"),
    "spot": ("👀", "😮"),
}
_ROOM_TABLE: dict[int | str, str] = {
    1: "One door",
    2: "Two doors",
    3: "Three doors",
    BOSS: "No new door",
    DEAD_END: "A dead end",
    LOOP: "A passage loops round",
}


def word_roll(state: Adventure, roll: Roll) -> RollWords:
    if pool := pools.pool_of(roll):
        return _heros_roll(state, roll, pool)
    if roll.purpose == "room-table":
        return RollWords(
            "Roll for the map! How many doors are there?", die_names=("Map",), results=_ROOM_TABLE
        )
    picks: dict[int | str, str] = {AGAIN: "Roll again"}
    if roll.purpose == "loop":
        picks |= {place: f"To room {room + 1}" for place, room in enumerate(state.dungeon.waiting)}
        return RollWords("Where does the passage come out?", die_names=("Map",), results=picks)
    names = names_in(state)
    foe = names[roll.using]
    if roll.purpose == "target":
        in_view = hiding.in_view(state.position)
        picks |= {place: state.party[hero].name for place, hero in enumerate(in_view)}
        return RollWords(f"Who does {foe} go for?", die_names=(foe,), results=picks)
    label, result = _MONSTERS[roll.purpose]
    return RollWords(
        label.format(foe=foe, target=names.get(roll.target)),
        die_names=("Water" if roll.purpose == "hides-in-water" else foe,) * len(roll.dice),
        results={total: result.format(total) for total, _ in roll.odds()},
    )


def _heros_roll(state: Adventure, roll: Roll, pool: Pool) -> RollWords:
    names = names_in(state)
    label, good, bad = _HEROS[roll.purpose]
    power = ""
    if roll.purpose in ("attack", "power") and roll.using:
        label, power = _HEROS["power"][0], powers_in(state)[roll.using].name
    label = label.format(
        actor=names[roll.actor],
        target=names.get(roll.target),
        power=power,
        skill=state.hero(roll.actor).about(roll.using).name,
    )
    if roll.purpose == "check" and state.attempt and state.attempt.kind == "approach":
        way = state.here.room.scene.approaches[state.attempt.approach]
        label = f"{names[roll.actor]}: {way.label}"
    dice = " + ".join(f"{die.label} d{die.amount}" for die in pool.dice)
    best = ", best two" if len(pool.dice) > 2 else ""
    good_picture, bad_picture = _PICTURES.get(roll.purpose, ("🌟", "🍃"))
    words = RollWords(
        label,
        f"Get {pool.target}",
        f"{dice}{best}{_terms(*pool.bonuses)} against {_number_to_reach(pool)}",
        pools.chance_of(roll),
        tuple(die.label for die in pool.dice),
        {SUCCESS: good, STRONG: "A strong hit!", FAILURE: bad, GRABBED: "Grabbed!"},
        (SUCCESS, STRONG),
        {SUCCESS: good_picture, STRONG: good_picture, FAILURE: bad_picture, GRABBED: "✊"},
    )
    if not _passes_through(state, roll):
        return words
    return replace(
        words,
        chance=0,
        results=words.results | dict.fromkeys(words.successes, "No effect"),
        pictures=words.pictures | dict.fromkeys(words.successes, "👻"),
        successes=("harmed",),
    )


def _passes_through(state: Adventure, roll: Roll) -> bool:
    """Whether it is a plain attack on a monster that the hero's weapons cannot harm."""
    if roll.purpose != "attack" or roll.using:
        return False
    places = state.position.cast.places
    return not pools.weapon_harms(state.position, places[roll.actor], places[roll.target])


def _number_to_reach(pool: Pool) -> str:
    base, *changes = pool.against
    return f"{base.label} {base.amount}{_terms(*changes)}"


def _terms(*terms: Reason) -> str:
    return "".join(f" {'−' if n < 0 else '+'} {abs(n)} ({label})" for label, n in terms if n)
