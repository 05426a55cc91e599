"""The journal: reading, searching, and the narrator's own words."""

from fastapi import APIRouter, Request, Response

from quickdelve.app.campaigns import listing
from quickdelve.app.journal import chapters, premises, writing
from quickdelve.web.render import Posted, done, render

router = APIRouter(prefix="/campaigns/{campaign:int}")


@router.get("/journal")
def read(request: Request, campaign: int, chapter: int | None = None, q: str = "") -> Response:
    told, contents = chapters.read_chapter(campaign, chapter)
    return render(
        request,
        "journal/read.html",
        campaign=listing.get(campaign),
        chapter=told,
        contents=contents,
        query=q,
        found=chapters.search(campaign, q) if q.strip() else None,
        aside=writing.set_aside(campaign),
    )


@router.get("/note")
def note_form(request: Request, campaign: int) -> Response:
    return render(request, "journal/line.html", id=campaign, entry=None)


@router.post("/note")
def note(request: Request, campaign: int, typed: Posted) -> Response:
    writing.add_note(campaign, typed["note"])
    return _done(request, campaign)


@router.get("/lines/{number}")
def line_form(request: Request, campaign: int, number: int) -> Response:
    entry = writing.read_entry(campaign, number)
    return render(request, "journal/line.html", id=campaign, entry=entry)


@router.post("/lines/{number}")
def line(request: Request, campaign: int, number: int, typed: Posted) -> Response:
    writing.edit_entry(campaign, number, typed["text"], typed.shown)
    if typed["note"].strip():
        writing.add_note(campaign, typed["note"], after=number)
    return _done(request, campaign)


@router.post("/aside/{number}")
def aside(request: Request, campaign: int, number: int, typed: Posted) -> Response:
    writing.take_back(campaign, number, keep=typed["do"] != "discard")
    return _done(request, campaign)


@router.get("/chapters/{number}")
def quest_form(request: Request, campaign: int, number: int) -> Response:
    told, _ = chapters.read_chapter(campaign, number)
    return render(request, "journal/quest.html", id=campaign, chapter=told)


@router.post("/chapters/{number}")
def quest(request: Request, campaign: int, number: int, typed: Posted) -> Response:
    endings = typed.every("ending")
    premises.rewrite_quest(campaign, number, typed["title"], typed["text"], endings, typed.shown)
    return _done(request, campaign)


@router.post("/premise")
def reroll_premise(request: Request, campaign: int, typed: Posted) -> Response:
    premises.reroll_quest(campaign, "\n\n".join(typed.words), typed.number_if_any("chapter"))
    return done(request, f"/campaigns/{campaign}")


@router.post("/ending")
def ending(request: Request, campaign: int, typed: Posted) -> Response:
    place, chapter = typed.number_if_any("place"), typed.number_if_any("chapter")
    premises.pick_ending(campaign, place, typed["own"], chapter)
    return done(request, f"/campaigns/{campaign}")


def _done(request: Request, campaign: int) -> Response:
    return done(request, f"/campaigns/{campaign}/journal")
