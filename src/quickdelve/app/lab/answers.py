"""A scenario's odds, with what is needed to read them: minutes, warnings and assumptions."""

from dataclasses import asdict, dataclass
from typing import Any, Final

from quickdelve.app.lab.scenarios import Scenario
from quickdelve.app.lab.words import SECONDS_A_ROLL, check_seconds, paragraphs, percent, rough
from quickdelve.errors import MalformedError
from quickdelve.games.registry import host_of
from quickdelve.lab.odds import BUDGET, Odds, Progress, percentile

MOST_TRIALS: Final = 1_000_000_000

TACTICS: Final = {
    "suggested": "Heroes do what the app would suggest in a last fight, and never flee",
    "in-order": "Heroes attack the first standing foe, in order, and use no powers",
    "best": "Heroes make the best choice every time, with no fleeing and no stunts",
}

_WORTH_A_WARNING: Final = 1e-6
_LONG_MINUTES: Final = 30


@dataclass(frozen=True)
class Answer:
    scenario: Scenario
    odds: Odds
    noticed: tuple[str, ...]
    seed: int
    seconds: float

    @property
    def heroes(self) -> tuple[str, ...]:
        return self.scenario.heroes

    @property
    def minutes(self) -> float:
        return self.odds.rolls * self.seconds / 60

    @property
    def long_minutes(self) -> float:
        """Nine fights in ten are over by then."""
        return percentile(self.odds.by_rolls, 0.9) * self.seconds / 60

    @property
    def tail_is_known(self) -> bool:
        """Whether nine fights in ten ended while the lab was watching."""
        return sum(self.odds.by_rolls) - self.odds.unfinished >= 0.9

    @property
    def tactics(self) -> str:
        """The tactics that were played, which is not best play if that was too large to find."""
        asked: str = self.scenario.model.tactics
        return "suggested" if asked == "best" and not self.odds.best else asked

    def sentence(self) -> str:
        odds = self.odds
        if odds.rolls == 0 and odds.stalemate:
            return "Neither side can win: this fight is a stalemate from the start."
        margin = f" (± {odds.error * 100:.1f} points)" if odds.method == "estimate" else ""
        return (
            f"The heroes win {percent(odds.win)} of the time{margin}. The fight takes about "
            f"{rough(self.minutes)} minutes: {rough(odds.rolls)} rolls "
            f"in {rough(odds.rounds)} rounds."
        )

    def warnings(self) -> tuple[str, ...]:
        odds, found = self.odds, [*self.scenario.warnings, *self.noticed]
        if odds.stalemate > _WORTH_A_WARNING:
            found.append(
                f"{percent(odds.stalemate).capitalize()} of these fights reach a stalemate, where "
                "neither side can win. The means count up to there."
            )
        if odds.win == 0 and odds.method == "exact" and odds.error < _WORTH_A_WARNING:
            found.append("The heroes have no chance to win on these tactics.")
        if odds.unfinished > _WORTH_A_WARNING:
            found.append(
                f"{percent(odds.unfinished).capitalize()} of these fights were still going after "
                f"{len(odds.by_rolls) - 1:,} rolls, so the true means are higher."
            )
        elif self.minutes > _LONG_MINUTES:
            found.append(f"This fight drags: it takes {rough(self.minutes)} minutes on average.")
        if self.tactics != self.scenario.model.tactics:
            found.append(
                "Best play is too large to work out here, so these are the suggested tactics. "
                "Best play wins at least as often."
            )
        return tuple(dict.fromkeys(found))

    def assumptions(self) -> tuple[str, ...]:
        method = f"An estimate from {self.odds.trials:,} fights (seed {self.seed})"
        rules = self.scenario.model.rules
        changed = [
            f"{switch.title.lower()} {getattr(rules, switch.name)}"
            for switch in host_of(self.scenario.game).house_rules.switches()
            if str(getattr(rules, switch.name)) != switch.default
        ]
        return (
            "Exact, from the rules that the app plays by"
            if self.odds.method == "exact"
            else method,
            TACTICS[self.tactics],
            f"A roll takes {self.seconds:g} seconds, talk included",
            f"House rules: {', '.join(changed)}" if changed else "No house rule is changed",
            self.scenario.homebrew.assumption,
        )

    def figures(self) -> dict[str, Any]:
        """The answer as JSON. Its keys are promised to scripts."""
        figures = asdict(self.odds)
        del figures["best"]
        return figures | {
            "game": self.scenario.game,
            "tactics": self.tactics,
            "heroes": self.heroes,
            "minutes": self.minutes,
            "seconds_per_roll": self.seconds,
            "seed": self.seed,
            "packs": self.scenario.homebrew.ids,
            "warnings": self.warnings(),
        }


def answer(
    scenario: Scenario,
    trials: int | None = None,
    seed: int = 0,
    seconds: float = SECONDS_A_ROLL,
    progress: Progress | None = None,
    budget: int = BUDGET,
) -> Answer:
    """Exact, unless `trials` is given or the fight is too large for the budget."""
    from quickdelve.lab import fights  # It brings numpy, which playing never needs.

    check_run(trials, seconds)
    contest = scenario.contest()
    if trials is None:
        odds = fights.solve(contest, budget, seed, progress)
    else:
        odds = fights.simulate(contest, trials, seed, progress, budget)
    return Answer(scenario, odds, contest.warnings, seed, seconds)


def check_run(trials: int | None, seconds: float) -> None:
    if trials is not None and not 1 <= trials <= MOST_TRIALS:
        raise MalformedError(f"Give from 1 to {MOST_TRIALS:,} trials, not {trials}.")
    check_seconds(seconds)


def fight_report(answer: Answer) -> str:
    """As plain text."""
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
    return paragraphs(
        [answer.sentence()],
        [f"{label:<11}{text}" for label, text in rows],
        [f"Warning: {warning}" for warning in answer.warnings()],
        [f"{assumption}." for assumption in answer.assumptions()],
    )
