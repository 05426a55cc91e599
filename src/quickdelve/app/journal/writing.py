"""The narrator's own words. They stand outside undo, and none is ever dropped unasked."""

from quickdelve.app.campaigns.open_campaign import Sitting, reading, writing
from quickdelve.app.play.form_values import tidied
from quickdelve.errors import MalformedError, NotFoundError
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
    where = {"move": sitting.at, "chapter": sitting.move.chapter}
    anchor = _entry(sitting, after) if after else None
    if anchor and not anchor.aside:
        where = {"move": anchor.move, "chapter": anchor.chapter, "place": anchor.place}
    sitting.save.append([entry.but(**where)])
    sitting.save.update()


def edit_entry(campaign: int, number: int, text: str, was: str) -> None:
    """Reword a line, or with no text take it out of the story. `was` is what the writer saw."""
    text = tidied(text, "The line", LONGEST_NOTE)
    was = tidied(was, "The line", LONGEST_NOTE)
    if text == was:
        return
    with writing(campaign) as sitting:
        save, entry = sitting.save, _entry(sitting, number)
        overwritten = entry and entry.text.strip() != was
        # A number that undo freed may by now be another line's.
        if entry is None or (overwritten and not entry.written):
            save.set_aside("Written on a line that was undone", text)
        elif text != entry.text:
            if entry.written and entry.text and (overwritten or not text):
                save.set_aside("Changed in another window" if text else "Taken out", entry.text)
            original = entry.original if entry.written else entry.text
            save.put(entry.but(text=text, original=original, written=True))
        save.update()


def set_aside(campaign: int) -> list[Entry]:
    with reading(campaign) as sitting:
        return [entry for entry in sitting.save.aside() if entry.text]


def take_back(campaign: int, number: int, *, keep: bool) -> None:
    """Clear something off the set-aside list, and if `keep`, make it a note at the story's end."""
    with writing(campaign) as sitting:
        save = sitting.save
        entry = next((entry for entry in save.aside() if 0 < entry.number == number), None)
        if entry is None:
            raise NotFoundError("That is no longer set aside; reload the journal.")
        if keep:
            place_entry(sitting, Entry(kind="note", text=entry.text, written=True))
        if entry.original is None or entry.aside:
            save.remove(Entry, number)
        else:
            save.put(entry.but(text=entry.original, original=None, written=False))
        save.update()


def _entry(sitting: Sitting, number: int) -> Entry | None:
    try:
        return sitting.save.numbered(Entry, number)
    except NotFoundError:
        return None
