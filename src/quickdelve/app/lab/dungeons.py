"""Many whole adventures, for one party or for two versions that share their dungeons and luck."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from random import Random
from typing import Any, Final, NamedTuple, TypeVar, get_args

from quickdelve.app.lab.delving import Delve, begun, deeds_in, measures, played, ready
from quickdelve.app.lab.packs_in_use import Homebrew
from quickdelve.app.play.parties import recruits_in
from quickdelve.content.library import Library
from quickdelve.content.problems import read_model
from quickdelve.engine import Tactic
from quickdelve.errors import MalformedError
from quickdelve.games.registry import host_of, playtest_of
from quickdelve.kit.host import Host
from quickdelve.kit.playtest import Change, Deed
from quickdelve.kit.setup import Setup
from quickdelve.lab.means import Mean, Sums
from quickdelve.lab.odds import margin
from quickdelve.lab.spread import Job
from quickdelve.story.narration import raised

Found = TypeVar("Found")

MOST_ADVENTURES: Final = 1_000_000
"""In one run, counting each version of each."""

DEEDS: Final[tuple[Deed, ...]] = get_args(Deed)

_ADVENTURES_A_PIECE: Final = 50
_MOST_PIECES: Final = 1000
_WORTH_MORE_CORES: Final = 400
_FEWEST_FOR_AN_EARLY_ANSWER: Final = 10


class Version(NamedTuple):
    """A party with its house rules and homebrew, ready to play at one level."""

    setup: Setup
    homebrew: Homebrew
    heroes: dict[str, str]
    """Each one's class by name, under their id in play."""
    party_level: int
    """That of the dungeons which it would be given."""


@dataclass(frozen=True)
class DungeonOdds:
    """Shares of the adventures, and means for one. `error` is the 95% half-width of `win`."""

    trials: int
    level: int
    error: float
    win: float
    lose: float
    fled: float
    unfinished: float
    rooms: float
    rounds: float
    rolls: float
    rolls_error: float
    decisions: float
    toll: float
    boss_beaten_by: dict[str, float]
    heroes: list[dict[str, Any]]


class Difference(NamedTuple):
    """The mean of a `Change` over many adventures, and what that is `worth` in this game."""

    win: Mean
    rolls: Mean
    toll: Mean
    down: Mean
    worth: Mean


class Comparison(NamedTuple):
    """One or two versions. `change` is from the first to the last."""

    versions: tuple[Version, ...]
    odds: tuple[DungeonOdds, ...]
    change: Difference
    seed: int

    @property
    def game(self) -> str:
        return self.versions[0].homebrew.game


def setup_from(
    party: str, rooms: int, difficulty: str, rules: dict[str, str], level: int = 0
) -> Setup:
    """A setup from the command line's words."""
    asked = {"rooms": rooms, "difficulty": difficulty, "level": level, "rules": rules}
    return read_model(Setup, {"party": recruits_in(party), **asked}, "")


def delve(
    host: Host[Any],
    setup: Setup,
    library: Library,
    random: Random,
    tactic: Tactic[Any] | None = None,
) -> Delve:
    """Play one adventure to its end, on the suggested tactics unless given another."""
    seed = str(random.random())
    return played(host, begun(host, setup, library, seed), library, seed, tactic)


def comparing(asked: Sequence[tuple[Setup, Homebrew]], trials: int, seed: int) -> Job[Comparison]:
    """All play at the first one's level. A bad party or house rule is refused at once."""
    first = _version(*asked[0])
    others = (_version(setup.but(level=first.setup.level), packs) for setup, packs in asked[1:])
    versions = (first, *others)
    work, finish = partial(_play, versions, seed), partial(_compared, versions, seed)
    return in_pieces(work, trials, len(versions), finish)


def in_pieces(
    work: Callable[[range], Any], trials: int, each: int, finish: Callable[[list[Any]], Found]
) -> Job[Found]:
    """Dungeons by number, of which `each` is played so many times.

    A dungeon's number sets its luck, so the figures do not depend on where the pieces are done.
    """
    most = MOST_ADVENTURES // each
    if not 1 <= trials <= most:
        raise MalformedError(
            f"Give from 1 to {most:,} trials, not {trials:,}: "
            f"one run plays {MOST_ADVENTURES:,} adventures at most."
        )
    size = max(ceil(_ADVENTURES_A_PIECE / each), ceil(trials / _MOST_PIECES))
    pieces = [range(first, min(first + size, trials)) for first in range(0, trials, size)]
    small = trials * each <= _WORTH_MORE_CORES
    return Job(work, pieces, finish, small, enough=ceil(_FEWEST_FOR_AN_EARLY_ANSWER / size))


def change_between(game: str, before: Change, after: Change) -> dict[str, float]:
    """One adventure's part in a `Difference`."""
    change = Change(*(new - old for old, new in zip(before, after, strict=True)))
    worth = sum(part * weight for part, weight in zip(change, playtest_of(game).worth, strict=True))
    return {**change._asdict(), "worth": worth}


def difference(game: str, changes: Sums) -> Difference:
    smallest = min(abs(weight) for weight in playtest_of(game).worth if weight)
    means = {name: changes.mean(name) for name in Change._fields}
    return Difference(**means, worth=changes.mean("worth", smallest))


def _version(setup: Setup, homebrew: Homebrew) -> Version:
    host, library = host_of(homebrew.game), homebrew.library
    setup = ready(host, setup)
    board = host.board(begun(host, setup, library, ""))
    classes = (raised(library.get(host.class_kind, one.class_id).name) for one in setup.party)
    heroes = dict(zip((hero.id for hero in board.party), classes, strict=False))
    own_level = host.board(begun(host, setup.but(level=0), library, "")).level
    return Version(setup.but(level=setup.level or own_level), homebrew, heroes, own_level)


def _play(versions: Sequence[Version], seed: int, numbers: range) -> list[Sums]:
    """The sums of each version, and then those of the change."""
    game = versions[0].homebrew.game
    host, libraries = host_of(game), [version.homebrew.library for version in versions]
    *each, changes = sums = [Sums() for _ in range(len(versions) + 1)]
    for luck in (f"{seed}/{number}" for number in numbers):
        measured = []
        for version, library, own in zip(versions, libraries, each, strict=True):
            delve = played(host, begun(host, version.setup, library, luck), library, luck)
            deeds = deeds_in(game, delve)
            measured.append(measures(delve, deeds))
            own.add({**deeds, **_counted(game, delve), "toll": measured[-1].toll})
        changes.add(change_between(game, measured[0], measured[-1]))
    return sums


def _counted(game: str, delve: Delve) -> dict[Any, float]:
    counts: dict[Any, float] = {delve.outcome: 1}
    if delve.outcome == "won":
        counts["boss", playtest_of(game).boss_beaten_by(delve.steps)] = 1
    return counts | {key: getattr(delve, key) for key in ("rooms", "rounds", "rolls", "decisions")}


def _compared(versions: tuple[Version, ...], seed: int, pieces: list[list[Sums]]) -> Comparison:
    *each, changes = map(Sums.of, zip(*pieces, strict=True))
    odds = tuple(map(_odds, versions, each))
    return Comparison(versions, odds, difference(versions[0].homebrew.game, changes), seed)


def _odds(version: Version, sums: Sums) -> DungeonOdds:
    def mean(name: Any) -> float:
        return sums.total(name) / sums.trials

    seen = sorted(name[1] for name in sums.names() if name[0] == "boss")
    ways = (*playtest_of(version.homebrew.game).ways_to_win, *seen)
    return DungeonOdds(
        trials=sums.trials,
        level=version.setup.level,
        error=margin(sums.total("won"), sums.trials),
        win=mean("won"),
        lose=mean("lost"),
        rolls_error=sums.mean("rolls").error,
        boss_beaten_by={way: sums.total(("boss", way)) / (sums.total("won") or 1) for way in ways},
        heroes=[
            {"name": name, "class": recruit.class_id} | {deed: mean((id, deed)) for deed in DEEDS}
            for (id, name), recruit in zip(version.heroes.items(), version.setup.party, strict=True)
        ],
        **{key: mean(key) for key in ("fled", "unfinished", "rooms", "rounds")},
        **{key: mean(key) for key in ("rolls", "decisions", "toll")},
    )
