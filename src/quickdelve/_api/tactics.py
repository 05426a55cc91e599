"""What a designer's own tactic sees. No state of a game gets past here."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from quickdelve import engine
from quickdelve.errors import IllegalError
from quickdelve.kit import views


@dataclass(frozen=True, kw_only=True)
class Figure:
    """A hero, ally or foe. `stats` and `badges` are worded as on the play screen."""

    id: str
    name: str
    hearts: int
    most_hearts: int
    stats: Mapping[str, str] = field(hash=False)
    badges: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Option:
    """One legal move. `chance` is that of the roll that it leads to, if it leads to one."""

    verb: str
    actor: str
    using: str
    target: str
    label: str
    takes: str
    chance: float | None


@dataclass(frozen=True, kw_only=True)
class Position:
    """A moment at which there is a choice. `suggested` is one of the `options`."""

    question: str
    heroes: tuple[Figure, ...]
    foes: tuple[Figure, ...]
    options: tuple[Option, ...]
    suggested: Option


Tactic: TypeAlias = Callable[[Position], Option]


def taking_over(
    tactic: Tactic | None, usual: engine.Tactic[Any], board: Callable[[Any], views.Board]
) -> engine.Tactic[Any]:
    """A designer's tactic in the place of the `usual` one, which still makes the suggestions."""
    if tactic is None:
        return usual

    def choose(state: Any, choice: engine.Choice) -> engine.Option:
        if len(choice.options) == 1:
            return choice.options[0]
        seen = board(state)
        offered = {offer.option: _option(offer) for offer in seen.offers}
        position = Position(
            question=seen.question,
            heroes=figures(seen.party),
            foes=figures(seen.foes),
            options=tuple(offered.values()),
            suggested=offered[usual(state, choice)],
        )
        picked = tactic(position)
        if picked not in position.options:
            raise IllegalError(
                f"The tactic returned {picked!r}; it must return one of `position.options`."
            )
        return engine.Option(picked.verb, picked.actor, picked.using, picked.target)

    return choose


def figures(shown: Iterable[views.Figure]) -> tuple[Figure, ...]:
    return tuple(
        Figure(
            id=one.id,
            name=one.name,
            hearts=one.hearts,
            most_hearts=one.most_hearts,
            stats=dict(one.stats),
            badges=tuple(badge.label for badge in one.badges if not badge.spent),
        )
        for one in shown
    )


def _option(offer: views.Offer) -> Option:
    return Option(
        **offer.option._asdict(), label=offer.label, takes=offer.takes, chance=offer.chance
    )
