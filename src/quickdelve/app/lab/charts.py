"""The lab's charts. On a page they take the theme's colors; in a file they bring their own."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any, Final, NamedTuple
from xml.etree import ElementTree

from quickdelve.app.lab.answers import Answer
from quickdelve.app.lab.sweeps import Sweep
from quickdelve.lab.odds import percentile

_WIDTH: Final = 420
_HEIGHT: Final = 240
_MOST_BARS: Final = 14
_MOST_LABELS: Final = 8
_WIDTHS: Final = (1, 2, 3, 4, 6, 12, 30, 60, 120, 300, 600)
"""How many rolls or rounds one bar can stand for. One that makes whole minutes is preferred."""

_PAPER: Final = "#fbf4e4"
_INK: Final = "#33261a"
_FONT: Final = "Georgia, serif"
_STYLE: Final = {
    "background": _PAPER,
    "plot_background": _PAPER,
    "foreground": _INK,
    "foreground_strong": _INK,
    "foreground_subtle": "#b9a888",
    "colors": ("#2b6a78", "#b4502a"),
    "opacity": ".9",
    "font_family": _FONT,
    "label_font_size": 13,
    "major_label_font_size": 13,
    "title_font_size": 14,
}


class Chart(NamedTuple):
    """`series` has a value for each of `labels`, so the page can also give the chart as a table."""

    title: str
    across: str
    labels: tuple[str, ...]
    series: Mapping[str, Sequence[float]]
    percent: bool = True
    lines: bool = False

    def say(self, value: float) -> str:
        return f"{round(value * 100, 2):g}%" if self.percent else f"{round(value, 2):g}"

    def svg(self) -> str:
        """Without styles or scripts, for a page whose own stylesheet colors it."""
        drawing = self._drawing()
        drawing.remove(next(part for part in drawing if part.tag.endswith("defs")))
        for part in drawing.iter():
            part.attrib.pop("id", None)
            part.attrib.pop("style", None)
        drawing.attrib |= {"role": "img", "aria-label": self.title}
        return ElementTree.tostring(drawing, "unicode")

    def _drawing(self) -> ElementTree.Element:
        import pygal

        every = ceil(len(self.labels) / _MOST_LABELS)
        chart = (pygal.Line if self.lines else pygal.Bar)(
            width=_WIDTH,
            height=_HEIGHT,
            margin=8,
            margin_right=20,
            style=pygal.style.Style(**_STYLE),
            js=[],
            show_legend=False,
            include_x_axis=True,
            max_scale=5,
            min_scale=3,
            dots_size=4,
            rounded_bars=2,
            truncate_label=12,
            x_title=self.across,
            x_labels=[label if at % every == 0 else "" for at, label in enumerate(self.labels)],
            x_label_rotation=30 if sum(map(len, self.labels[::every])) > 40 else 0,
            value_formatter=self.say,
        )
        chart.uuid = "quickdelve"  # Or the same answer would draw a different file each time.
        for name, values in self.series.items():
            chart.add(name, [round(value, 6) for value in values])
        drawing = ElementTree.fromstring(chart.render())
        for part in drawing.iter():
            part.tag = part.tag.rpartition("}")[2]
            part[:] = [one for one in part if _is_drawn(one)]
        return drawing


def fight_charts(answers: Mapping[str, Answer]) -> list[Chart]:
    """How long the fights take and how many heroes fall, for versions side by side."""
    odds = {name: answer.odds for name, answer in answers.items()}
    minutes = next(iter(answers.values())).seconds / 60
    fallen = {name: one.by_fallen for name, one in odds.items()}
    most = max(map(len, fallen.values()))
    return [
        _spread_chart("Minutes", {name: one.by_rolls for name, one in odds.items()}, minutes),
        _spread_chart("Rounds", {name: one.by_rounds for name, one in odds.items()}),
        Chart(
            "How many heroes fall",
            "Heroes down at the end",
            tuple(map(str, range(most))),
            {name: [*chances, *[0.0] * most][:most] for name, chances in fallen.items()},
        ),
    ]


def sweep_charts(across: str, sweeps: Mapping[str, Sweep]) -> list[Chart]:
    """Minutes, the chance to win and falls, along the one value that was varied."""
    points = [point[0] for point, _ in next(iter(sweeps.values())).rows]
    labels, lines = tuple(map(str, points)), all(isinstance(point, int) for point in points)

    def chart(title: str, figure: Any, percent: bool = False) -> Chart:
        series = {name: [figure(one) for _, one in sweep.rows] for name, sweep in sweeps.items()}
        return Chart(title, across, labels, series, percent, lines)

    return [
        chart("Minutes at the table", lambda answer: answer.minutes),
        chart("Chance to win", lambda answer: answer.odds.win, percent=True),
        chart("Heroes down at the end", lambda answer: sum(answer.odds.falls)),
    ]


def plot(answer: Answer) -> bytes:
    """One SVG file with the answer's sentence and its charts in a row."""
    charts = fight_charts({"Fights": answer})
    width, height = len(charts) * (_WIDTH + 20) + 20, _HEIGHT + 130
    size = {"width": str(width), "height": str(height)}
    page = ElementTree.Element("svg", size, xmlns="http://www.w3.org/2000/svg")
    page.attrib |= {"viewBox": f"0 0 {width} {height}", "font-family": _FONT}
    ElementTree.SubElement(page, "title").text = answer.sentence()
    ElementTree.SubElement(page, "rect", size, fill=_PAPER)

    def write(text: str, x: int, y: int, points: int) -> None:
        place = {"x": str(x), "y": str(y), "font-size": str(points)}
        ElementTree.SubElement(page, "text", place, fill=_INK).text = text

    write(answer.sentence(), 20, 36, 21)
    for place, chart in enumerate(charts):
        left, drawing = 20 + place * (_WIDTH + 20), chart._drawing()
        drawing.attrib |= {"x": str(left), "y": "85", "width": str(_WIDTH), "height": str(_HEIGHT)}
        page.append(drawing)
        write(chart.title, left, 76, 16)
    write(". ".join(answer.assumptions()) + ".", 20, height - 18, 12)
    return bytes(ElementTree.tostring(page, "utf-8", xml_declaration=True))


def _spread_chart(across: str, spreads: Mapping[str, Sequence[float]], unit: float = 1) -> Chart:
    """Each bar holds the fights that end since the bar before, and the last all that are left."""
    longest = max(percentile(chances, 0.99) for chances in spreads.values())
    fitting = [width for width in _WIDTHS if longest <= width * _MOST_BARS] or [_WIDTHS[-1]]
    whole = (width for width in fitting if round(width * unit, 6) % 1 == 0 and longest > 2 * width)
    width = next(whole, fitting[0])
    ends = range(width, max(longest, 2) + width, width)
    series = {}
    for name, chances in spreads.items():
        bars = [sum(chances[end - width + 1 if end > width else 0 : end + 1]) for end in ends]
        series[name] = [*bars, max(0.0, 1 - sum(bars))]
    labels = (*(f"{round(end * unit, 1):g}" for end in ends), "more")
    axis = across if width == unit == 1 else f"{across}, up to"
    return Chart(f"How many {across.lower()} it takes", axis, labels, series)


def _is_drawn(part: ElementTree.Element) -> bool:
    """pygal also writes what only its own script would use."""
    name = part.tag.rpartition("}")[2]
    return name not in ("script", "desc", "title") and "tooltip-overlay" not in part.get(
        "class", ""
    )
