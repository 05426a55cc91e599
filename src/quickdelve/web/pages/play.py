"""The play screen and its moves."""

from collections.abc import Collection

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from quickdelve.app.play import adventures, moves
from quickdelve.app.play.form_values import about, whole_number
from quickdelve.app.play.screen import look, size_up
from quickdelve.errors import IllegalError, MalformedError
from quickdelve.web.render import Posted, Typed, done, go, render, scripted

router = APIRouter(prefix="/campaigns/{campaign:int}")

# The buttons that begin another adventure, and the saga that each asks for.
_ONWARD = {"next": "", "saga": "any", "lone": "none"}
_ONE_CLICK = {
    "finish": moves.finish_fight,
    "undo": moves.undo,
    "redo": moves.redo,
    "reroll": moves.reroll,
}


@router.get("")
def screen(request: Request, campaign: int) -> Response:
    seen = look(campaign)
    return render(request, f"{seen.campaign.game}/play.html", screen=seen, campaign=seen.campaign)


@router.post("")
def move(request: Request, campaign: int, typed: Posted) -> Response:
    make_move(campaign, typed)
    return screen(request, campaign) if scripted(request) else go(f"/campaigns/{campaign}")


def make_move(campaign: int, typed: Typed, by: Collection[str] | None = None) -> None:
    """A player who moves `by` their own heroes can only choose and roll."""
    revision = typed.number("revision")
    action, _, lead = typed["do"].partition(":")
    faces = typed.every("face") or list(typed.prefixed("face.").values())
    if typed["option"] and by is None:
        moves.choose_and_play_on(campaign, revision, typed["option"])
    elif typed["option"]:
        moves.choose(campaign, revision, typed["option"], by)
    elif action == "roll":
        moves.roll(campaign, revision, by=by)
    elif action in (*_ONE_CLICK, *_ONWARD) and by is not None:
        raise IllegalError("Only the GM can do that.")
    elif action in _ONE_CLICK:
        _ONE_CLICK[action](campaign, revision)
    elif action in _ONWARD:
        asked = ("rooms", "difficulty", "level", "theme", "adventure", "single", "saga")
        changes = {"saga": _ONWARD[action], "lead": lead}
        changes |= {key: typed[key] for key in asked if typed[key]}
        foes = tuple(filter(None, typed.every("foe")))
        adventures.next_adventure(campaign, revision, foes=foes, **changes)
    elif typed["sum"]:
        moves.roll_sum(campaign, revision, typed.number("sum"), by)
    elif faces:
        moves.roll(
            campaign,
            revision,
            [whole_number(face, "A face") if face else None for face in faces],
            [whole_number(place, "A kept die") for place in typed.every("kept")] or None,
            typed.number_if_any("total"),
            by,
        )
    else:
        raise MalformedError("That form holds no move; pick a choice or give the dice.")


@router.get("/danger")
def danger(campaign: int) -> Response:
    return PlainTextResponse(size_up(campaign))


@router.get("/overrule")
def overrides(request: Request, campaign: int, only: str = "", who: str = "") -> Response:
    revision, forms = moves.overrides(campaign)
    forms = [form for form in forms if form.id == only] or forms
    context = {"id": campaign, "revision": revision}
    board = look(campaign).board
    if figure := next((one for one in (*board.party, *board.foes) if one.id == who), None):
        return render(
            request, "play/figure.html", 200, who=figure, forms=about(forms, who), **context
        )
    return render(request, "play/overrule.html", 200, forms=forms, **context)


@router.post("/overrule/{form}")
def override(request: Request, campaign: int, form: str, typed: Posted) -> Response:
    moves.override(campaign, typed.number("revision"), form, typed.without_old_words)
    return done(request, f"/campaigns/{campaign}")
