"""The narrator's tools."""

from random import Random

from fastapi import APIRouter, Request, Response

from quickdelve.app.play import narrator_tools
from quickdelve.web.render import Posted, Typed, done, render

router = APIRouter(prefix="/campaigns/{campaign:int}/tools")


@router.get("")
def toolbox(request: Request, campaign: int) -> Response:
    return _toolbox(request, campaign, None, Typed([]))


@router.post("")
def use(request: Request, campaign: int, typed: Posted) -> Response:
    return _toolbox(
        request, campaign, narrator_tools.consult(typed["tool"], typed, Random()), typed
    )


@router.post("/keep")
def keep(request: Request, campaign: int, typed: Posted) -> Response:
    narrator_tools.keep(campaign, typed["title"], typed["text"])
    return done(request, f"/campaigns/{campaign}")


def _toolbox(
    request: Request, campaign: int, reading: narrator_tools.Reading | None, typed: Typed
) -> Response:
    context = {"reading": reading, "typed": typed, "tools": narrator_tools.toolbox()}
    return render(request, "play/tools.html", 200, id=campaign, **context)
