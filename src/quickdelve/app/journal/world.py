"""The world's pages: the city, places, people and threads, all the narrator's to change."""

from dataclasses import dataclass

from pydantic import ValidationError

from quickdelve.app.campaigns.open_campaign import reading, writing
from quickdelve.app.journal.set_aside import revising, too_late
from quickdelve.app.journal.writing import LONGEST_NOTE
from quickdelve.app.play.form_values import tidied
from quickdelve.app.play.old_forms import Shown
from quickdelve.errors import MalformedError, NotFoundError
from quickdelve.store.records import Fact
from quickdelve.story.world import Lore

KINDS = (
    ("person", "a person"),
    ("place", "a place"),
    ("thread", "an open thread"),
    ("city", "a city"),
)
RETURNS = (
    ("", "nothing; it is only part of the world"),
    ("friend", "a friend"),
    ("foe", "a foe"),
    ("debt", "someone who is owed"),
    ("captive", "a captive"),
    ("fallen", "one of the fallen"),
    ("quest", "a place where a quest failed"),
)


@dataclass(frozen=True)
class Known:
    """`chapter` is where it entered the story, or 0 if it was always there."""

    number: int
    lore: Lore
    chapter: int
    settled: bool


def read_world(campaign: int) -> list[Known]:
    """A thread that came up again is listed once, as last told."""
    with reading(campaign) as sitting:
        known: dict[object, Known] = {}
        for fact in sitting.save.facts():
            same = fact.lore.mark if fact.lore.returns and not fact.written else fact.number
            known[same] = Known(fact.number, fact.lore, fact.chapter, _is_settled(fact, sitting.at))
        return list(known.values())


def _is_settled(fact: Fact, at: int) -> bool:
    return fact.settled is not None and fact.settled <= at


def lore_from(kind: str, name: str, text: str, returns: str = "") -> Lore:
    name, text = tidied(name, "The name", 80), tidied(text, "The description", 2000)
    if not name:
        raise MalformedError("The name is empty; give it one.")
    try:
        return Lore.model_validate(
            {"kind": kind, "name": name, "text": text, "returns": returns or None}
        )
    except ValidationError as error:
        first = error.errors()[0]
        raise MalformedError(f"`{first['loc'][0]}`: {first['msg']}.") from error


def add_lore(campaign: int, lore: Lore, chapter: int | None = None) -> None:
    """It belongs to the latest chapter, unless an earlier one is given."""
    with writing(campaign) as sitting:
        if chapter is None or not 0 < chapter < sitting.move.chapter:
            chapter = sitting.move.chapter
        sitting.save.add_facts([Fact(chapter=chapter, lore=lore, written=True)])
        sitting.save.update()


def edit_lore(campaign: int, number: int, lore: Lore, *, settled: bool, shown: Shown) -> None:
    with revising(campaign, shown) as sitting:
        try:
            fact = sitting.save.numbered(Fact, number)
        except NotFoundError:
            too_late(sitting, shown, _words(lore))
            return
        old, was_settled = fact.lore, _is_settled(fact, sitting.at)
        lore = old.but(
            kind=shown.settle("kind", lore.kind, old.kind),
            name=shown.settle("name", lore.name, old.name, own=fact.written),
            text=shown.settle("text", lore.text, old.text, own=fact.written),
            returns=shown.settle("returns", lore.returns or "", old.returns or "") or None,
        )
        # If a move settled it, undo and redo must go on working on that.
        if shown.settle_tick("settled", settled, was_settled) != was_settled:
            fact = fact.but(settled=0 if settled else None)
        sitting.save.put(fact.but(lore=lore, written=fact.written or lore != old))


def remove_lore(campaign: int, number: int, unsaved: str = "") -> None:
    """Its words go to the set-aside list, which is the way back. So does what is `unsaved`."""
    unsaved = tidied(unsaved, "The description", LONGEST_NOTE)
    with writing(campaign) as sitting:
        lore = sitting.save.numbered(Fact, number).lore
        sitting.save.set_aside("Taken out of the world", _words(lore))
        if unsaved:
            sitting.save.set_aside("Typed, but not saved", unsaved)
        sitting.save.remove(Fact, number)
        sitting.save.update()


def _words(lore: Lore) -> str:
    return f"{lore.name}: {lore.text}"
