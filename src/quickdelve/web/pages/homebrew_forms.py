"""A shelf of one kind of thing, and the form that copies, makes, changes or deletes one."""

from collections.abc import Sequence
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from quickdelve.app.homebrew import catalog, pictures, tables, trial
from quickdelve.app.homebrew.editing import Bench, bench_for
from quickdelve.app.lab import verdicts
from quickdelve.app.lab.packs_in_use import homebrew_in
from quickdelve.app.lab.standing import can_be_ranked, standing
from quickdelve.app.play.old_forms import Replaced
from quickdelve.errors import QuickdelveError
from quickdelve.games.registry import host_of
from quickdelve.web.forms.stamps import read_shown, write_shown
from quickdelve.web.pages.homebrew import Filled, form_address
from quickdelve.web.render import Typed, go, render, scripted

router = APIRouter(prefix="/homebrew/{game}/{section}")

# A form's own controls begin with @, which no field of a definition can.
_PHOTO = "@photo:"


@router.get("")
def shelf(request: Request, game: str, section: str) -> Response:
    bench = bench_for(game, section)
    found = catalog.shelved(bench.game, bench.kind.section)
    return render(request, "homebrew/shelf.html", bench=bench, found=found, game=_name_of(bench))


@router.get("/form")
def open_form(
    request: Request, game: str, section: str, pack: str = "", id: str = "", copy: str = ""
) -> Response:
    bench = bench_for(game, section, pack, id)
    return _form(request, bench, bench.opening(copy), Typed([]), saved=bench.in_pack)


@router.post("/form")
def send_form(request: Request, game: str, section: str, typed: Filled, id: str = "") -> Response:
    bench, action = bench_for(game, section, typed["@pack"], id), typed["@do"]
    refused = _keep_photos(request.state.photos, typed)
    data, look = bench.read(_answers(typed), action if ":" in action else "")
    if refused or action not in ("save", "fight", "delete"):
        return _form(request, bench, data, typed, refused, look=look)
    try:
        if action == "delete":
            bench.delete()
            return go(f"/homebrew/{game}/{section}")
        # The form is drawn anew as its lists grow, so it carries what it first showed.
        shown = read_shown(typed["@shown"])
        made, faults = bench.save(data, shown)
        if made is None:
            return _form(request, bench, data, typed, faults)
        bench = bench_for(game, section, bench.pack_id, made.id)
        saved = form_address(bench.game, section, pack=bench.pack_id, id=made.id) + "#saved"
        if shown.clashed:
            return _form(
                request, bench, bench.opening(), Typed([]), saved=made, clashes=shown.replaced
            )
        if action == "fight":
            fight = f"/campaigns/{trial.start_fight(game, made, *_opponents(typed))}"
            return (
                JSONResponse({"saved": saved, "fight": fight}) if scripted(request) else go(fight)
            )
    except QuickdelveError as error:
        return _form(request, bench, data, typed, [((), str(error).rstrip("."))])
    return go(saved)


@router.post("/trial")
def try_out(request: Request, game: str, section: str, typed: Filled, id: str = "") -> Response:
    bench = bench_for(game, section, typed["@pack"], id)
    data, _ = bench.read(_answers(typed))
    return render(request, "homebrew/verdict.html", **_verdict(bench, data, typed))


@router.post("/standing")
def rank(request: Request, game: str, section: str, typed: Filled, id: str = "") -> Response:
    """Its words and picture make no difference, so changing them plays nothing again."""
    bench = bench_for(game, section, typed["@pack"], id)
    data, _ = bench.read(_answers(typed))
    thing, faults = bench.checked(data | {"name": "Yours", "picture": "", "text": ""})
    found, why_not = None, "Fill it in to see where it would stand."
    controls = bench.form(data, faults).all() if faults else ()
    if first := next((one for one in controls if one.errors and one.label), None):
        why_not += f" Start with “{first.label}”."
    try:
        if thing and can_be_ranked(bench.game, section):
            pack = homebrew_in(bench.game, [bench.pack_id])
            name = str(data.get("name", "")).strip() or thing.name
            found = standing(pack, thing, name, stop=typed["@do"] == "stop")
    except QuickdelveError as error:
        why_not = str(error)
    context = {"standing": found, "why_not": why_not, "id": thing and thing.id}
    return render(request, "homebrew/standing.html", 200, verdicts=verdicts, **context)


def _form(
    request: Request,
    bench: Bench,
    data: dict[str, Any],
    typed: Typed,
    faults: Sequence[Any] = (),
    look: str = "",
    saved: object = None,
    clashes: Sequence[Replaced] = (),
) -> Response:
    fights = bench.kind.section == "monsters"
    return render(
        request,
        "homebrew/form.html",
        400 if faults else 200,
        bench=bench,
        game=_name_of(bench),
        form=bench.form(data, faults),
        typed=typed,
        look=look,
        saved=saved,
        shown=typed["@shown"] if typed else write_shown(bench.as_shown()),
        clashes=clashes,
        sample=tables.sample(bench.id) if saved and not bench.game else "",
        parties=trial.parties(bench.game) if fights else [],
        ranked=can_be_ranked(bench.game, bench.kind.section),
        most_foes=trial.MOST_FOES,
        **(_verdict(bench, data, typed) if fights else {}),
    )


def _verdict(bench: Bench, data: dict[str, Any], typed: Typed) -> dict[str, Any]:
    """Only its numbers matter here, so it needs no name or picture yet."""
    name = str(data.get("name", "")).strip() or "your monster"
    monster, _ = bench.checked(data | {"name": name, "picture": ""})
    try:
        found = monster and trial.try_out(bench.game, monster, *_opponents(typed))
    except QuickdelveError as error:
        return {"verdict": None, "why_not": str(error)}
    return {"verdict": found, "why_not": "Fill in its numbers to see how it fares."}


def _opponents(typed: Typed) -> tuple[int, int]:
    return typed.number_if_any("@party") or 0, typed.number_if_any("@count") or 1


def _name_of(bench: Bench) -> str:
    return host_of(bench.game).name if bench.game else "For either game"


def _answers(typed: Typed) -> dict[str, list[str]]:
    answers: dict[str, list[str]] = {}
    for name, value in typed.pairs:
        answers.setdefault(name, []).append(value)
    return answers


def _keep_photos(photos: dict[str, bytes], typed: Typed) -> list[tuple[tuple[str, ...], str]]:
    """Without our script, a photo arrives with the form. Returns the faults of those refused."""
    refused = []
    for control, raw in photos.items():
        name = control.removeprefix(_PHOTO)
        try:
            typed.pairs.insert(0, (name, pictures.store_picture(raw)))
        except QuickdelveError as error:
            refused.append((tuple(name.split(".")), str(error).rstrip(".")))
    return refused
