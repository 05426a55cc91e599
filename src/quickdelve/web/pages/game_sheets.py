"""A game's sheets: the GM's drawer, the heroes' sheets, the album and a newcomer."""

from typing import Any

from fastapi import APIRouter, Request, Response
from jinja2 import TemplateNotFound

from quickdelve.app.play import moves
from quickdelve.app.play.screen import look
from quickdelve.errors import NotFoundError
from quickdelve.games.registry import about
from quickdelve.kit.screen import Screen
from quickdelve.web.pages.play import make_move
from quickdelve.web.render import Posted, done, render

router = APIRouter(prefix="/campaigns/{campaign:int}")


@router.get("/gm")
def drawer(request: Request, campaign: int) -> Response:
    _, forms = moves.overrides(campaign)
    return _sheet(request, campaign, "gm", forms={form.id: form for form in forms})


@router.post("/gm")
def move_from_drawer(request: Request, campaign: int, typed: Posted) -> Response:
    make_move(campaign, typed)
    return done(request, f"/campaigns/{campaign}")


@router.get("/heroes")
def heroes(request: Request, campaign: int) -> Response:
    return _sheet(request, campaign, "heroes")


@router.get("/album")
def album(request: Request, campaign: int) -> Response:
    return _sheet(request, campaign, "album")


@router.get("/newcomer")
def newcomer(request: Request, campaign: int) -> Response:
    return _sheet(request, campaign, "newcomer")


def _sheet(request: Request, campaign: int, name: str, **context: Any) -> Response:
    screen = look(campaign)
    return games_own(request, screen, name, campaign=screen.campaign, **context)


def games_own(request: Request, screen: Screen, name: str, **context: Any) -> Response:
    game = screen.campaign.game
    try:
        return render(request, f"{game}/{name}.html", screen=screen, **context)
    except TemplateNotFound as error:
        raise NotFoundError(f"{about(game).name} has no such page.") from error
