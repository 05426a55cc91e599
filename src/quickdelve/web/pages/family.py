"""What opens over the family's table: the GM's drawer, the heroes' sheets, and a newcomer."""

from fastapi import APIRouter, Request, Response

from quickdelve.app import play
from quickdelve.app.screen import Screen, look
from quickdelve.errors import NotFoundError
from quickdelve.web import family  # noqa: F401  It gives the templates their globals.
from quickdelve.web.pages.play import make_move
from quickdelve.web.render import Posted, done, render

router = APIRouter(prefix="/campaigns/{campaign:int}")


@router.get("/gm")
def drawer(request: Request, campaign: int) -> Response:
    screen, (_, forms) = _table(campaign), play.overrides(campaign)
    by_id = {form.id: form for form in forms}
    return render(request, "family/gm.html", screen=screen, campaign=screen.campaign, forms=by_id)


@router.post("/gm")
def move_from_drawer(request: Request, campaign: int, typed: Posted) -> Response:
    make_move(campaign, typed)
    return done(request, f"/campaigns/{campaign}")


@router.get("/heroes")
def heroes(request: Request, campaign: int) -> Response:
    screen = _table(campaign)
    return render(request, "family/heroes.html", screen=screen, campaign=screen.campaign)


@router.get("/newcomer")
def newcomer(request: Request, campaign: int) -> Response:
    screen = _table(campaign)
    return render(request, "family/newcomer.html", screen=screen, campaign=screen.campaign)


def _table(campaign: int) -> Screen:
    screen = look(campaign)
    if screen.campaign.game != "simple":
        raise NotFoundError("Only A Really Simple Dungeon Crawl has this page.")
    return screen
