"""`quickdelve lab`: the odds of a fight, of a grid of fights, or of a whole dungeon."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from quickdelve.cli.output import AsJson, Level, Seed, read_rules, say, say_json, warn, write_file
from quickdelve.errors import IllegalError
from quickdelve.games.registry import ANY_GAME

commands = typer.Typer()
lab = typer.Typer(help="Playtest a fight or a whole dungeon.", no_args_is_help=True)
commands.add_typer(lab, name="lab")

File = Annotated[Path, typer.Argument(help="A scenario file.", show_default=False)]
Encoding = Annotated[str | None, typer.Option(help="The file's encoding, if it is not UTF-8.")]
Trials = Annotated[int | None, typer.Option(help="Simulate so many fights instead of solving.")]
Seconds = Annotated[float, typer.Option("--seconds-per-roll", help="How long one roll takes.")]
Jobs = Annotated[int | None, typer.Option(min=1, help="Processes to use. [default: every core]")]
Scheduler = Annotated[str | None, typer.Option(help="The address of a Dask scheduler to use.")]


@lab.command()
def fight(
    file: File,
    trials: Trials = None,
    seed: Seed = None,
    seconds: Seconds = 20,
    plot: Annotated[Path | None, typer.Option(help="Draw the charts in this SVG file.")] = None,
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """The odds of one fight. Exact, unless --trials is given or the fight is too large."""
    with _watching("Fighting") as progress:
        from quickdelve.app.lab.answers import answer
        from quickdelve.app.lab.reports import fight_report
        from quickdelve.app.lab.scenarios import load_scenario

        _check_writable(plot, file)
        found = answer(load_scenario(file, encoding), trials, seed or 0, seconds, progress)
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
) -> None:
    """A grid of fights, one for each mix of the varied values."""
    with _watching("Sweeping") as progress:
        from quickdelve.app.lab import sweeps
        from quickdelve.app.lab.scenarios import load_scenario
        from quickdelve.app.lab.sheets import sheet

        _check_writable(output, file)
        scenario, varied = load_scenario(file, encoding), [*map(sweeps.read_vary, vary)]
        swept = sweeps.sweep(
            scenario, varied, trials, seed or 0, seconds, jobs, scheduler, progress
        )
    for warning in scenario.warnings:
        warn(warning)
    write_file(output, sheet(swept.paths, swept.rows))
    say(f"Wrote {len(swept.rows):,} {'fight' if len(swept.rows) == 1 else 'fights'} to {output}.")


@lab.command()
def dungeon(
    game: Annotated[str, typer.Argument(help=f"{ANY_GAME}.", show_default=False)],
    party: Annotated[str, typer.Option(help="Class ids, such as fighter:5,rogue,wizard.")] = "",
    rooms: Annotated[int, typer.Option(help="The most rooms that a dungeon may have.")] = 5,
    difficulty: Annotated[str, typer.Option(help="gentle, fair or brutal.")] = "fair",
    level: Level = None,
    rule: Annotated[list[str] | None, typer.Option(help="A house rule: NAME=VALUE.")] = None,
    trials: Annotated[int, typer.Option(help="How many adventures to play.")] = 1000,
    seed: Seed = None,
    seconds: Seconds = 20,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Whole generated adventures, played on the suggested tactics."""
    with _watching("Delving") as progress:
        from quickdelve.app.lab.answers import check_run
        from quickdelve.app.lab.dungeons import dungeon_odds, setup_from
        from quickdelve.app.lab.reports import dungeon_figures, dungeon_report

        check_run(trials, seconds)
        setup = setup_from(party, rooms, difficulty, read_rules(rule or []), level or 0)
        odds = dungeon_odds(game, setup, trials, seed or 0, jobs, scheduler, progress)
    if as_json:
        say_json(dungeon_figures(odds, seed or 0, seconds))
    else:
        say(dungeon_report(odds, seed or 0, seconds))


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
