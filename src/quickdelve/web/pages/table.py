"""A guest's pages: picking a hero, playing them, and watching."""

from typing import Final

from fastapi import APIRouter, Request, Response

from quickdelve.app.sharing import guests
from quickdelve.errors import IllegalError
from quickdelve.web.pages.game_sheets import games_own
from quickdelve.web.pages.play import make_move
from quickdelve.web.render import Posted, go, render, scripted
from quickdelve.web.sharing import TheKey, TheSharing, hand_over

router = APIRouter(prefix="/table")

# A word from the browser's name for itself, and what the GM would call the thing.
_DEVICES: Final = {
    "iPhone": "an iPhone",
    "iPad": "an iPad",
    "Mobile": "a phone",
    "Android": "a tablet",
    "CrOS": "a Chromebook",
}


@router.get("")
def arrive(request: Request, key: TheKey, sharing: TheSharing) -> Response:
    """The code that the terminal printed leads to the game that is open when it is first used."""
    if key.role == "owner":
        return go("/")
    if sharing.now:
        key = sharing.now.keys.lead_to(key, sharing.in_view)
    if key.table is None:
        return render(request, "share/waiting.html")
    return go(f"/table/{key.table}")


@router.get("/{table:int}")
def screen(request: Request, table: int, key: TheKey) -> Response:
    if guests.is_gone(table):
        return render(request, "share/gone.html", 410, owner=key.role == "owner")
    seen = guests.look_as_guest(table, key.heroes)
    if key.role in ("owner", "watcher"):
        own = f"{seen.campaign.game}/big-screen.html"
        return render(request, [own, "share/big-screen.html"], screen=seen)
    if not seen.heroes:
        return go(f"/table/{table}/heroes")
    return render(request, [f"{seen.campaign.game}/seat.html", "share/seat.html"], screen=seen)


@router.post("/{table:int}")
def move(request: Request, table: int, typed: Posted, key: TheKey) -> Response:
    make_move(table, typed, by=key.heroes)
    return screen(request, table, key) if scripted(request) else go(f"/table/{table}")


@router.get("/{table:int}/album")
def album(request: Request, table: int) -> Response:
    return games_own(request, guests.look_as_guest(table), "album")


@router.get("/{table:int}/heroes")
def heroes(request: Request, table: int, key: TheKey, sharing: TheSharing) -> Response:
    if key.role == "owner" or not sharing.now or guests.is_gone(table):
        return go(f"/table/{table}")
    return render(
        request,
        "share/heroes.html",
        screen=guests.look_as_guest(table, key.heroes),
        held=sharing.now.keys.held_at(table),
        most=guests.MOST_HEROES_A_SEAT,
    )


@router.post("/{table:int}/heroes")
def pick(request: Request, table: int, typed: Posted, key: TheKey, sharing: TheSharing) -> Response:
    if key.role == "owner" or not sharing.now:
        raise IllegalError("The GM’s screen plays every hero, so it takes no seat.")
    agent = request.headers.get("user-agent", "")
    device = next((name for word, name in _DEVICES.items() if word in agent), "a screen")
    seat = guests.pick(sharing.now.keys, key, table, typed["hero"], device)
    onward = "" if typed["hero"] in seat.heroes else "/heroes"
    return hand_over(seat, request, go(f"/table/{table}{onward}"))
