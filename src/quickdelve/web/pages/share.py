"""The Share sheet: starting and stopping, the codes, and who holds which hero."""

from fastapi import APIRouter, Request, Response

from quickdelve.app.sharing.codes import code_picture
from quickdelve.app.sharing.guests import party_of
from quickdelve.app.sharing.network import home_addresses, may_reach_phones
from quickdelve.errors import IllegalError
from quickdelve.web.listening import is_local
from quickdelve.web.render import Posted, go, render, scripted
from quickdelve.web.sharing import Shared, Sharing, TheSharing, hand_over

router = APIRouter(prefix="/campaigns/{campaign:int}/share")


@router.get("")
def sheet(request: Request, campaign: int, sharing: TheSharing) -> Response:
    party, shared = party_of(campaign), sharing.now
    if shared is None:
        addresses = home_addresses()
        at_home = any(may_reach_phones(*address) for address in addresses.items())
        return render(request, "share/off.html", id=campaign, addresses=addresses, at_home=at_home)
    return render(
        request,
        "share/on.html",
        id=campaign,
        party=party,
        seats=shared.keys.seats(campaign),
        held=shared.keys.held_at(campaign),
        invitation=shared.link(shared.keys.key_for("invitation", campaign)),
        watcher=shared.link(shared.keys.key_for("watcher", campaign)),
        code_picture=code_picture,
    )


@router.get("/owner")
def owners_code(request: Request, campaign: int, sharing: TheSharing) -> Response:
    """On a page of its own, so that it is never on the screen that the children scan."""
    shared = _on(sharing)
    link = shared.link(shared.keys.key_for("owner"), f"/campaigns/{campaign}")
    return render(request, "share/owner.html", id=campaign, link=link, code_picture=code_picture)


@router.post("/start")
def start(request: Request, campaign: int, typed: Posted, sharing: TheSharing) -> Response:
    party_of(campaign)  # If this failed later, the browser would be left without its key.
    shared = sharing.start(typed["host"], request.scope["server"][1])
    return _with_owners_key(request, campaign, sharing, shared)


@router.post("/stop")
def stop(request: Request, campaign: int, sharing: TheSharing) -> Response:
    sharing.stop()
    if not is_local(request):
        return render(request, "share/stopped.html")
    return _again(request, campaign, sharing)


@router.post("/renew")
def renew(request: Request, campaign: int, sharing: TheSharing) -> Response:
    party_of(campaign)
    shared = _on(sharing)
    shared.keys.renew()
    return _with_owners_key(request, campaign, sharing, shared)


@router.post("/take-back")
def take_back(request: Request, campaign: int, typed: Posted, sharing: TheSharing) -> Response:
    _on(sharing).keys.take_back(typed["seat"])
    return _again(request, campaign, sharing)


def _on(sharing: Sharing) -> Shared:
    if sharing.now is None:
        raise IllegalError("Sharing is off. Start it from Share, on the play screen.")
    return sharing.now


def _again(request: Request, campaign: int, sharing: Sharing) -> Response:
    if scripted(request):
        return sheet(request, campaign, sharing)
    return go(f"/campaigns/{campaign}/share")


def _with_owners_key(request: Request, campaign: int, sharing: Sharing, shared: Shared) -> Response:
    sharing.on_new_link(shared.owners_link)
    return hand_over(shared.keys.key_for("owner"), request, _again(request, campaign, sharing))
