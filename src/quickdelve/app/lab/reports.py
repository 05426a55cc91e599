"""What whole adventures showed, as plain text and as JSON."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any, Final

from quickdelve.app.lab import verdicts
from quickdelve.app.lab.dungeons import Comparison, Difference, DungeonOdds
from quickdelve.app.lab.ranking import Ranking
from quickdelve.app.lab.words import paragraphs, rough, signed
from quickdelve.games.registry import playtest_of

_BAR: Final = 8


def dungeon_report(found: Comparison, seconds: float) -> str:
    """One version, or two in columns."""
    toll, paired = playtest_of(found.game).toll.capitalize(), len(found.odds) > 1
    figures: dict[str, Callable[[DungeonOdds], str]] = {
        "Win": lambda odds: f"{odds.win:.1%} ± {odds.error * 100:.1f}",
        "Lose": lambda odds: f"{odds.lose:.1%}",
        "Flee": lambda odds: f"{odds.fled:.1%}",
        "Rooms": lambda odds: rough(odds.rooms),
        "Rounds": lambda odds: rough(odds.rounds),
        "Rolls": lambda odds: f"{rough(odds.rolls)} ± {odds.rolls_error:.1f}",
        "Decisions": lambda odds: rough(odds.decisions),
        f"{toll} lost": lambda odds: rough(odds.toll),
    }
    rows = [[label, *map(figure, found.odds)] for label, figure in figures.items()]
    named = dict(zip(("A: ", "B: ") if paired else ("",), found.odds, strict=True))
    deeds = [
        [letter + hero["name"], *(f"{hero[deed]:.2f}" for deed in verdicts.DEED_NAMES)]
        for letter, odds in named.items()
        for hero in odds.heroes
    ]
    return paragraphs(
        [verdicts.comparison_sentence(found, seconds)],
        _columns([["", "A", "B"], *rows] if paired else rows),
        [f"{letter}Boss beaten by: {verdicts.ways_won(odds)}" for letter, odds in named.items()],
        _columns([["In one adventure", *verdicts.DEED_NAMES.values()], *deeds]),
        [f"Warning: {warning}" for warning in verdicts.comparison_warnings(found)],
        [f"{line}." for line in verdicts.comparison_assumptions(found, seconds)],
    )


def dungeon_figures(found: Comparison, seconds: float) -> dict[str, Any]:
    """As JSON. Its keys are promised to scripts."""
    each = [
        {"method": "estimate", **asdict(odds), "minutes": odds.rolls * seconds / 60}
        | {"seconds_per_roll": seconds, "seed": found.seed, "packs": version.homebrew.ids}
        for odds, version in zip(found.odds, found.versions, strict=True)
    ]
    if len(each) == 1:
        return each[0]
    return {"level": found.odds[0].level, **_changes(found.change), "a": each[0], "b": each[1]}


def ranking_report(found: Ranking) -> str:
    toll = playtest_of(found.game).toll.capitalize()
    widest = max((abs(row.change.worth.value) for row in found.rows), default=0) or 1
    rows = [
        [
            verdicts.name_in(found, row.thing),
            signed(row.change.worth),
            *(signed(row.change.win, 100), signed(row.change.toll), signed(row.change.rolls)),
            _bar(row.change.worth.value / widest),
        ]
        for row in found.rows
    ]
    return paragraphs(
        [verdicts.ranking_sentence(found)],
        _columns([["", "Worth", "Win, points", f"{toll} lost", "Rolls", ""], *rows]),
        [f"{line}." for line in verdicts.ranking_assumptions(found)],
    )


def ranking_figures(found: Ranking) -> list[dict[str, Any]]:
    """As JSON. Its keys are promised to scripts."""
    method = {"level": found.setup.level, "trials": found.trials, "packs": found.homebrew.ids}
    return [
        {"id": thing.id, "name": thing.name, **_changes(change), "mattered": mattered, **method}
        for thing, change, mattered in found.rows
    ]


def _changes(change: Difference) -> dict[str, float]:
    means = change._asdict()
    errors = {"error" if name == "win" else f"{name}_error": means[name].error for name in means}
    return {name: mean.value for name, mean in means.items()} | errors


def _bar(share: float) -> str:
    """
    >>> _bar(0.5), _bar(-0.25)
    ('        |++++    ', '      --|        ')
    """
    length = round(abs(share) * _BAR)
    return f"{'-' * length * (share < 0):>{_BAR}}|{'+' * length * (share > 0):<{_BAR}}"


def _columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """Labels to the left, and figures to the right."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [
        "  ".join([label.ljust(first), *map(str.rjust, cells, widths)]).rstrip()
        for label, *cells in rows
    ]
