"""The world's pages."""

from fastapi import APIRouter, Request, Response

from quickdelve.app.campaigns import listing
from quickdelve.app.journal import world
from quickdelve.errors import NotFoundError
from quickdelve.web.render import Posted, done, render, templates

router = APIRouter(prefix="/campaigns/{campaign:int}/world")
templates.globals |= {"lore_kinds": world.KINDS, "lore_returns": world.RETURNS}


@router.get("")
def read(request: Request, campaign: int) -> Response:
    known = world.read_world(campaign)
    return render(request, "world/read.html", campaign=listing.get(campaign), known=known)


@router.get("/new")
def new_form(request: Request, campaign: int, kind: str = "person") -> Response:
    return render(request, "world/lore.html", id=campaign, known=None, kind=kind)


@router.post("")
def add(request: Request, campaign: int, typed: Posted) -> Response:
    lore = world.lore_from(typed["kind"], typed["name"], typed["text"], typed["returns"])
    world.add_lore(campaign, lore, typed.number_if_any("chapter"))
    return done(request, f"/campaigns/{campaign}/world")


@router.get("/{number:int}")
def edit_form(request: Request, campaign: int, number: int) -> Response:
    known = next((one for one in world.read_world(campaign) if one.number == number), None)
    if known is None:
        raise NotFoundError("That is no longer in the world; reload the page.")
    return render(request, "world/lore.html", id=campaign, known=known, kind=known.lore.kind)


@router.post("/{number:int}")
def edit(request: Request, campaign: int, number: int, typed: Posted) -> Response:
    if typed["do"] == "remove":
        world.remove_lore(campaign, number, "\n\n".join(typed.words))
    else:
        lore = world.lore_from(typed["kind"], typed["name"], typed["text"], typed["returns"])
        settled = typed["settled"] == "1"
        world.edit_lore(campaign, number, lore, settled=settled, shown=typed.shown)
    return done(request, f"/campaigns/{campaign}/world")
