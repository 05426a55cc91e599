"""The first screen, the set-up forms and the rules."""

from fastapi import APIRouter, Request, Response

from quickdelve.app.campaigns import backups, listing
from quickdelve.app.play import adventures
from quickdelve.app.play.catalog import catalog
from quickdelve.kit.setup import Recruit, read_setup
from quickdelve.web.render import Posted, Typed, go, render

router = APIRouter()


@router.get("/")
def first_screen(request: Request) -> Response:
    listed = listing.list_campaigns()  # Opening the saves is what may give a notice.
    return render(request, "home.html", campaigns=listed, notice=backups.take_notice())


@router.get("/new/{game}")
def new_campaign(request: Request, game: str) -> Response:
    offered = catalog(game)
    return render(request, f"{offered.game}/new.html", catalog=offered)


@router.get("/new/{game}/single")
def new_single(request: Request, game: str) -> Response:
    offered = catalog(game)
    return render(request, [f"{offered.game}/single.html", "new/single.html"], catalog=offered)


@router.post("/new/{game}")
def start(game: str, typed: Posted) -> Response:
    """Play now sends an empty form, or one that only asks for a saga."""
    asked = ("rooms", "difficulty", "level", "theme", "adventure", "single", "scene", "saga")
    setup = read_setup(
        party=_party(typed),
        rules=typed.prefixed("rule."),
        foes=list(filter(None, typed.every("foe"))),
        **{name: typed[name] for name in asked if typed[name]},
    )
    ticks = {name: typed[name] == "1" for name in ("adding", "speak", "gm") if name in typed}
    lacking = tuple(sides for sides in (4, 6, 8, 10, 12) if str(sides) in typed.every("lacking"))
    settings = adventures.usual_settings(game).but(**ticks, lacking=lacking)
    if typed["dice"]:
        settings = settings.but(real_dice=typed["dice"] == "real")
    seed = typed.number_if_any("seed")
    campaign = adventures.start(game, setup, name=typed["name"], seed=seed, settings=settings)
    return go(f"/campaigns/{campaign}")


@router.get("/rules/{game}")
def rules(request: Request, game: str) -> Response:
    offered = catalog(game)
    return render(request, f"{offered.game}/rules.html", catalog=offered)


def _party(typed: Typed) -> list[dict[str, object]]:
    """Heroes are posted as `hero.0.class_id`, `hero.0.name`, `hero.0.race` and so on."""
    party: list[dict[str, object]] = []
    for place in dict.fromkeys(name.split(".")[0] for name in typed.prefixed("hero.")):
        hero = {name: value for name, value in typed.prefixed(f"hero.{place}.").items() if value}
        if "class_id" in hero:
            own = {name: hero.pop(name) for name in Recruit.model_fields if name in hero}
            party.append({**own, "picks": hero})
    return party
