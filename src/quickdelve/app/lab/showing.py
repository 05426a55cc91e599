"""What the lab page says and draws, once its question is answered."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from quickdelve.app.lab import comparing
from quickdelve.app.lab.answers import Answer
from quickdelve.app.lab.charts import Chart, fight_charts, sweep_charts
from quickdelve.app.lab.dials import dials
from quickdelve.app.lab.questions import Findings, Question
from quickdelve.app.lab.sweeps import Sweep
from quickdelve.app.lab.verdicts import said_once
from quickdelve.app.lab.words import percent, rough


@dataclass(frozen=True)
class Shown:
    """`answers` and the series of each chart go by the versions' names."""

    sentence: str
    answers: dict[str, Answer]
    changes: list[comparing.Change]
    warnings: list[str]
    assumptions: list[str]
    charts: list[Chart]
    sweep_sentence: str
    sweep_charts: list[Chart]


def shown(question: Question, findings: Findings) -> Shown:
    answers, names = findings.answers, comparing.names(question.versions)
    named = dict(zip(names, answers, strict=True))
    swept, along = [], ""
    if findings.sweeps:
        path = findings.sweeps[0].paths[0]
        label = next((dial.label for dial in dials(question.versions) if dial.path == path), path)
        swept = sweep_charts(label, dict(zip(names, findings.sweeps, strict=True)))
        along = _sweep_sentence(label, findings.sweeps)
    paired = len(answers) > 1
    return Shown(
        sentence=comparing.verdict(*answers) if paired else answers[0].sentence(),
        answers=named,
        changes=comparing.changes(*question.versions) if paired else [],
        warnings=said_once([answer.warnings() for answer in answers]) + _of_sweeps(findings),
        assumptions=said_once([answer.assumptions() for answer in answers]),
        charts=fight_charts(named),
        sweep_sentence=along,
        sweep_charts=swept,
    )


def _sweep_sentence(label: str, sweeps: Sequence[Sweep]) -> str:
    """The two ends of the range."""

    def ends(sweep: Sweep, figure: Callable[[Answer], str]) -> str:
        first, last = figure(sweep.rows[0][1]), figure(sweep.rows[-1][1])
        return f"is {first} at both ends" if first == last else f"goes from {first} to {last}"

    def effect(sweep: Sweep) -> str:
        minutes = ends(sweep, lambda one: f"{rough(one.minutes)} minutes")
        return f"the fight {minutes}, and the chance to win {ends(sweep, _chance)}"

    (first,), (last,) = sweeps[0].rows[0][0], sweeps[0].rows[-1][0]
    if first == last:
        return ""
    opening = f"With “{label}” from {first} to {last},"
    if len(sweeps) == 1:
        return f"{opening} {effect(sweeps[0])}."
    return f"{opening} in A {effect(sweeps[0])}. In B {effect(sweeps[1])}."


def _chance(answer: Answer) -> str:
    return percent(answer.odds.win)


def _of_sweeps(findings: Findings) -> list[str]:
    """A chart's points all look alike, so those that are not plain exact answers are named."""
    rows = [row for sweep in findings.sweeps for row in sweep.rows]
    kinds: dict[str, Callable[[Answer], bool]] = {
        "In the sweep, some fights reach a stalemate at": lambda one: one.odds.stalemate > 1e-6,
        "In the sweep, the figures are estimates at": lambda one: one.odds.method == "estimate",
        "In the sweep, suggested tactics stand in for best play at": lambda one: (
            one.tactics != one.scenario.model.tactics
        ),
    }
    return [
        f"{words} {', '.join(points)}."
        for words, applies in kinds.items()
        if (points := dict.fromkeys(str(point[0]) for point, answer in rows if applies(answer)))
    ]
