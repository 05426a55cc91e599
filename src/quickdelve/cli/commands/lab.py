"""`quickdelve lab`: the odds of a fight, a grid of fights or whole dungeons, and rankings."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from quickdelve.cli.output import AsJson, Level, Seed, read_rules, say, say_json, warn, write_file
from quickdelve.errors import IllegalError
from quickdelve.games.registry import ANY_GAME

if TYPE_CHECKING:
    from quickdelve.app.lab.dungeons import Comparison
    from quickdelve.app.lab.scenarios import Scenario

commands = typer.Typer()
lab = typer.Typer(help="Playtest a fight or whole dungeons.", no_args_is_help=True)
commands.add_typer(lab, name="lab")

File = Annotated[Path, typer.Argument(help="A scenario file.", show_default=False)]
Encoding = Annotated[str | None, typer.Option(help="The file's encoding, if it is not UTF-8.")]
Trials = Annotated[int | None, typer.Option(help="Simulate so many fights instead of solving.")]
Seconds = Annotated[float, typer.Option("--seconds-per-roll", help="How long one roll takes.")]
Jobs = Annotated[int | None, typer.Option(min=1, help="Processes to use. [default: every core]")]
Scheduler = Annotated[str | None, typer.Option(help="The address of a Dask scheduler to use.")]
Packs = Annotated[
    str | None, typer.Option(help="Homebrew to use: pack ids with commas, or none. [default: all]")
]
Campaign = Annotated[str | None, typer.Option(help="Leave out the packs that it has switched off.")]
Game = Annotated[str, typer.Argument(help=f"{ANY_GAME}.", show_default=False)]
Party = Annotated[str, typer.Option(help="Class ids, such as fighter:5,rogue,wizard.")]
Rooms = Annotated[int, typer.Option(help="The most rooms that a dungeon may have.")]
Difficulty = Annotated[str, typer.Option(help="gentle, fair or brutal.")]
Rules = Annotated[list[str] | None, typer.Option(help="A house rule: NAME=VALUE.")]
Dungeons = Annotated[int, typer.Option(help="How many dungeons to play.")]


@lab.command()
def fight(
    file: File,
    trials: Trials = None,
    seed: Seed = None,
    seconds: Seconds = 20,
    plot: Annotated[Path | None, typer.Option(help="Draw the charts in this SVG file.")] = None,
    encoding: Encoding = None,
    packs: Packs = None,
    campaign: Campaign = None,
    as_json: AsJson = False,
) -> None:
    """The odds of one fight. Exact, unless --trials is given or the fight is too large."""
    with _watching("Fighting") as progress:
        from quickdelve.app.lab.answers import answer, fight_report

        _check_writable(plot, file)
        found = answer(
            _scenario(file, encoding, packs, campaign), trials, seed or 0, seconds, progress
        )
    if plot:
        from quickdelve.app.lab import charts

        write_file(plot, charts.plot(found))
    if as_json:
        say_json(found.figures())
    else:
        say(fight_report(found))


@lab.command()
def sweep(
    file: File,
    vary: Annotated[list[str], typer.Option(help="A place and its values: foes.0.defense=5..9")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The CSV file to write.")],
    trials: Trials = None,
    seed: Seed = None,
    seconds: Seconds = 20,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    encoding: Encoding = None,
    packs: Packs = None,
    campaign: Campaign = None,
) -> None:
    """A grid of fights, one for each mix of the varied values."""
    with _watching("Sweeping") as progress:
        from quickdelve.app.lab import sweeps
        from quickdelve.app.lab.spreadsheet import sheet

        _check_writable(output, file)
        scenario = _scenario(file, encoding, packs, campaign)
        varied = [*map(sweeps.read_vary, vary)]
        swept = sweeps.sweep(
            scenario, varied, trials, seed or 0, seconds, jobs, scheduler, progress
        )
    for warning in scenario.warnings:
        warn(warning)
    write_file(output, sheet(swept.paths, swept.rows))
    say(f"Wrote {len(swept.rows):,} {'fight' if len(swept.rows) == 1 else 'fights'} to {output}.")
    if scenario.homebrew.ids:
        say(f"{scenario.homebrew.assumption}.")


@lab.command()
def dungeon(
    game: Game,
    party: Party = "",
    rooms: Rooms = 5,
    difficulty: Difficulty = "fair",
    level: Level = None,
    rule: Rules = None,
    packs: Packs = None,
    campaign: Campaign = None,
    trials: Dungeons = 1000,
    seed: Seed = None,
    seconds: Seconds = 20,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Whole generated adventures on the suggested tactics, and who did what in them."""
    with _watching("Delving") as progress:
        from quickdelve.app.lab.dungeons import comparing, setup_from
        from quickdelve.app.lab.packs_in_use import homebrew_asked
        from quickdelve.app.lab.words import check_seconds

        check_seconds(seconds)
        setup = setup_from(party, rooms, difficulty, read_rules(rule or []), level or 0)
        job = comparing([(setup, homebrew_asked(game, packs, campaign))], trials, seed or 0)
        found = job(progress, jobs, scheduler)
    _say_dungeons(found, seconds, as_json)


@lab.command()
def compare(
    game: Game,
    party: Party = "",
    rule: Rules = None,
    packs: Packs = None,
    other_party: Annotated[str | None, typer.Option(help="Version B's party.")] = None,
    other_rule: Annotated[list[str] | None, typer.Option(help="A house rule for B alone.")] = None,
    other_packs: Annotated[str | None, typer.Option(help="Version B's homebrew.")] = None,
    rooms: Rooms = 5,
    difficulty: Difficulty = "fair",
    level: Level = None,
    campaign: Campaign = None,
    trials: Dungeons = 1000,
    seed: Seed = None,
    seconds: Seconds = 20,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Two parties, house rules or packs, in the same dungeons and on the same luck.

    Version B is version A but for the options that begin with --other.
    """
    if other_party is None and other_rule is None and other_packs is None:
        raise IllegalError("Say how B differs, with --other-party, --other-rule or --other-packs.")
    with _watching("Comparing") as progress:
        from quickdelve.app.lab.dungeons import comparing, setup_from
        from quickdelve.app.lab.packs_in_use import homebrew_asked
        from quickdelve.app.lab.words import check_seconds

        check_seconds(seconds)
        rules = read_rules(rule or [])
        other = other_party or party, rules | read_rules(other_rule or []), other_packs or packs
        versions = [
            (
                setup_from(who, rooms, difficulty, how, level or 0),
                homebrew_asked(game, ids, campaign),
            )
            for who, how, ids in ((party, rules, packs), other)
        ]
        found = comparing(versions, trials, seed or 0)(progress, jobs, scheduler)
    _say_dungeons(found, seconds, as_json)


@lab.command()
def rank(
    game: Game,
    kind: Annotated[str, typer.Argument(help="classes, talents or objects.", show_default=False)],
    level: Annotated[int | None, typer.Option(min=1, help="The dungeons' level.")] = None,
    only: Annotated[str, typer.Option(help="Rank just these ids, with commas between.")] = "",
    rooms: Rooms = 5,
    difficulty: Difficulty = "fair",
    rule: Rules = None,
    packs: Packs = None,
    campaign: Campaign = None,
    trials: Annotated[int | None, typer.Option(help="How many dungeons each one plays.")] = None,
    seed: Seed = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """The difference that each class, talent or object makes to whole adventures, best first."""
    with _watching("Ranking") as progress:
        from quickdelve.app.lab.dungeons import setup_from
        from quickdelve.app.lab.packs_in_use import homebrew_asked
        from quickdelve.app.lab.ranking import ranking
        from quickdelve.app.lab.reports import ranking_figures, ranking_report

        setup = setup_from("", rooms, difficulty, read_rules(rule or []), level or 0)
        homebrew, ids = homebrew_asked(game, packs, campaign), only.replace(",", " ").split()
        found = ranking(kind, setup, homebrew, trials, seed or 0, ids)(progress, jobs, scheduler)
    if as_json:
        say_json(ranking_figures(found))
    else:
        say(ranking_report(found))


def _say_dungeons(found: "Comparison", seconds: float, as_json: bool) -> None:
    from quickdelve.app.lab.reports import dungeon_figures, dungeon_report

    if as_json:
        say_json(dungeon_figures(found, seconds))
    else:
        say(dungeon_report(found, seconds))


def _scenario(
    file: Path, encoding: str | None, packs: str | None, campaign: str | None
) -> "Scenario":
    from quickdelve.app.lab.packs_in_use import homebrew_asked
    from quickdelve.app.lab.scenarios import load_scenario

    return load_scenario(file, encoding, partial(homebrew_asked, packs=packs, campaign=campaign))


@contextmanager
def _watching(doing: str) -> Iterator[Callable[[int, int], None] | None]:
    """A progress bar, if someone is there to see it, and a quiet end on Ctrl-C."""
    try:
        if not sys.stderr.isatty():
            yield None
            return
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(doing, total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)
    except KeyboardInterrupt:
        warn("Stopped. Nothing was written.")
        raise typer.Exit(130) from None


def _check_writable(output: Path | None, scenario: Path) -> None:
    """Before a long run, not after it."""
    if output is None:
        return
    if output.is_dir() or not output.parent.is_dir():
        raise IllegalError(f"Cannot write {output}. Name a file in a folder that exists.")
    if output.resolve() == scenario.resolve():
        raise IllegalError(f"{output} is the scenario itself. Pick another path to write.")
