"""What every page is drawn and read with."""

from collections.abc import Callable, MutableMapping
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    Template,
)
from markupsafe import Markup

from quickdelve.art import looks
from quickdelve.art.labels import lead_in, whole_percent
from quickdelve.art.maps import map_svg
from quickdelve.content.game_folders import GAME_FOLDERS
from quickdelve.games.registry import GAMES, about, template_names, usual_game
from quickdelve.kit.views import Board
from quickdelve.web.forms.stamps import stamped
from quickdelve.web.forms.typed import Posted as Posted
from quickdelve.web.forms.typed import Typed as Typed


def picture_url(picture: str) -> str:
    return f"/pictures/{quote(picture or 'drawn:unknown', safe=':')}"


def _map(board: Board, seed: int, party: bool = True, tokens: bool = False) -> Markup:
    faces = [hero.picture for hero in board.party if tokens]
    return Markup(
        map_svg(board.dungeon, board.marks, href=picture_url, seed=seed, party=party, tokens=faces)
    )


def _markdown(text: str) -> Markup:
    from quickdelve.art.prose import note_html  # Slow to import, and most screens have no note.

    return Markup(note_html(text))


def _remembered(macro: Callable[..., Markup]) -> Callable[..., Markup]:
    """Most of a redraw is as it was. `{% set icon = remembered(icon) %}` draws each icon once."""
    return lru_cache(maxsize=1024, typed=True)(macro)


class _GameTemplates(FileSystemLoader):
    """One game's templates, which also see the names that it lends them."""

    def __init__(self, game: str) -> None:
        super().__init__(GAME_FOLDERS[game] / "web" / "templates")
        self.game = game

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        names = {**template_names(self.game)}
        # Unless every template has heard of a name, Jinja builds shared macros anew for each page.
        for own in names:
            environment.globals.setdefault(own, StrictUndefined(name=own))
        return super().load(environment, name, environment.make_globals(names))


_games_own = PrefixLoader({game: _GameTemplates(game) for game in GAMES})
templates = Environment(
    loader=ChoiceLoader([FileSystemLoader(Path(__file__).parent / "templates"), _games_own]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.globals |= {
    "remembered": _remembered,
    "look_parts": [list(part.items()) for part in looks.PARTS],
    "game_ids": GAMES,
    "about_game": about,
    "usual_game": usual_game,
}
templates.filters |= {
    "picture": picture_url,
    "dungeon_map": _map,
    "percent": whole_percent,
    "lead_in": lead_in,
    "markdown": _markdown,
}


def render(
    request: Request, template: str | list[str], status: int = 200, **context: Any
) -> HTMLResponse:
    """Of a list of templates, the first that exists is drawn."""
    names = [template] if isinstance(template, str) else template
    page = templates.select_template(names).render(path=request.scope["path"], **context)
    # Going back must never show a position that is no longer true.
    return HTMLResponse(stamped(page), status, {"cache-control": "no-store"})


def scripted(request: Request) -> bool:
    """Whether our script sent this, and will put the answer in place itself."""
    return "x-quickdelve" in request.headers


def refused(request: Request, status: int, message: str) -> Response:
    """Whatever was typed is handed back."""
    if scripted(request):
        return JSONResponse({"error": message}, status)
    words = typed.words if (typed := getattr(request.state, "typed", None)) else []
    return render(request, "refused.html", status, message=message, words=words)


def go(address: str) -> Response:
    return RedirectResponse(address, 303)


def done(request: Request, address: str) -> Response:
    """The script closes its sheet and redraws the page behind. A plain form goes to `address`."""
    typed = getattr(request.state, "typed", None)
    notice = typed.shown.notice if typed else ""
    if scripted(request):
        return Response(status_code=204, headers={"x-quickdelve-notice": notice})
    return render(request, "clash.html", notice=notice, onward=address) if notice else go(address)
