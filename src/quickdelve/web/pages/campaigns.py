"""The list of campaigns, and each one's settings."""

from fastapi import APIRouter, Request, Response

from quickdelve.app.campaigns import listing, settings_form
from quickdelve.app.play.catalog import catalog
from quickdelve.kit.settings import Settings
from quickdelve.web.render import Posted, done, go, render

router = APIRouter(prefix="/campaigns")


@router.get("")
def shelf(request: Request, imported: bool = False) -> Response:
    living, deleted = listing.list_campaigns(), listing.list_campaigns(deleted=True)
    new = max(living, key=lambda one: one.id, default=None) if imported else None
    return render(request, "campaigns.html", campaigns=living, deleted=deleted, imported=new)


@router.get("/{campaign:int}/settings")
def settings(request: Request, campaign: int) -> Response:
    found = listing.get(campaign)
    chosen = Settings.model_validate(found.settings)
    offered = catalog(found.game)
    return render(request, "settings.html", campaign=found, settings=chosen, catalog=offered)


@router.post("/{campaign:int}/settings")
def configure(request: Request, campaign: int, typed: Posted) -> Response:
    """A box that may be unticked posts a "0" before it."""
    settings_form.save(campaign, typed, typed.every("lacking"), typed.shown)
    return done(request, f"/campaigns/{campaign}")


@router.post("/{campaign:int}/copy")
def copy(campaign: int) -> Response:
    listing.copy(campaign)
    return go("/campaigns")


@router.post("/{campaign:int}/delete")
def delete(campaign: int) -> Response:
    listing.delete(campaign)
    return go("/campaigns")


@router.post("/{campaign:int}/restore")
def restore(campaign: int) -> Response:
    listing.restore(campaign)
    return go("/campaigns")


@router.post("/{campaign:int}/erase")
def erase(campaign: int) -> Response:
    listing.erase(campaign)
    return go("/campaigns")
