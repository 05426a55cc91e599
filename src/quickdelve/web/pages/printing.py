"""The print shop, and each PDF at an address of its own."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from quickdelve.app.campaigns import listing
from quickdelve.app.campaigns.exports import file_name
from quickdelve.app.homebrew.libraries import packs_for
from quickdelve.app.printing import adventure, jobs, samples
from quickdelve.app.printing.edition import edition, game_of
from quickdelve.games.registry import GAMES, paper_of, usual_game
from quickdelve.kit.edition import Edition
from quickdelve.web.pages.exports import file_headers
from quickdelve.web.render import go, render

router = APIRouter(prefix="/print")

_LETTER_LANDS = ("US", "CA", "MX", "PH")
_YEAR = 365 * 24 * 3600


@dataclass
class Order:
    """What every print takes. With `anyway`, the user has read its warnings."""

    request: Request
    campaign: int | None = None
    paper: str = ""
    anyway: bool = False

    def edition(self, game: str) -> Edition:
        return edition(game, self.campaign, without=self.request.query_params.getlist("without"))

    @property
    def usual_paper(self) -> str:
        """The size picked last time, or else the one of the browser's country."""
        if (last := self.request.cookies.get("paper", "")) in jobs.PAPERS:
            return last
        language = self.request.headers.get("accept-language", "").partition(",")[0]
        return "letter" if language.upper().endswith(_LETTER_LANDS) else "a4"

    def filled(self, job: jobs.Job) -> Response:
        """The PDF. It cannot show a warning, so one comes first on a page of its own."""
        made = jobs.printed(job, self.paper or self.usual_paper)
        if made.warnings and not self.anyway:
            onward = self.request.url.include_query_params(anyway=1).query
            return render(self.request, "printing/warnings.html", made=made, onward=onward)
        headers = file_headers("inline", file_name(made.title, ".pdf"))
        response = Response(made.pdf, media_type="application/pdf", headers=headers)
        if self.paper:
            response.set_cookie("paper", self.paper.lower(), _YEAR, samesite="strict")
        return response


Ordered = Annotated[Order, Depends()]


@router.get("")
def shop(order: Ordered) -> Response:
    campaign = None if order.campaign is None else listing.get(order.campaign)
    editions = [order.edition(game) for game in ([campaign.game] if campaign else GAMES)]
    off = campaign.settings.get("without_packs", ()) if campaign else ()
    return render(
        order.request,
        "printing/shop.html",
        campaign=campaign,
        campaigns=listing.list_campaigns(),
        editions=editions,
        packs=[pack for one in editions for pack in packs_for(one.host.id) if pack.id not in off],
        with_trifolds=[one for one in editions if paper_of(one.host.id).trifold],
        with_stickers=any(paper_of(one.host.id).stickers for one in editions),
        paper=order.paper or order.usual_paper,
    )


@router.get("/samples/{game}/{kind}.png")
def sample(game: str, kind: str) -> Response:
    headers = {"cache-control": "max-age=86400"}
    return Response(samples.sample(kind, game), media_type="image/png", headers=headers)


@router.get("/pocketmod/{game}")
def pocketmod(order: Ordered, game: str) -> Response:
    return order.filled(jobs.pocketmod(order.edition(game)))


@router.get("/cards/{game}")
def cards(order: Ordered, game: str, only: str = "") -> Response:
    return order.filled(jobs.cards(order.edition(game), only))


@router.get("/notecard")
def notecard(order: Ordered, game: str = "") -> Response:
    return order.filled(jobs.notecard(order.edition(game)))


@router.get("/trifold")
def trifold(order: Ordered, calling: str = "") -> Response:
    return order.filled(jobs.trifold(order.edition(usual_game("print")), calling))


@router.get("/stickers")
def stickers(order: Ordered) -> Response:
    return order.filled(jobs.stickers(order.edition("")))


@router.get("/adventure/{id}")
def one_adventure(
    order: Ordered,
    id: str,
    game: str = "",
    seed: int | None = None,
    rooms: int = 5,
    difficulty: str = "fair",
    level: int = 0,
    party: str = "",
) -> Response:
    if seed is None and id in GAMES:
        # With its seed in the address, reloading the page keeps the same dungeon.
        seeded = order.request.url.include_query_params(seed=adventure.fresh_seed())
        return go(f"{seeded.path}?{seeded.query}")
    made_for = order.edition(game_of(id, game, order.campaign))
    return order.filled(
        adventure.adventure(
            made_for, id, seed=seed, party=party, rooms=rooms, difficulty=difficulty, level=level
        )
    )


@router.get("/book")
def book(order: Ordered, saga: str = "") -> Response:
    return order.filled(jobs.book(order.campaign, saga))
