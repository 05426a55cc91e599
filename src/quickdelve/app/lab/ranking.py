"""Which class, talent or object makes the most difference to a whole adventure.

Each dungeon has a party of its own, which plays it once for each contender on the same luck.
A talent or object is set against that party without it. A class takes one seat, and is set against
the mean of the game's own classes for that level in the same seat.
"""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from random import Random
from statistics import fmean
from typing import Any, Final, NamedTuple

from quickdelve.app.lab.delving import begun, deeds_in, measures, played, ready
from quickdelve.app.lab.dungeons import Difference, change_between, difference, in_pieces
from quickdelve.app.lab.packs_in_use import Homebrew
from quickdelve.content.definitions import Definition
from quickdelve.content.spelling import meant, singular, slug
from quickdelve.errors import NotFoundError, hint
from quickdelve.games.registry import host_of, playtest_of
from quickdelve.kit.playtest import Change
from quickdelve.kit.setup import Setup
from quickdelve.lab.means import Sums
from quickdelve.lab.spread import Job

_USUAL_ADVENTURES: Final = {"classes": 1500, "talents": 8500, "objects": 4000}
"""Shared out among the contenders, unless the trials are chosen."""
_FEWEST_USUAL_TRIALS: Final = 50
_MOST_USUAL_TRIALS: Final = 1000


class Ranked(NamedTuple):
    """`mattered` is the share of adventures that went at all differently."""

    thing: Definition
    change: Difference
    mattered: float


class Ranking(NamedTuple):
    """`kind` is "classes", "talents" or "objects", and the best of `rows` is first."""

    kind: str
    setup: Setup
    homebrew: Homebrew
    trials: int
    seed: int
    rows: tuple[Ranked, ...] = ()

    @property
    def game(self) -> str:
        return self.homebrew.game

    @property
    def section(self) -> str:
        return playtest_of(self.game).ranked[self.kind]

    def with_rows(self, rows: Sequence[Ranked]) -> "Ranking":
        return self._replace(rows=tuple(sorted(rows, key=lambda row: -row.change.worth.value)))


def kind_meant(game: str, typed: str) -> str:
    """A game's own word does as well: Rocket Dungeons calls its talents abilities."""
    ranked = playtest_of(game).ranked
    words = {word: kind for kind in ranked for word in (kind, ranked[kind], singular(kind))}
    if word := meant(typed, words):
        return words[word]
    raise NotFoundError(f"The lab cannot rank `{typed}`; {hint(typed, ranked)}")


def ranking(
    kind: str,
    setup: Setup,
    homebrew: Homebrew,
    trials: int | None = None,
    seed: int = 0,
    only: Sequence[str] = (),
) -> Job[Ranking]:
    """Of all of this kind that is on offer, or `only` some ids. The setup's party is not used.

    If it has a level, the game's own classes for other levels are left out.
    """
    host, playtest = host_of(homebrew.game), playtest_of(homebrew.game)
    kind = kind_meant(host.id, kind)
    chosen = setup.level
    setup = setup.but(party=(), level=chosen or playtest.usual_levels.get(kind, 1))
    # A bad level or house rule is refused here, before any process is started.
    begun(host, ready(host, setup), homebrew.library, "")
    known = homebrew.library.section(playtest.ranked[kind])
    if unknown := next((id for id in map(slug, only) if id not in known), None):
        raise NotFoundError(f"There is no `{unknown}` among the {kind}; {hint(unknown, known)}")
    things = [known[id] for id in dict.fromkeys(map(slug, only))]
    things = things or [one for one in known.values() if not playtest.is_retired(one)]
    if kind == "classes" and chosen and not only:
        own = host.bundled().section("classes")
        things = [one for one in things if one.id not in own or playtest.suits(one, chosen)]
    if trials is None:
        share = round(_USUAL_ADVENTURES[kind] // max(1, len(things)), -1)
        trials = min(max(_FEWEST_USUAL_TRIALS, share), _MOST_USUAL_TRIALS)
    plan = Ranking(kind, setup, homebrew, trials, seed)
    work, finish = partial(_play, plan, things), partial(_ranked, plan, things)
    return in_pieces(work, trials, len(things) + 1, finish)


def _play(plan: Ranking, things: Sequence[Definition], numbers: range) -> list[Sums]:
    each = [Sums() for _ in things]
    for number in numbers:
        for sums, (without, having) in zip(each, _pairs(plan, things, number), strict=True):
            sums.add(change_between(plan.game, without, having) | {"mattered": without != having})
    return each


def _pairs(
    plan: Ranking, things: Sequence[Definition], number: int
) -> Iterator[tuple[Change, Change]]:
    """How one dungeon goes without each thing, and with it."""
    host, playtest, level = host_of(plan.game), playtest_of(plan.game), plan.setup.level
    library, luck = plan.homebrew.library, f"{plan.seed}/{number}"
    company = playtest.company(host.usual_party, level, host.bundled(), Random(f"{luck}/party"))
    seat = number % len(company)

    @cache
    def seating(class_id: str) -> Any:
        classes, random = [*company], Random(f"{luck}/heroes")
        classes[seat] = class_id or company[seat]
        party = tuple(playtest.recruit(id, level, library, random) for id in classes)
        return begun(host, ready(host, plan.setup.but(party=party)), library, luck)

    @cache  # Most contenders are set against the very same start.
    def measured(start: Any) -> Change:
        delve = played(host, start, library, luck)
        return measures(delve, deeds_in(plan.game, delve))

    if plan.kind == "classes":
        own = host.bundled().all(host.class_kind)
        peers = [measured(seating(one.id)) for one in own if playtest.suits(one, level)]
        usual = Change(*map(fmean, zip(*peers, strict=True)))
        yield from ((usual, measured(seating(thing.id))) for thing in things)
        return
    for thing in things:
        start = seating(playtest.class_for(thing))
        without, having = (playtest.having(start, seat, thing, has) for has in (False, True))
        yield measured(without), measured(having)


def _ranked(plan: Ranking, things: Sequence[Definition], pieces: list[list[Sums]]) -> Ranking:
    each = [*map(Sums.of, zip(*pieces, strict=True))]
    return plan._replace(trials=each[0].trials if each else plan.trials).with_rows(
        [
            Ranked(thing, difference(plan.game, sums), sums.mean("mattered").value)
            for thing, sums in zip(things, each, strict=True)
        ]
    )
