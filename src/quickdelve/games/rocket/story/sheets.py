"""A hero's want, flaw, bond and marks: how they are shown, and the form that changes them."""

from collections.abc import Iterable, Mapping
from typing import Final

from quickdelve.content.definitions import Definition
from quickdelve.content.library import Library
from quickdelve.engine import Edit
from quickdelve.errors import MalformedError
from quickdelve.games.rocket.rules.fighters import Fighter
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.story.casting import bound_to, character
from quickdelve.games.rocket.words.display_names import persona
from quickdelve.kit.views import Field, Form, Nature
from quickdelve.story.beats import HeroMark
from quickdelve.story.characters import Character, Trait
from quickdelve.story.narration import fill
from quickdelve.story.traits import OWN_WANT, Bond, Flaw, Want

FORMS: Final = ("want", "flaw", "bond", "mark", "unmark")


def nature(state: Adventure, hero: Fighter) -> Nature | None:
    was = hero.sheet.character
    if not was:
        return None
    other = bound_to(hero, [*state.now.heroes, *state.away.values()])
    name = other.sheet.name if other else was.bound_to.partition("/")[0]
    bond = fill(f"- {was.bond.text}", {"other": name})[2:]
    marks = tuple(mark.name for mark in was.marks)
    return Nature(was.want.text, was.flaw.text, bond, was.outcome, marks)


def forms(state: Adventure, library: Library) -> list[Form]:
    party = tuple((hero.id, hero.sheet.name) for hero in state.party)
    if not party or state.single:
        return []

    def form(id: str, title: str, picture: str, *fields: Field) -> Form:
        return Form(id, title, picture, (Field("who", "Who", options=party), *fields), "heroes")

    def either(name: str, written: Iterable[Definition], own: str) -> tuple[Field, Field]:
        options = tuple((one.id, one.name) for one in written if one.id != OWN_WANT)
        return (
            Field(name, "One of these", options=options, optional=True),
            Field("own", f"Or your own, to follow their name: {own}", "text", optional=True),
        )

    marks = tuple(
        (f"{hero.id}/{place}", f"{hero.sheet.name}: {mark.name}")
        for hero in state.party
        for place, mark in enumerate(character(hero).marks)
    )
    bond = (
        Field("other", "With", options=party),
        *either("bond", library.all(Bond), "owes a life to"),
    )
    return [
        form("want", "Change a want", "🌠", *either("want", library.all(Want), "wants to fly")),
        form("flaw", "Change a flaw", "🎭", *either("flaw", library.all(Flaw), "snores")),
        *[form("bond", "Change a bond", "🪢", *bond)] * (len(party) > 1),
        form("mark", "Give a mark", "🩹", Field("own", "A scar, a debt or a thing sold", "text")),
        *[
            Form(
                "unmark",
                "Take a mark away",
                "🧽",
                (Field("mark", "Which", options=marks),),
                "heroes",
            )
        ]
        * bool(marks),
    ]


def edit(state: Adventure, form: str, values: Mapping[str, str], library: Library) -> Edit:
    """The rules see only a hero whose sheet is written afresh."""
    who, _, place = (values.get("who") or values["mark"]).partition("/")
    hero = state.now.who(who)
    was = character(hero)._replace(key=character(hero).key or hero.sheet.name)
    if form == "unmark":
        was = was._replace(marks=was.marks[: int(place)] + was.marks[int(place) + 1 :])
    elif form == "mark":
        was = was.marked(HeroMark(name=values["own"][:80]))
    else:
        was = _with_trait(state, hero, was, form, values, library)
    return Edit("rename", who, thing=hero.sheet._replace(character=was))


def _with_trait(
    state: Adventure,
    hero: Fighter,
    was: Character,
    form: str,
    values: Mapping[str, str],
    library: Library,
) -> Character:
    words = values["own"].rstrip(".")
    if not words and not values[form]:
        raise MalformedError(f"Pick a {form}, or write one of your own.")
    written = None if words else library.section(f"{form}s")[values[form]]
    text = words or fill(getattr(written, "text", ""), {"hero": persona(hero.sheet)})
    trait = Trait(written.id if written else "", text)
    if form == "want":
        return was._replace(want=trait._replace(id=trait.id or OWN_WANT), outcome="")
    if form == "flaw":
        return was._replace(flaw=trait)
    other = state.now.who(values["other"])
    if other is hero:
        raise MalformedError("A bond is between two heroes; pick someone else for it.")
    key = character(other).key or other.sheet.name
    return was._replace(bond=trait._replace(text=text + " {other}" * bool(words)), bound_to=key)
