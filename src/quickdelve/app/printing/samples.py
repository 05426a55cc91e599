"""A small picture of each kind of print, set by the press itself so that it is always true."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from quickdelve.app.computer.folders import pictures_folder
from quickdelve.app.printing import jobs
from quickdelve.app.printing.adventure import adventure
from quickdelve.app.printing.edition import edition
from quickdelve.app.printing.paper_maps import roll_dungeons
from quickdelve.errors import NotFoundError, hint
from quickdelve.games.registry import about
from quickdelve.kit.edition import Edition
from quickdelve.press.book import book
from quickdelve.press.story import Chapter, Hero, Story
from quickdelve.press.typeset import Job, first_page

_CARDS_A_PAGE = 9


def _cards(edition: Edition) -> Job:
    return jobs.cards(edition, ",".join(list(edition.library.section("monsters"))[:_CARDS_A_PAGE]))


def _book(edition: Edition) -> Job:
    """Only its cover is shown, so there is no story in it."""
    host = edition.host
    classes = [edition.library.get(host.class_kind, id) for id in host.usual_party]
    heroes = [Hero(one.name, "", one.picture, (), (), "") for one in classes]
    chapter = Chapter(1, "", "", (), "", "", (), next(roll_dungeons(5, seed=1)), {}, seed=1)
    story = Story("Your Heroes", host.name, about(host.id).credit, "", heroes, [chapter], (), ())
    return book(story, pictures_folder())


_SAMPLES: dict[str, Callable[[Edition], Job]] = {
    "pocketmod": jobs.pocketmod,
    "notecard": jobs.notecard,
    "trifold": lambda edition: jobs.trifold(edition, edition.host.usual_party[-1]),
    "stickers": jobs.stickers,
    "cards": _cards,
    "adventure": lambda edition: adventure(edition, edition.host.id, seed=1),
    "book": _book,
}


def sample(kind: str, game: str) -> bytes:
    """A PNG of the first page."""
    if kind not in _SAMPLES:
        raise NotFoundError(f"There is no print called `{kind}`; {hint(kind, _SAMPLES)}")
    return _sample(kind, game, pictures_folder())


@lru_cache(maxsize=16)
def _sample(kind: str, game: str, uploads: Path) -> bytes:
    return first_page(_SAMPLES[kind](edition(game)), uploads)
