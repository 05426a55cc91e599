"""The homebrew workshop: its shelves, the user's packs, and bringing files in."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from secrets import token_urlsafe
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Form, Request, Response, UploadFile

from quickdelve.app.homebrew import (
    catalog,
    checking,
    earlier,
    imports,
    pack_file,
    packs,
    pictures,
    rewriting,
    starting,
)
from quickdelve.errors import NotFoundError, QuickdelveError
from quickdelve.games.registry import GAMES, host_of
from quickdelve.web.render import Posted, Typed, go, render, templates

router = APIRouter()

_MOST_FIELDS = 20_000
_PREVIEWS_KEPT = 4
# Each plan with the file's name, and the way to read that file as something else.
_previews: dict[str, tuple[imports.Plan, str, Callable[[str], imports.Plan]]] = {}


async def _filled(request: Request) -> Typed:
    """A form that may be far larger than most. Its photos are left in `request.state.photos`."""
    form = await request.form(max_fields=_MOST_FIELDS, max_part_size=imports.MOST_BYTES)
    pairs = form.multi_items()
    typed = Typed([(name, value) for name, value in pairs if isinstance(value, str)])
    request.state.typed = typed
    request.state.photos = {
        name: await value.read(pictures.MOST_BYTES + 1)
        for name, value in pairs
        if not isinstance(value, str) and value.filename
    }
    await form.close()
    return typed


Filled = Annotated[Typed, Depends(_filled)]


def form_address(game: str, section: str, **query: str) -> str:
    """Roll tables belong to neither game."""
    given = urlencode({key: value for key, value in query.items() if value})
    return f"/homebrew/{game or 'any'}/{section}/form?{given}".rstrip("?")


templates.globals |= {"form_address": form_address, "shelf_of": catalog.shelf_of}
templates.filters |= {"summary": catalog.summary_of, "capital": catalog.capital}


@router.get("/homebrew")
def workshop(request: Request) -> Response:
    return _workshop(request)


def _workshop(request: Request, removed: Path | None = None) -> Response:
    games = [(host_of(game), catalog.shelves(game)) for game in reversed(GAMES)]
    context = {"packs": packs.installed(), "earlier": earlier.earlier_packs(), "removed": removed}
    return render(request, "homebrew/home.html", 200, games=games, **context)


@router.post("/homebrew/packs")
def new_pack(typed: Posted) -> Response:
    return go(f"/homebrew/packs/{starting.new_pack(typed['name'], typed['game'])}")


@router.get("/homebrew/packs/{id}")
def pack_page(request: Request, id: str) -> Response:
    return _pack_page(request, id)


def _pack_page(request: Request, id: str, status: int = 200, **typed: Any) -> Response:
    pack = packs.pack_named(id)
    shown = {"text": pack.text, "problems": [str(problem) for problem in pack.problems]} | typed
    shelves = catalog.shelves(pack.game) if pack.game else {}
    return render(
        request,
        "homebrew/pack.html",
        status,
        pack=pack,
        shelves=shelves | {"tables": catalog.shelf_of("tables")},
        notes=[] if pack.problems else list(checking.remarks(pack)),
        version=rewriting.version_of(pack),
        **shown,
    )


@router.post("/homebrew/packs/{id}")
def save_text(request: Request, id: str, typed: Filled) -> Response:
    try:
        rewriting.save_text(id, typed["text"], typed["version"])
    except QuickdelveError as error:
        return _pack_page(request, id, 400, text=typed["text"], problems=str(error).split("\n"))
    return go(f"/homebrew/packs/{id}")


@router.get("/homebrew/packs/{id}/download")
def download(id: str) -> Response:
    headers = {"content-disposition": f'attachment; filename="{packs.pack_named(id).id}.toml"'}
    return Response(pack_file.packed(id), media_type="application/toml", headers=headers)


@router.post("/homebrew/packs/{id}/remove")
def remove(request: Request, id: str) -> Response:
    return _workshop(request, packs.remove_pack(id))


@router.get("/homebrew/removed/{when}")
def bring_back(request: Request, when: str) -> Response:
    kept = earlier.earlier_pack(when).path
    read = partial(imports.plan_import, kept.read_bytes(), kept.name, "", "")
    return _preview(request, kept.name, read, "")


@router.post("/homebrew/import")
def preview(
    request: Request,
    file: UploadFile,
    game: Annotated[str, Form()] = "",
    encoding: Annotated[str, Form()] = "",
    holds: Annotated[str, Form()] = "",
) -> Response:
    name = (file.filename or "upload").replace("\\", "/").rpartition("/")[2]
    raw = file.file.read(imports.MOST_BYTES + 1)
    return _preview(request, name, partial(imports.plan_import, raw, name, game, encoding), holds)


@router.get("/homebrew/import/{token}")
def preview_otherwise(request: Request, token: str, holds: str = "") -> Response:
    _, name, read = _previewed(token)
    return _preview(request, name, read, holds)


def _previewed(token: str) -> tuple[imports.Plan, str, Callable[[str], imports.Plan]]:
    if token not in _previews:
        raise NotFoundError("That preview was used or has lapsed. Choose the file again.")
    return _previews[token]


def _preview(
    request: Request, name: str, read: Callable[[str], imports.Plan], holds: str
) -> Response:
    try:
        plan = read(holds)
    except QuickdelveError as error:
        return render(request, "homebrew/unread.html", 400, problems=str(error).split("\n"))
    token = token_urlsafe()
    _previews[token] = plan, name, read
    for old in list(_previews)[:-_PREVIEWS_KEPT]:
        _previews.pop(old, None)
    return render(request, "homebrew/preview.html", file=name, plan=plan, token=token)


@router.post("/homebrew/import/{token}")
def accept(token: str) -> Response:
    plan, *_ = _previewed(token)
    del _previews[token]
    imports.carry_out(plan)
    if plan.pack:
        return go(f"/homebrew/packs/{plan.pack.id}")
    return go("/campaigns?imported=1")


@router.post("/pictures")
def upload_picture(file: UploadFile) -> dict[str, str]:
    return {"picture": pictures.store_picture(file.file.read(pictures.MOST_BYTES + 1))}


@router.get("/homebrew/pictures")
def pictures_to_pick(search: str = "") -> list[str]:
    return pictures.emoji_named(search) if search.strip() else catalog.drawings()
