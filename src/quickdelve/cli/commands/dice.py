"""`roll` and `odds`."""

from typing import Annotated

import typer

from quickdelve.cli.output import AsJson, Seed, say, say_json

commands = typer.Typer()

Words = Annotated[
    list[str], typer.Argument(metavar="EXPR", help="Such as 2d6+1, 4d6kh3 or {d8,d6,d4}kh2.")
]
_BAR = 40
_MOST_BARS = 120


@commands.command(context_settings={"ignore_unknown_options": True})
def roll(words: Words, seed: Seed = None, as_json: AsJson = False) -> None:
    """Roll dice. Those not kept are shown in brackets."""
    from random import Random

    from quickdelve.dice.notation import parse

    expression = parse(" ".join(words))
    total, dice = expression.roll(Random(seed))
    if as_json:
        faces, kept = [die.face for die in dice], [die.kept for die in dice]
        sides = [die.sides for die in dice]
        say_json({"total": total, "dice": faces, "sides": sides, "kept": kept})
    else:
        shown = " ".join(str(die.face) if die.kept else f"({die.face})" for die in dice)
        say(f"{total}  [{expression.text}: {shown}]" if dice else str(total))


@commands.command(context_settings={"ignore_unknown_options": True})
def odds(
    words: Words,
    at_least: Annotated[int | None, typer.Option(help="The total to meet or beat.")] = None,
    as_json: AsJson = False,
) -> None:
    """Work out the exact odds of a roll."""
    from quickdelve.dice.notation import parse
    from quickdelve.dice.odds import odds_of

    expression = parse(" ".join(words))
    found = odds_of(expression)
    chances = found.chances()
    chance = None if at_least is None else found.at_least(at_least)
    if as_json:
        say_json(
            {
                "probability": None if chance is None else str(chance),
                "mean": float(found.mean),
                "distribution": {total: str(share) for total, share in chances.items()},
            }
        )
        return
    if chance is not None:
        say(f"{at_least} or more: {chance} ({float(chance):.1%})")
    say(f"{expression.text}: {min(chances)} to {max(chances)}, mean {float(found.mean):g}")
    if len(chances) <= _MOST_BARS:
        likeliest = max(chances.values())
        for total, share in chances.items():
            say(f"{total:>5} {float(share):6.1%} {'#' * round(_BAR * share / likeliest)}".rstrip())
