"""The narrator's tools. They use dice of their own, and write to the journal only when asked."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from quickdelve.app.campaigns.open_campaign import writing
from quickdelve.app.homebrew.tables import list_tables, roll_table
from quickdelve.app.journal.writing import LONGEST_NOTE, place_entry
from quickdelve.app.play.form_values import tidied, whole_number
from quickdelve.dice.expressions import Die
from quickdelve.dice.notation import parse
from quickdelve.errors import MalformedError, hint
from quickdelve.kit.views import Badge, Field, Form
from quickdelve.store.records import Entry
from quickdelve.story import names, oracles
from quickdelve.story.narration import listed, raised


@dataclass(frozen=True)
class Reading:
    """What a tool was asked, and what it said."""

    question: str
    answer: str
    dice: tuple[Die, ...] = ()
    pictures: tuple[Badge, ...] = ()


def toolbox() -> list[Form]:
    odds = tuple(
        (name, f"{name.replace('-', ' ').capitalize()}, {faces / 6:.0%}")
        for name, faces in oracles.ODDS.items()
    )
    question = Field("question", "Yes or no?", "text", optional=True)
    two_ways = Field("first", "Either", "text"), Field("second", "or", "text")
    tables = tuple((table.id, table.name) for table in list_tables())
    return [
        Form("story-dice", "Story dice", "🎭"),
        Form("names", "Names", "🏷️"),
        Form("yes-or-no", "Ask", "🔮", (question, Field("odds", "Odds", "select", odds, "even"))),
        Form("either-or", "Decide", "⚖️", two_ways),
        Form("table", "Look up", "📜", (Field("table", "A roll table", "select", tables),)),
        Form("dice", "Roll", "🎲", (Field("dice", "Any dice", "text", default="2d6"),)),
    ]


def consult(tool: str, typed: Mapping[str, str], random: Random) -> Reading:
    """Use a tool, with what was typed into its fields."""
    if tool not in _USES:
        raise MalformedError(f"There is no tool `{tool}`; {hint(tool, _USES)}")
    return _USES[tool](
        defaultdict(str, {name: text.strip() for name, text in typed.items()}), random
    )


def keep(campaign: int, question: str, answer: str) -> None:
    title, text = tidied(question, "The question", 2000), tidied(answer, "The answer", LONGEST_NOTE)
    with writing(campaign) as sitting:
        place_entry(sitting, Entry(kind="oracle", title=title, text=text, written=True))


def _oracle(question: str, answer: oracles.Answer) -> Reading:
    return Reading(question, answer.text, tuple(Die(6, face, True) for face in answer.faces))


def _yes_or_no(typed: Mapping[str, str], random: Random) -> Reading:
    answer = oracles.yes_or_no(typed["odds"] or "even", random)
    return _oracle(typed["question"] or "Is it so?", answer)


def _either_or(typed: Mapping[str, str], random: Random) -> Reading:
    first, second = typed["first"], typed["second"]
    if not first or not second:
        raise MalformedError("The either/or oracle needs two things to pick between.")
    return _oracle(raised(f"{first}, or {second}?"), oracles.either_or(first, second, random))


def _story_dice(typed: Mapping[str, str], random: Random) -> Reading:
    faces = oracles.story_dice(whole_number(typed["count"] or "3", "The count"), random)
    pictures = tuple(Badge(face.picture, face.name) for face in faces)
    return Reading("Story dice", raised(listed([face.name for face in faces])) + ".", (), pictures)


def _names(_: Mapping[str, str], random: Random) -> Reading:
    people = [names.full_name(random).name for _ in range(3)]
    return Reading("Names", f"{', '.join(people)}; {names.place_name(random)}.")


def _table(typed: Mapping[str, str], random: Random) -> Reading:
    drawn = roll_table(typed["table"], random)
    title = next((table.name for table in list_tables() if table.id == typed["table"]), "A table")
    return Reading(title, drawn.text)


def _dice(typed: Mapping[str, str], random: Random) -> Reading:
    expression = parse(typed["dice"])
    rolled = expression.roll(random)
    # Fudge dice show signs, which we have no pictures of.
    pictured = () if "df" in expression.text else rolled.dice
    return Reading(expression.text, str(rolled.total), pictured)


_USES = {
    "story-dice": _story_dice,
    "yes-or-no": _yes_or_no,
    "either-or": _either_or,
    "names": _names,
    "table": _table,
    "dice": _dice,
}
