"""Every kind of print."""

from dataclasses import replace
from textwrap import wrap
from typing import Any, Final

from quickdelve.app.campaigns.listing import list_campaigns
from quickdelve.app.computer.folders import pictures_folder
from quickdelve.app.printing.keepsake import story_of
from quickdelve.content.game_folders import GAME_FOLDERS
from quickdelve.errors import MalformedError, NotFoundError, hint
from quickdelve.games.registry import about, paper_of
from quickdelve.kit.edition import Edition
from quickdelve.press import typeset
from quickdelve.press.book import book as book_job
from quickdelve.press.typeset import Job as Job
from quickdelve.press.typeset import Printed
from quickdelve.press.views import Card

PAPERS: Final = tuple(typeset.PAPERS)

# How many characters of description fit beside a monster, and on a card of their own.
_ON_THE_FACE, _ON_A_CARD = 260, 900
_STANDEES_A_ROW = 6


def printed(job: Job, paper: str) -> Printed:
    if paper.lower() not in PAPERS:
        raise MalformedError(f"There is no paper size `{paper}`; {hint(paper, PAPERS)}")
    return typeset.typeset(job, paper.lower(), pictures_folder())


def pocketmod(edition: Edition) -> Job:
    host, game = edition.host, edition.host.id
    classes = [edition.library.get(host.class_kind, id) for id in host.usual_party]
    data = {
        "rules": edition.chosen,
        "logo": {"picture": typeset.LOGO},
        "usual-party": [{"picture": one.picture} for one in classes],
    }
    return job(edition, "pocket-rules", "pocketmod", data | paper_of(game).pocketmod(edition))


def cards(edition: Edition, only: str = "") -> Job:
    """A card and a standee for every monster, or a row of standees for `only` these ids."""
    ids = dict.fromkeys(
        only.lower().replace(",", " ").split() or edition.library.section("monsters")
    )
    monsters = [paper_of(edition.host.id).monster_card(edition, id) for id in ids]
    standees = [card for card in monsters for _ in range(_STANDEES_A_ROW if only else 1)]
    if edition.state and not only:
        party = edition.host.board(edition.state).party
        standees += [Card(hero.name, hero.picture) for hero in party if hero.status != "dead"]
    dealt = [card for monster in monsters for card in _flowed(monster)]
    return job(edition, "cards", "monster cards", {"cards": dealt, "standees": standees})


def notecard(edition: Edition) -> Job:
    game = edition.host.id
    return job(edition, "notecard", "notecards", paper_of(game).notecard(edition))


def trifold(edition: Edition, class_id: str = "") -> Job:
    if not (sheets := paper_of(edition.host.id).trifold):
        raise NotFoundError(f"{edition.host.name} has no trifold sheets; print its notecard.")
    return job(edition, "trifold", "trifold sheets", sheets(edition, class_id))


def stickers(edition: Edition) -> Job:
    if not (sheet := paper_of(edition.host.id).stickers):
        raise NotFoundError(f"{edition.host.name} has no stickers; print its book.")
    return job(edition, "stickers", "stickers", sheet(edition))


def book(campaign: int | None, saga: str = "") -> Job:
    """The story of a campaign, or else of the one played last; or just one of its sagas."""
    if campaign is None:
        if not (played := list_campaigns()):
            raise NotFoundError("There is no campaign to make a book of; play an adventure first.")
        campaign = played[0].id
    return book_job(story_of(campaign, saga), pictures_folder())


def job(edition: Edition, layout: str, what: str, data: dict[str, Any]) -> Job:
    host = edition.host
    common = {"game": host.name, "credit": about(host.id).credit}
    own = GAME_FOLDERS[host.id] / "print" / "layouts"
    return Job(layout, f"{edition.name or host.name} {what}", common | data, own)


def _flowed(card: Card) -> list[Card]:
    """A description that is too long for the card goes on further ones."""
    if len(card.text) <= _ON_THE_FACE:
        return [card]
    parts = wrap(card.text, _ON_A_CARD)
    return [replace(card, text=""), *(Card(card.name, "", "continued", text=one) for one in parts)]
