"""The rules in words: `rulebook.toml` with this game's numbers, and what is worded from content."""

from functools import cache
from pathlib import Path
from typing import Final

from quickdelve.dungeon import rooms
from quickdelve.games.rocket import ABOUT
from quickdelve.games.rocket.rules.definitions import Power
from quickdelve.games.rocket.rules.effects import KNOWN_TAGS
from quickdelve.games.rocket.rules.encounter import Book, Encounter
from quickdelve.games.rocket.rules.epithets import EPITHETS, Shift
from quickdelve.games.rocket.rules.fighters import Sheet
from quickdelve.games.rocket.rules.house_rules import HouseRules
from quickdelve.games.rocket.rules.roll import number_needed
from quickdelve.games.rocket.rules.state import LARGEST_PARTY
from quickdelve.games.rocket.rules.targets import effects_of
from quickdelve.games.rocket.rules.traps import SINGLE_TRAPS
from quickdelve.games.rocket.words.effects import effects_words
from quickdelve.kit.rulebook import Rulebook, RuleText
from quickdelve.story.narration import raised

_USUAL_RULES: Final = HouseRules()
_TABLE_RESULTS: dict[int | str, str] = {
    1: "one new room",
    2: "two new rooms",
    3: "three new rooms",
    rooms.BOSS: "the boss",
    rooms.DEAD_END: "a dead end",
    rooms.LOOP: "a loop",
}


@cache
def rulebook(rules: HouseRules = _USUAL_RULES) -> Rulebook:
    numbers = {
        "base": number_needed(0),
        "largest_party": LARGEST_PARTY,
        "highest_level": ABOUT.highest_level,
        "trap": SINGLE_TRAPS["trap"],
        "death_trap": SINGLE_TRAPS["death-trap"],
        **{epithet: _shift_words(shift) for epithet, shift in EPITHETS.items()},
    }
    return Rulebook(Path(__file__).with_suffix(".toml"), dict(rules), numbers)


def _shift_words(shift: Shift) -> str:
    changes = (("Fight", shift.fight), ("HP", shift.hp))
    said = (f"{abs(by)} {'more' if by > 0 else 'less'} {stat}" for stat, by in changes if by)
    return " and ".join(said)


def twist_kind(mechanic: str) -> RuleText:
    return rulebook().rule(f"twist-{mechanic}")


def marks_of(foe: Sheet, rules: HouseRules) -> list[RuleText]:
    """Its epithet, spell and tags, for its card and its figure alike."""
    book = rulebook(rules)
    # A save from before there were epithets may hold a rank that is further from the card.
    marks = [book.rule(foe.rank)] if foe.card else []
    if foe.spell:
        marks.append(book.rule("caster")._replace(name=foe.spell.name, picture=foe.spell.picture))
    return marks + [
        book.rule(tag) if tag in KNOWN_TAGS else RuleText(raised(tag), "", "🏷️") for tag in foe.tags
    ]


def rule_of(power: Power, rules: HouseRules = _USUAL_RULES) -> str:
    """A power's own words, unless it has none or a house rule has made them untrue."""
    effects = effects_of(Encounter(Book(rules=rules), ()), power)
    text = power.text
    if not text or effects != power.effects:
        text = raised(effects_words(effects)) + "."
        if power.uses:
            text += f" Uses: {power.uses}" + f" per {power.per}" * (power.per != "ever") + "."
    if rules.charm == "not-bosses" and any(effect.change == "charm" for effect in effects):
        text += " Never a boss."
    return text


def room_table() -> list[tuple[str, list[list[str]]]]:
    """Each row's label, and its results while other rooms wait and while none does."""
    return [
        (label, [_table_column(drawn, waiting) for waiting in (True, False)])
        for label, drawn in (("More to draw", False), ("All drawn", True))
    ]


def _table_column(all_drawn: bool, others_wait: bool) -> list[str]:
    """One case of the room table, read from the roll that play would ask for."""
    if all_drawn and not others_wait:
        return [_TABLE_RESULTS[rooms.BOSS]]
    drawn = 1 + others_wait
    roll = rooms.prompt(rooms.Dungeon(drawn + (not all_drawn), drawn=drawn))
    assert roll
    rows, least = [], 1
    for band in roll.bands:
        faces = f"{least}–{band.most}" if band.most > least else str(least)
        rows.append(f"{faces} {_TABLE_RESULTS[band.outcome]}")
        least = band.most + 1
    return rows
