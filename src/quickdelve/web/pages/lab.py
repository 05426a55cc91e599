"""The playtest lab."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response, UploadFile
from fastapi.responses import JSONResponse
from starlette.background import BackgroundTask

from quickdelve.app.campaigns.listing import list_campaigns
from quickdelve.app.homebrew.trial import MOST_FOES
from quickdelve.app.lab import bench, dials, editing, questions, showing, words
from quickdelve.app.lab.background_runs import WORKSHOP, Run
from quickdelve.app.lab.questions import LETTERS, Question
from quickdelve.app.lab.scenarios import MOST_BYTES, Scenario, decode_scenario
from quickdelve.app.play import adventures
from quickdelve.errors import IllegalError, MalformedError, NotFoundError, QuickdelveError
from quickdelve.kit.setup import Setup
from quickdelve.web.render import Posted, Typed, go, render, scripted

_PATIENCE_SECONDS = 3.0
"""How long a page waits for its answer before it shows a progress bar instead."""

router = APIRouter(prefix="/lab")


@router.get("")
def lab(
    request: Request,
    q: str = "",
    example: str = questions.OPENING,
    game: str = "",
    campaign: int | None = None,
    foe: str = "",
    hero: str = "",
    count: Annotated[int, Query(ge=1, le=MOST_FOES)] = 1,
) -> Response:
    asked = questions.from_token(q) if q else None
    if campaign:
        asked = questions.of_campaign(campaign, foe, asked, count)
    elif game:
        asked = questions.fresh(game, foe, hero, count)
    if asked is None and example == questions.OPENING:
        return _opening(request)
    return _page(request, asked or questions.example(example))


@router.post("")
def change(typed: Posted) -> Response:
    question = _edited(typed)
    WORKSHOP.retry(question)
    return _go_to(question)


@router.post("/stop")
def stop(typed: Posted) -> Response:
    question = questions.from_token(typed["q"])
    WORKSHOP.stop(question)
    return _go_to(question)


@router.get("/runs/{id}")
def watch(id: str) -> Response:
    """Far lighter than the page, which is fetched again only when there is `news`."""
    run = WORKSHOP.with_id(id) or Run(news=-1)
    told = {"news": run.news, "share": run.share_done, "left": words.time_left(run.seconds_left)}
    return JSONResponse(told, headers={"cache-control": "no-store"})


@router.post("/open")
def open_scenario(request: Request, typed: Posted, file: UploadFile | None = None) -> Response:
    before = questions.from_token(typed["q"])
    try:
        if file and file.filename:
            opened = decode_scenario(file.file.read(MOST_BYTES + 1), file.filename)
        elif typed["text"].strip():
            opened = decode_scenario(typed["text"].encode(errors="replace"), "The pasted scenario")
        else:
            raise MalformedError("Choose a scenario file, or paste one into the box.")
        versions = (before.versions[0], opened) if typed["as"] == "B" else (opened,)
        question = Question(versions, seconds=before.seconds).checked()
    except QuickdelveError as error:
        return _page(request, before, 400, str(error), typed["text"])
    return _page(request, question) if opened.warnings else _go_to(question)


@router.post("/play")
def play(typed: Posted) -> Response:
    fight = _version(questions.from_token(typed["q"]), typed["version"])
    settings = adventures.usual_settings(fight.game).but(without_packs=fight.homebrew.left_out)
    campaign = adventures.start(fight.game, Setup(fight_file=fight.text()), settings=settings)
    return go(f"/campaigns/{campaign}")


@router.get("/scenario.toml")
def scenario_file(q: str, version: str = "A") -> Response:
    text = _version(questions.from_token(q), version).text()
    return _download(text.encode(), "application/toml", "scenario.toml")


@router.get("/odds.csv")
def spreadsheet(q: str) -> Response:
    run = _run(questions.from_token(q))
    run.wait()
    if not run.result:
        raise IllegalError(
            f"{run.failure or 'It is not done yet.'} Work it out again on the lab page."
        )
    return _download(run.result.sheet(), "text/csv", "odds.csv")


def _opening(request: Request) -> Response:
    """Answered at once, and then again in a process, which is warm by the first change."""
    question = questions.example(questions.OPENING)
    work = partial(questions.findings, question)
    WORKSHOP.run_here(question, work)
    page = _page(request, question)
    page.background = BackgroundTask(WORKSHOP.run, "warm-up", work)
    return page


def _page(
    request: Request, question: Question, status: int = 200, refusal: str = "", pasted: str = ""
) -> Response:
    run = _run(question)
    run.wait(_PATIENCE_SECONDS / 4 if scripted(request) else _PATIENCE_SECONDS)
    run = run.as_it_stands()
    return render(
        request,
        "lab/lab.html",
        status,
        question=question,
        token=question.token(),
        run=run,
        shown=showing.shown(question, run.found) if run.found else None,
        benches={
            letter: bench.bench(version, f"{letter}.")
            for letter, version in zip(LETTERS, question.versions, strict=False)
        },
        dials=dials.dials(question.versions),
        examples=questions.EXAMPLES,
        campaigns=list_campaigns(),
        refusal=refusal,
        pasted=pasted,
        say=words,
    )


def _run(question: Question) -> Run:
    return WORKSHOP.run(question, partial(questions.findings, question))


def _edited(typed: Typed) -> Question:
    filled = {name: typed.every(name) for name in typed}
    return editing.edited(questions.from_token(typed["q"]), filled)


def _version(question: Question, letter: str) -> Scenario:
    versions = dict(zip(LETTERS, question.versions, strict=False))
    if letter not in versions:
        raise NotFoundError(f"This question has no version `{letter}`; open the lab again.")
    return versions[letter]


def _go_to(question: Question) -> Response:
    return go(f"/lab?q={question.token()}")


def _download(content: bytes, kind: str, name: str) -> Response:
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=kind, headers=headers)
