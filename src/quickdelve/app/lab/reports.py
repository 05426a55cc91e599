"""The lab's answers as plain text, line by line."""

from dataclasses import asdict
from typing import Any

from quickdelve.app.lab.answers import Answer
from quickdelve.app.lab.dungeons import MOST_STEPS, DungeonOdds
from quickdelve.app.lab.words import percent, rough
from quickdelve.lab.odds import percentile


def fight_report(answer: Answer) -> str:
    odds = answer.odds

    def spread(mean: float, error: float, most: float) -> str:
        margin = f" ± {error:.2f}" if odds.method == "estimate" else ""
        tail = f"; 9 fights in 10 take {round(most, 1):g} or fewer" if answer.tail_is_known else ""
        return f"{mean:,.2f}{margin}{tail}"

    rows = [
        ("Win", f"{odds.win:.2%}"),
        ("Lose", f"{odds.lose:.2%}"),
        ("Stalemate", f"{odds.stalemate:.2%}"),
        ("Rounds", spread(odds.rounds, odds.rounds_error, percentile(odds.by_rounds, 0.9))),
        ("Rolls", spread(odds.rolls, odds.rolls_error, percentile(odds.by_rolls, 0.9))),
        (
            "Minutes",
            spread(answer.minutes, odds.rolls_error * answer.seconds / 60, answer.long_minutes),
        ),
        ("Who falls", ", ".join(map("{} {}".format, answer.heroes, map(percent, odds.falls)))),
    ]
    return _paragraphs(
        [answer.sentence()],
        [f"{label:<11}{text}" for label, text in rows],
        [f"Warning: {warning}" for warning in answer.warnings()],
        [f"{assumption}." for assumption in answer.assumptions()],
    )


def dungeon_report(odds: DungeonOdds, seed: int, seconds: float) -> str:
    rows = [
        ("Win", f"{odds.win:.1%} ± {odds.error * 100:.1f}"),
        ("Lose", f"{odds.lose:.1%}"),
        ("Flee", f"{odds.fled:.1%}"),
        ("Rooms", rough(odds.rooms)),
        ("Rounds", rough(odds.rounds)),
        ("Rolls", f"{rough(odds.rolls)} ± {odds.rolls_error:.1f}"),
        ("Decisions", rough(odds.decisions)),
    ]
    endless = f"Warning: {percent(odds.unfinished)} had not ended after {MOST_STEPS:,} steps."
    return _paragraphs(
        [
            f"The party wins {percent(odds.win)} of these adventures, and one takes about "
            f"{rough(odds.rolls * seconds / 60)} minutes."
        ],
        [f"{label:<11}{text}" for label, text in rows],
        [endless] if odds.unfinished else [],
        [
            f"An estimate from {odds.trials:,} adventures (seed {seed}), on the suggested tactics.",
            f"A roll takes {seconds:g} seconds, talk included.",
        ],
    )


def dungeon_figures(odds: DungeonOdds, seed: int, seconds: float) -> dict[str, Any]:
    """As JSON. Its keys are promised to scripts."""
    timing = {"minutes": odds.rolls * seconds / 60, "seconds_per_roll": seconds}
    return {"method": "estimate", **asdict(odds), **timing, "seed": seed}


def _paragraphs(*paragraphs: list[str]) -> str:
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)
