"""`quickdelve play`."""

from typing import Annotated, Any

import typer

from quickdelve.cli.output import AsJson, Level, Seed, say_json
from quickdelve.cli.signals import leave_tidily
from quickdelve.games.registry import ANY_GAME, usual_game

commands = typer.Typer()


@commands.command()
def play(
    game: Annotated[
        str | None, typer.Argument(help=f"{ANY_GAME}.", show_default=usual_game("play"))
    ] = None,
    campaign: Annotated[str, typer.Option(help="Resume this one, or start it.")] = "",
    seed: Seed = None,
    party: Annotated[str, typer.Option(help="Class ids, such as warrior,thief,wizard.")] = "",
    rooms: Annotated[int | None, typer.Option(help="From 3 to 12; 5 at first.")] = None,
    difficulty: Annotated[str | None, typer.Option(help="gentle, fair or brutal.")] = None,
    level: Level = None,
    adventure: Annotated[str | None, typer.Option(help="A written one, or `generated`.")] = None,
    saga: Annotated[
        str | None, typer.Option(help="Start this saga, or `any`. `none` plays a lone dungeon.")
    ] = None,
    rule: Annotated[list[str] | None, typer.Option(help="A house rule, as NAME=VALUE.")] = None,
    real_dice: Annotated[
        bool | None, typer.Option("--real-dice/--app-dice", help="Who rolls the dice.")
    ] = None,
    auto: Annotated[bool, typer.Option("--auto", help="Take every suggestion.")] = False,
    as_json: AsJson = False,
) -> None:
    """Play in the terminal. Every move is saved, so quit whenever you like."""
    from quickdelve.app.play.parties import recruits_in
    from quickdelve.cli.playing.loop import play_by_hand, play_by_itself
    from quickdelve.cli.playing.opening import open_campaign
    from quickdelve.cli.playing.summary import summary
    from quickdelve.cli.playing.terminal import Terminal

    given = {"rooms": rooms, "difficulty": difficulty, "level": level, "adventure": adventure}
    given["saga"] = saga
    asked: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    if party:
        asked["party"] = recruits_in(party)
    leave_tidily()
    id = open_campaign(game, campaign, seed, asked, rule or [], real_dice)
    # With --json, standard output holds nothing else.
    terminal = Terminal(stderr=as_json, quiet=as_json and auto)
    decisions = (play_by_itself if auto else play_by_hand)(id, terminal)
    if as_json:
        say_json(summary(id, decisions))
