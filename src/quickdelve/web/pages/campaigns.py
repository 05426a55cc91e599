"""The list of campaigns, and each one's settings."""

from fastapi import APIRouter, Request, Response

from quickdelve.app.campaigns import listing
from quickdelve.app.play.catalog import catalog
from quickdelve.kit.settings import Settings
from quickdelve.web.render import Posted, done, go, render

router = APIRouter(prefix="/campaigns")


@router.get("")
def shelf(request: Request) -> Response:
    living, deleted = listing.list_campaigns(), listing.list_campaigns(deleted=True)
    return render(request, "campaigns.html", campaigns=living, deleted=deleted)


@router.get("/{campaign:int}/settings")
def settings(request: Request, campaign: int) -> Response:
    found = listing.get(campaign)
    chosen = Settings.model_validate(found.settings)
    offered = catalog(found.game)
    return render(request, "settings.html", campaign=found, settings=chosen, catalog=offered)


@router.post("/{campaign:int}/settings")
def configure(request: Request, campaign: int, typed: Posted) -> Response:
    """Only what the form carries is changed. A box that may be unticked posts a "0" before it."""
    changes: dict[str, object] = {
        name: typed[name] for name in ("real_dice", "adding", "gm", "speak") if name in typed
    }
    if "lacking" in typed:
        changes["lacking"] = list(filter(None, typed.every("lacking")))
    if rules := typed.prefixed("rule."):
        changes["rules"] = rules
    if packs := typed.prefixed("pack."):
        changes["without_packs"] = [pack for pack, wanted in packs.items() if wanted == "0"]
    if "name" in typed:
        listing.rename(campaign, typed["name"])
    listing.configure(campaign, **changes)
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
