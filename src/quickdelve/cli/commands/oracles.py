"""`oracle` and `story-dice`."""

from random import Random
from typing import Annotated

import typer

from quickdelve.cli.output import AsJson, Seed, say, say_json

commands = typer.Typer()


@commands.command()
def oracle(
    question: Annotated[str, typer.Argument(help="A question, or the first of two options.")] = "",
    other: Annotated[str, typer.Argument(help="The second option, for an either/or.")] = "",
    odds: Annotated[
        str, typer.Option(help="very-unlikely, unlikely, even, likely or very-likely.")
    ] = "even",
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Answer yes or no, or pick between two options."""
    from quickdelve.app.play.narrator_tools import consult

    typed = {"question": question, "odds": odds, "first": question, "second": other}
    reading = consult("either-or" if other else "yes-or-no", typed, Random(seed))
    if as_json:
        say_json({"text": reading.answer, "dice": [die.face for die in reading.dice]})
    else:
        say(reading.answer)


@commands.command("story-dice")
def story_dice(
    count: Annotated[int, typer.Option(help="How many, from 1 to 9.")] = 3,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Roll pictures, for ideas."""
    from quickdelve.app.play.narrator_tools import consult

    faces = consult("story-dice", {"count": str(count)}, Random(seed)).pictures
    if as_json:
        say_json([{"picture": face.picture, "caption": face.label} for face in faces])
    else:
        say("\n".join(f"{face.picture} {face.label}" for face in faces))
