"""The narrator's own words. They stand outside undo, and none is ever dropped unasked."""

from collections.abc import Iterable

from quickdelve.app.campaigns.open_campaign import Sitting, reading, writing
from quickdelve.app.journal.set_aside import clear, listed, revising, too_late
from quickdelve.app.play.form_values import tidied
from quickdelve.app.play.old_forms import Shown
from quickdelve.errors import MalformedError, NotFoundError
from quickdelve.kit.chapter import NOTES
from quickdelve.store.records import Entry

LONGEST_NOTE = 100_000


def read_entry(campaign: int, number: int) -> Entry:
    with reading(campaign) as sitting:
        return sitting.save.numbered(Entry, number)


def add_note(campaign: int, text: str, after: int | None = None) -> None:
    """A Markdown note after an entry, or at the end of the story."""
    text = tidied(text, "The note", LONGEST_NOTE)
    if not text:
        raise MalformedError("The note is empty; write something first.")
    with writing(campaign) as sitting:
        place_entry(sitting, Entry(kind="note", text=text, written=True), after)


def place_entry(sitting: Sitting, entry: Entry, after: int | None = None) -> None:
    anchor = _entry(sitting, after) if after else None
    if anchor is None or anchor.aside:
        anchor = _the_end(sitting)
    sitting.save.append([_beside(anchor, entry)])
    sitting.save.update()


def carry_notes(sitting: Sitting, entries: Iterable[Entry]) -> None:
    """Of a replaced move's entries, put the notes back at the end of the story."""
    for entry in entries:
        if entry.kind in NOTES:
            sitting.save.remove(Entry, entry.number)
            place_entry(sitting, entry)


def _the_end(sitting: Sitting) -> Entry:
    move = sitting.move
    return Entry(kind="note", move=sitting.at, chapter=move.chapter, late=bool(move.outcome))


def _beside(anchor: Entry, entry: Entry) -> Entry:
    return entry.but(move=anchor.move, chapter=anchor.chapter, place=anchor.place, late=anchor.late)


def edit_entry(campaign: int, number: int, text: str, shown: Shown) -> None:
    """Reword a line, or with no text take it out of the story."""
    text = tidied(text, "The line", LONGEST_NOTE)
    if shown.showed("text", text):
        return
    with revising(campaign, shown) as sitting:
        save, entry = sitting.save, _entry(sitting, number)
        # After a backup is restored, the number may be another line's.
        if entry is None or ("text" in shown.prints and not _was_shown(entry, shown)):
            too_late(sitting, shown, text)
        elif entry.kind == "oracle" and not text:
            save.put(entry.but(aside=True, move=0))
        elif shown.settle("text", text, entry.text, own=entry.written) != entry.text:
            original = entry.original if entry.written else entry.text
            save.put(entry.but(text=text, original=original, written=True))


def _was_shown(entry: Entry, shown: Shown) -> bool:
    return entry.written or shown.showed("text", entry.text)


def set_aside(campaign: int) -> list[Entry]:
    with reading(campaign) as sitting:
        return listed(sitting)


def take_back(campaign: int, number: int, *, keep: bool) -> None:
    """Clear something off the set-aside list, and if `keep`, put it at the story's end."""
    with writing(campaign) as sitting:
        entry = next((entry for entry in listed(sitting) if 0 < entry.number == number), None)
        if entry is None:
            raise NotFoundError("That is no longer set aside; reload the journal.")
        clear(sitting, entry)
        if keep and entry.kind == "oracle":
            place_entry(sitting, entry.but(aside=False, struck=None))
        elif keep:
            place_entry(sitting, Entry(kind="note", text=entry.text, written=True))
        sitting.save.update()


def _entry(sitting: Sitting, number: int) -> Entry | None:
    try:
        return sitting.save.numbered(Entry, number)
    except NotFoundError:
        return None
