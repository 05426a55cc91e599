"""What whole adventures showed, in words that the terminal and the page share."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from quickdelve.app.lab.delving import MOST_STEPS
from quickdelve.app.lab.dungeons import Comparison, DungeonOdds, Version
from quickdelve.app.lab.packs_in_use import Homebrew
from quickdelve.app.lab.ranking import Ranked, Ranking
from quickdelve.app.lab.words import percent, rough, signed
from quickdelve.content.definitions import Definition
from quickdelve.content.spelling import singular
from quickdelve.games.registry import playtest_of
from quickdelve.kit.setup import Setup
from quickdelve.lab.means import Mean
from quickdelve.story.narration import listed, raised

DEED_NAMES: Final = {
    "dealt": "Dealt",
    "taken": "Taken",
    "help": "Help",
    "ideas": "Ideas",
    "rolls": "Rolls",
    "down": "Turns down",
    "secrets": "Secrets",
}

_MOST_NAMED: Final = 6


class Bar(NamedTuple):
    """One row of a ranking's chart. The last four are hundredths of the way across."""

    thing: Definition
    name: str
    details: str
    worth: str
    look: str
    zero: float
    end: float
    low: float
    high: float


def comparison_sentence(found: Comparison, seconds: float) -> str:
    first, last, change = found.odds[0], found.odds[-1], found.change
    at_level = f"At level {first.level}, " if first.level else ""
    if len(found.odds) == 1:
        return raised(
            f"{at_level}the party wins {percent(first.win)} of these adventures, and one takes "
            f"about {rough(first.rolls * seconds / 60)} minutes."
        )
    toll, worth = playtest_of(found.game).toll, change.worth
    verdict = "better" if worth.value > 0 else "worse"
    return raised(
        f"{at_level}B{_what_differs(*found.versions)} "
        f"{f'does {verdict} than' if worth.is_clear else 'cannot be told apart from'} A. "
        f"It wins {percent(last.win)} against {percent(first.win)} "
        f"({signed(change.win, 100)} points), loses {rough(last.toll)} {toll} against "
        f"{rough(first.toll)} ({signed(change.toll)}), and takes {rough(last.rolls)} rolls "
        f"against {rough(first.rolls)} ({signed(change.rolls)})."
    )


def comparison_assumptions(found: Comparison, seconds: float) -> list[str]:
    trials, paired = found.odds[0].trials, len(found.odds) > 1
    each = [
        [*_out_of_its_depth(version), *_rules_and_packs(version.setup, version.homebrew)]
        for version in found.versions
    ]
    return [
        _method(found.versions[0].setup, trials, found.seed),
        *(["Both versions meet the same rooms and the same luck"] if paired else []),
        f"A roll takes {seconds:g} seconds, talk included",
        *said_once(each),
    ]


def comparison_warnings(found: Comparison) -> list[str]:
    return [
        f"{percent(odds.unfinished).capitalize()} had not ended after {MOST_STEPS:,} steps."
        for odds in found.odds
        if odds.unfinished
    ]


def ways_won(odds: DungeonOdds) -> str:
    ways = sorted(odds.boss_beaten_by.items(), key=lambda way: -way[1])
    return ", ".join(f"{way} {percent(share)}" for way, share in ways if share) or "never"


def name_in(found: Ranking, thing: Definition) -> str:
    return raised(thing.name) + " (retired)" * playtest_of(found.game).is_retired(thing)


def ranking_sentence(found: Ranking) -> str:
    if not found.rows:
        return f"There are no {found.section} to rank."
    playtest, level = playtest_of(found.game), found.setup.level
    if found.kind == "classes":
        peers = [row for row in found.rows if playtest.suits(row.thing, level)] or [*found.rows]
        best, worst = peers[0], peers[-1]
        if len(peers) == 1:
            return f"At level {level}, {_worth(best)} {playtest.worth_in} against the usual class."
        gap = best.change.worth.value - worst.change.worth.value
        equal = gap <= best.change.worth.error + worst.change.worth.error
        return (
            f"At level {level}, the {len(peers)} classes {'for it ' * (peers != [*found.rows])}"
            f"{'cannot be told apart' if equal else 'are not equally useful'}. Against their mean, "
            f"in {playtest.worth_in}, {_worth(best)} and {_worth(worst)}."
        )
    idle = [row for row in found.rows if not row.change.worth.is_clear]
    harmful = [row for row in found.rows if row.change.worth.value < -row.change.worth.error]
    best = found.rows[0]
    said = [f"At level {level}, {_worth(best)} {playtest.worth_in}"]
    said[0] += f", the most of any {singular(found.section)}." if found.rows[1:] else "."
    if idle:
        idle.sort(key=lambda row: row.mattered)
        said.append(f"No measurable difference is made by {_named(idle)}.")
    elif not harmful and found.rows[1:]:
        said.append(f"None is dead weight: even {_worth(found.rows[-1])}.")
    if harmful:
        said.append(f"The party does worse with {_named(harmful[::-1])}.")
    return " ".join(said)


def ranking_assumptions(found: Ranking) -> list[str]:
    playtest = playtest_of(found.game)
    against = f"Each {singular(found.section)} is set against the same party without it"
    if found.kind == "classes":
        against = "Each class takes the same seat, and is set against the mean class of this level"
    return [
        _method(found.setup, found.trials, found.seed),
        f"{against}, in the same rooms and on the same luck",
        *filter(None, [playtest.worth_means.removesuffix(".")]),
        *_rules_and_packs(found.setup, found.homebrew),
    ]


def bars(found: Ranking) -> Iterator[Bar]:
    worths = [row.change.worth for row in found.rows]
    least = min([0, *(value - error for value, error in worths)])
    most = max([0, *(value + error for value, error in worths)])
    playtest = playtest_of(found.game)
    for thing, change, _ in found.rows:
        value, error = change.worth
        home = found.homebrew.library.section("classes").get(playtest.class_for(thing))
        higher = found.kind == "classes" and not playtest.suits(thing, found.setup.level)
        details = (
            home.name if home else "For another level" * higher,
            f"{change.win.value * 100:+.1f} points to win",
            f"{change.toll.value:+.2f} {playtest.toll} lost",
            f"{change.rolls.value:+.1f} rolls",
        )
        look = "unclear" if not change.worth.is_clear else "worse" if value < 0 else "better"
        places = (0, value, value - error, value + error)
        yield Bar(
            thing,
            name_in(found, thing),
            " · ".join(filter(None, details)),
            signed(change.worth),
            look,
            *(round(100 * (place - least) / (most - least), 2) for place in places),
        )


def standing_sentence(found: Ranking, id: str) -> str:
    """Where one thing comes among the rest."""
    place, row = next((at, row) for at, row in enumerate(found.rows, 1) if row.thing.id == id)
    doubt = "" if row.change.worth.is_clear else ", which is within the margin of error"
    against = " against the usual class" if found.kind == "classes" else ""
    among = f"Number {place} of {len(found.rows)}. " if found.rows[1:] else ""
    if not row.mattered and found.kind != "classes":
        return (
            f"{among}At level {found.setup.level}, {raised(row.thing.name)} changed none of these "
            "adventures. Either its moment never came, or the suggested tactics never chose it."
        )
    return (
        f"{among}At level {found.setup.level}, {_worth(row)} "
        f"{playtest_of(found.game).worth_in}{against}{doubt}."
    )


def said_once(each: Sequence[Sequence[str]]) -> list[str]:
    """What holds for only one version has that version's letter."""
    lines = (
        line if all(line in other for other in each) else f"{letter}: {line}"
        for letter, own in zip("AB", each, strict=False)
        for line in own
    )
    return list(dict.fromkeys(lines))


def _worth(row: Ranked) -> str:
    worth: Mean = row.change.worth
    return f"{raised(row.thing.name)} is worth {signed(worth)}"


def _named(rows: Sequence[Ranked]) -> str:
    names = [raised(row.thing.name) for row in rows]
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{more} more"] if more > 1 else names)


def _method(setup: Setup, trials: int, seed: int) -> str:
    level = f"level {setup.level}, " if setup.level else ""
    return (
        f"An estimate from {trials:,} dungeons ({level}{setup.difficulty}, up to {setup.rooms} "
        f"rooms, seed {seed}) on the suggested tactics, with 95% intervals"
    )


def _out_of_its_depth(version: Version) -> list[str]:
    own, met = version.party_level, version.setup.level
    return [f"The party is of level {own}, in dungeons of level {met}"] if own != met else []


def _rules_and_packs(setup: Setup, homebrew: Homebrew) -> list[str]:
    rules = ", ".join(f"{name.replace('_', ' ')} {value}" for name, value in setup.rules.items())
    return [f"House rules: {rules}" if rules else "No house rule is changed", homebrew.assumption]


def _what_differs(first: Version, last: Version) -> str:
    """Such as " (with Burglar for Thief)", if it can be said so shortly."""
    ours, theirs = [*first.heroes.values()], [*last.heroes.values()]
    said = []
    if len(ours) == len(theirs):
        said += [f"{new} for {old}" for old, new in zip(ours, theirs, strict=True) if new != old]
    rules = last.setup.rules.items() - first.setup.rules.items()
    said += [f"{name.replace('_', ' ')} {value}" for name, value in sorted(rules)]
    said += [name for name in last.homebrew.names if name not in first.homebrew.names]
    return f", with {listed(said)}," if 0 < len(said) <= 2 else ""
