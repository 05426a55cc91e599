"""A screen of the family game, arranged as pictures for a child. Templates get it as globals."""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from quickdelve.app.screen import Screen
from quickdelve.app.shelf import library_of
from quickdelve.app.simple import beginning, sheets
from quickdelve.app.simple.words import special_badges
from quickdelve.app.sitting import reading
from quickdelve.app.views import Badge, Figure, Offer
from quickdelve.web.render import templates

# An offer with one of these verbs shows a hero, so its button gets the deed's own picture.
_DEEDS = {"help": ("🤝", "Help a friend"), "improvise": ("🎭", "Try something else")}
_PURPOSES = {"attack": "⚔️", "defend": "🛡️", "escape": "⛓️‍💥", "hide": "🙈", "spot": "👀"}


@dataclass(frozen=True)
class Deed:
    """One picture button. With several `offers`, it asks whom it is for."""

    picture: str
    label: str
    offers: tuple[Offer, ...]


@dataclass(frozen=True)
class Turn:
    """`taps` are the offers taken by tapping a monster or a hero, by the figure's id."""

    kind: str
    who: Figure | None
    picture: str
    taps: dict[str, Offer]
    deeds: tuple[Deed, ...]


@dataclass(frozen=True)
class Tray:
    """A roll. `lent` has the app's face for each die that the family lacks, by its place."""

    against: Figure | None
    picture: str
    keep: int
    modifier: int
    goal: int | None
    lent: dict[int, int]
    totals: range


def figure_of(screen: Screen, id: str) -> Figure | None:
    return next((one for one in (*screen.board.party, *screen.board.foes) if one.id == id), None)


def turn_of(screen: Screen) -> Turn:
    prompt: Any = screen.prompt
    kind = prompt.purpose if screen.roll else prompt.kind
    who = figure_of(screen, prompt.actor)
    if screen.roll and not who:
        who = figure_of(screen, prompt.using)
    if kind == "treasure":
        picture = screen.state.loot[0].picture
    else:
        picture = who.picture if who else "⚖️" if kind == "difficulty" else "🗺️"
    taps, alike = {}, defaultdict(list)
    for offer in screen.board.offers:
        verb, actor, using, target = offer.option
        if verb in ("attack", "take-turn"):
            taps[target or actor] = offer
        else:
            # The suggestion is never behind a second tap.
            shared = verb in (*_DEEDS, "use") and offer != screen.suggested
            alike[(verb, using) if shared else offer.option].append(offer)
    return Turn(kind, who, picture, taps, tuple(map(_deed, alike.values())))


def _deed(offers: list[Offer]) -> Deed:
    first = offers[0]
    picture, label = _DEEDS.get(first.option.verb, (first.picture, first.label.split(": ")[0]))
    return Deed(picture, label if len(offers) > 1 else first.label, tuple(offers))


def tray_of(screen: Screen) -> Tray:
    roll: Any = screen.prompt
    goal = re.search(r"\d+", screen.roll.takes) if screen.roll else None
    biggest = sum(sorted(roll.dice)[-roll.counted :])
    return Tray(
        against=figure_of(screen, roll.target) if roll.target != roll.actor else None,
        picture=_PURPOSES.get(roll.purpose, "✨"),
        keep=roll.counted,
        modifier=roll.modifier,
        goal=int(goal[0]) if goal else None,
        lent=_lent(screen, roll),
        totals=range(roll.counted + roll.modifier, biggest + roll.modifier + 1),
    )


def _lent(screen: Screen, roll: Any) -> dict[int, int]:
    lacking = [place for place, sides in enumerate(roll.dice) if sides in screen.settings.lacking]
    if not lacking:
        return {}
    with reading(screen.campaign.id) as sitting:
        faces = roll.throw(sitting.random("dice", sitting.move.rolls, sitting.move.rerolls))
    return {place: faces[place] for place in lacking}


def modifier_in(dice: Any) -> int:
    """What was added to the kept faces of a roll in the journal."""
    return int(dice.total - sum(dice.faces[place] for place in dice.kept))


def dice_in(words: str) -> list[int]:
    """The sides of each die that is named.

    >>> dice_in("d6 becomes d8")
    [6, 8]
    """
    return [int(sides) for sides in re.findall(r"\bd(\d+)\b", words)]


def tally_of(badge: Badge) -> tuple[int, int] | None:
    """How far a challenge has come, if that is what the badge tells."""
    found = re.fullmatch(r"(\d+) of (\d+)", badge.label)
    return (int(found[1]), int(found[2])) if found else None


def conditions_of(screen: Screen, hero: Figure) -> list[Badge]:
    """A hero's badges, less those that are on their sheet anyway."""
    own = {(power.picture, power.name) for power in screen.state.hero(hero.id).powers}
    return [badge for badge in hero.badges if (badge.picture, badge.label) not in own]


def library_for(screen: Screen) -> Any:
    return library_of(screen.campaign.game, screen.settings.without_packs)


templates.globals |= {
    "figure_of": figure_of,
    "turn_of": turn_of,
    "tray_of": tray_of,
    "modifier_in": modifier_in,
    "dice_in": dice_in,
    "tally_of": tally_of,
    "conditions_of": conditions_of,
    "library_for": library_for,
    "builder_of": sheets.builder,
    "first_written": beginning.first_written,
    "recap_of": sheets.recap,
    "sheets_of": sheets.sheets,
    "specials_of": special_badges,
}
