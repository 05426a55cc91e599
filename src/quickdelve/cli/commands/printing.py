"""`quickdelve print`: rules, sheets, cards, adventures and the story book, as PDFs."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from quickdelve.cli.output import Level, Seed, read_rules, warn, write_file
from quickdelve.games.registry import ANY_GAME, usual_game

if TYPE_CHECKING:
    from quickdelve.app.printing.jobs import Job
    from quickdelve.kit.edition import Edition

commands = typer.Typer()
printing = typer.Typer(help="Make a PDF for play on paper, or to keep.", no_args_is_help=True)
commands.add_typer(printing, name="print")

Game = Annotated[str, typer.Argument(help=f"{ANY_GAME}.", show_default=False)]
Campaign = Annotated[str, typer.Option(help="Use this campaign's party, packs and house rules.")]
Rules = Annotated[list[str] | None, typer.Option("--rule", help="A house rule, as NAME=VALUE.")]
Without = Annotated[list[str] | None, typer.Option(help="A homebrew pack to leave out.")]
Paper = Annotated[str, typer.Option(help="a4 or letter.")]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", help="The PDF. [default: named after its title]")
]


@printing.command()
def pocketmod(
    game: Game,
    campaign: Campaign = "",
    rule: Rules = None,
    without: Without = None,
    paper: Paper = "a4",
    output: Output = None,
) -> None:
    """A game's rules on one sheet that folds into a booklet."""
    from quickdelve.app.printing import jobs

    _write(jobs.pocketmod(_edition(game, campaign, rule, without)), paper, output)


@printing.command()
def cards(
    game: Game,
    only: Annotated[str, typer.Option(help="Just these monsters: ids with commas.")] = "",
    campaign: Campaign = "",
    rule: Rules = None,
    without: Without = None,
    paper: Paper = "a4",
    output: Output = None,
) -> None:
    """Poker-sized monster cards, and fold-over standees."""
    from quickdelve.app.printing import jobs

    _write(jobs.cards(_edition(game, campaign, rule, without), only), paper, output)


@printing.command()
def notecard(
    game: Annotated[
        str, typer.Option(help="The game of a blank card.", show_default=usual_game("print"))
    ] = "",
    campaign: Campaign = "",
    rule: Rules = None,
    paper: Paper = "a4",
    output: Output = None,
) -> None:
    """The heroes on cards that fit a pocket. Blank without a campaign."""
    from quickdelve.app.printing import jobs

    _write(jobs.notecard(_edition(game, campaign, rule)), paper, output)


@printing.command()
def trifold(
    class_id: Annotated[str, typer.Option("--class", help="A blank one for this class.")] = "",
    campaign: Campaign = "",
    rule: Rules = None,
    paper: Paper = "a4",
    output: Output = None,
) -> None:
    """A leaflet for each hero, or without a campaign for each class."""
    from quickdelve.app.printing import jobs

    _write(jobs.trifold(_edition(usual_game("print"), campaign, rule), class_id), paper, output)


@printing.command()
def stickers(campaign: Campaign = "", paper: Paper = "a4", output: Output = None) -> None:
    """A sticker for each adventure played, or without a campaign for each written one."""
    from quickdelve.app.printing import jobs

    _write(jobs.stickers(_edition("", campaign, None)), paper, output)


@printing.command()
def adventure(
    id: Annotated[str, typer.Argument(help="A written adventure, or a game to generate one for.")],
    game: Annotated[str, typer.Option(help="Whose, if two games have one of that id.")] = "",
    seed: Seed = None,
    rooms: Annotated[int, typer.Option(help="How many rooms to generate, from 3 to 12.")] = 5,
    difficulty: Annotated[str, typer.Option(help="gentle, fair or brutal.")] = "fair",
    level: Level = None,
    party: Annotated[str, typer.Option(help="Class ids with commas.")] = "",
    campaign: Campaign = "",
    rule: Rules = None,
    paper: Paper = "a4",
    output: Output = None,
) -> None:
    """An adventure to run from paper: its map, rooms, words and monsters."""
    from quickdelve.app.printing.adventure import adventure
    from quickdelve.app.printing.edition import game_of

    edition = _edition(game_of(id, game, _id_of(campaign)), campaign, rule)
    job = adventure(
        edition, id, seed=seed, party=party, rooms=rooms, difficulty=difficulty, level=level or 0
    )
    _write(job, paper, output)


@printing.command()
def book(
    campaign: Annotated[str, typer.Option(help="The campaign. [default: the last played]")] = "",
    saga: Annotated[str, typer.Option(help="Only the saga with this id, under its title.")] = "",
    paper: Paper = "a4",
    output: Output = None,
) -> None:
    """A campaign's story as a keepsake."""
    from quickdelve.app.printing import jobs

    _write(jobs.book(_id_of(campaign), saga), paper, output)


def _id_of(campaign: str) -> int | None:
    from quickdelve.app.campaigns import listing

    return listing.named(campaign).id if campaign else None


def _edition(
    game: str, campaign: str, rules: list[str] | None, without: list[str] | None = None
) -> "Edition":
    from quickdelve.app.printing.edition import edition

    return edition(game, _id_of(campaign), read_rules(rules or ()), without or ())


def _write(job: "Job", paper: str, output: Path | None) -> None:
    from quickdelve.app.campaigns.exports import file_name
    from quickdelve.app.printing.jobs import printed

    made = printed(job, paper)
    output = output or Path(file_name(made.title, ".pdf"))
    write_file(output, made.pdf)
    for warning in made.warnings:
        warn(f"Warning: {warning}")
    warn(f"Wrote {output}.")
