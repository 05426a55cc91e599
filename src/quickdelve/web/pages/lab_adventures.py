"""The lab's pages about whole adventures: two versions compared, and rankings."""

from typing import Literal

from fastapi import APIRouter, Request, Response

from quickdelve.app.lab import verdicts, words
from quickdelve.app.lab.adventure_forms import AdventureForm, Asked
from quickdelve.app.lab.background_runs import WORKSHOP
from quickdelve.errors import QuickdelveError
from quickdelve.games.registry import usual_game
from quickdelve.web.render import Posted, go, render

router = APIRouter(prefix="/lab/adventures/{page}")

Page = Literal["compare", "rank"]


@router.get("")
def show(request: Request, page: Page, play: bool = False) -> Response:
    """A run takes every core, so none begins until `play` is pressed."""
    form, run, refusal = _form(request), None, ""
    try:
        if play:
            run = WORKSHOP.run(*_asked(form, page)).as_it_stands()
    except QuickdelveError as error:
        refusal = str(error)
    context = {"form": form, "run": run, "refusal": refusal, "query": request.url.query}
    status = 400 if refusal else 200
    return render(request, f"lab/{page}.html", status, say=words, verdicts=verdicts, **context)


@router.post("")
def stop_or_retry(request: Request, page: Page, typed: Posted) -> Response:
    key, _ = _asked(_form(request), page)
    (WORKSHOP.stop if typed["do"] == "stop" else WORKSHOP.retry)(key)
    return go(f"/lab/adventures/{page}?{request.url.query}")


def _form(request: Request) -> AdventureForm:
    given = request.query_params
    game = given.get("game") or usual_game("lab")
    return AdventureForm(game, {name: given.getlist(name) for name in given})


def _asked(form: AdventureForm, page: Page) -> Asked:
    return form.to_rank() if page == "rank" else form.to_compare()
