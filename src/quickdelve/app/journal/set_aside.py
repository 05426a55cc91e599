"""Whatever a person typed is in the story or under Set aside, whole, until they discard it.

Words that go into a game's state or a quest pass through `typed_words`, and are listed here for as
long as the story does not show them. Words that replace others pass through `revising`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from quickdelve.app.campaigns.open_campaign import Sitting, writing
from quickdelve.app.journal.chapters import tell
from quickdelve.app.journal.matching import corrects, word_for_word
from quickdelve.app.play.old_forms import Shown
from quickdelve.store.records import Chapter, Entry

_CLASH = (
    "Saved, but this was also changed in another window. Yours stands, and the other version is "
    "in the journal, under Set aside."
)
_GONE = "What you were changing was gone by now. Your words are in the journal, under Set aside."
_BETWEEN_PARTS = "\n\n"


def typed_words(caption: str, *texts: str) -> list[Entry]:
    """The record of what was typed, to be stored with the move that it belongs to."""
    text = _BETWEEN_PARTS.join(filter(None, texts))
    return [Entry(kind="words", title=caption, text=text, written=True)] if text else []


@contextmanager
def revising(campaign: int, shown: Shown) -> Iterator[Sitting]:
    """A write that settles a form's fields with `shown`. What they replace is set aside."""
    with writing(campaign) as sitting:
        yield sitting
        for _, old, new, clash in shown.replaced:
            if clash:
                shown.notice = _CLASH
                sitting.save.set_aside("Changed in another window", old)
            elif not corrects(new, old):
                sitting.save.set_aside("Written over" if new else "Taken out", old)
        sitting.save.update()


def too_late(sitting: Sitting, shown: Shown, text: str) -> None:
    """Keep words that were meant for something that is no longer there."""
    sitting.save.set_aside("Written on something that was gone", text)
    shown.notice = _GONE


def listed(sitting: Sitting, since: int = 0) -> list[Entry]:
    """Each piece once: a record of typed words gives way to whatever else holds them.

    Records from before the move `since` are not looked into, which keeps a move's cost flat.
    """
    found = _out_of_the_story(sitting, since)
    return [entry for entry in found if not any(_holds(other, entry) for other in found)]


def clear(sitting: Sitting, entry: Entry) -> None:
    """Take a piece off the list, with the records that it stood for."""
    for one in [entry, *(one for one in _out_of_the_story(sitting) if _holds(entry, one))]:
        if one.original is not None and not one.aside:
            sitting.save.put(one.but(text=one.original, original=None, written=False))
        elif one.number:
            sitting.save.remove(Entry, one.number)


def _out_of_the_story(sitting: Sitting, since: int = 0) -> list[Entry]:
    records = sitting.save.typed_words(since)

    @cache
    def story(chapter: int) -> tuple[str, list[Entry]]:
        told = tell(sitting, sitting.save.numbered(Chapter, chapter))
        quest, board = told.quest, told.board
        texts = [quest.title, quest.text, told.ending]
        texts += [ending.text for ending in quest.endings if not told.result]
        texts += [text for entry in told.entries for text in (entry.title, entry.text)]
        texts += [figure.name for figure in (*board.party, *board.foes)]
        texts += _on_the_sheets(sitting)
        return word_for_word(" ".join(texts)), [entry for entry in told.entries if entry.written]

    def is_told(entry: Entry) -> bool:
        if entry.aside or entry.move > sitting.at or entry.kind == "oracle":
            return False
        whole, reworded = story(entry.chapter)
        later = [
            one for one in records if one.chapter == entry.chapter and one.number > entry.number
        ]
        return all(
            word_for_word(part) in whole
            or any(corrects(one.text, part) for one in (*reworded, *later))
            for part in entry.text.split(_BETWEEN_PARTS)
        )

    found = [
        entry for entry in (*sitting.save.aside(), *records) if entry.text and not is_told(entry)
    ]
    return sorted(found, key=lambda entry: (bool(entry.number), -entry.number))


def _on_the_sheets(sitting: Sitting) -> list[str]:
    """Wants, flaws, bonds and marks. Only today's can be read, whichever chapter gave them."""
    natures = (hero.nature for hero in sitting.host.board(sitting.state).party)
    return [badge.meaning for one in natures if one for badge in one.badges]


def _holds(entry: Entry, record: Entry) -> bool:
    fuller = (len(entry.text), entry.number) > (len(record.text), record.number)
    return (record.kind == "words" and fuller) and all(
        part in entry.text and word_for_word(part) in word_for_word(entry.text)
        for part in record.text.split(_BETWEEN_PARTS)
    )
