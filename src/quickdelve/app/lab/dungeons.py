"""Whole generated adventures on the suggested tactics, with no story and no saves."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from quickdelve.app.lab.scenarios import homebrew_of, library_with
from quickdelve.app.play.parties import recruits_in
from quickdelve.content.definitions import Definition
from quickdelve.content.library import Library
from quickdelve.content.problems import read_model
from quickdelve.content.storytelling import BaseScene
from quickdelve.engine import ROUND_BEGINS, Choice, Ended, Roll, Stepped, Stock, Tactic
from quickdelve.engine.autoplay import autoplay
from quickdelve.engine.rules import Rules
from quickdelve.games.registry import host_of
from quickdelve.kit.host import Host
from quickdelve.kit.setup import Recruit, Setup
from quickdelve.lab.odds import Progress, margin, mean_and_margin
from quickdelve.lab.spread import spread

MOST_STEPS = 20_000
"""An adventure that takes more steps than this is counted as unfinished."""

_ADVENTURES_A_PIECE = 50
_WORTH_MORE_CORES = 400


class Delve(NamedTuple):
    """How one adventure went. `state` is its last."""

    outcome: str
    rooms: int
    rounds: int
    rolls: int
    decisions: int
    state: Any = None


@dataclass(frozen=True)
class DungeonOdds:
    """Shares of the adventures, and means for one. `error` is the 95% half-width of `win`."""

    trials: int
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


def delve(
    host: Host[Any],
    setup: Setup,
    library: Library,
    random: Random,
    tactic: Tactic[Any] | None = None,
) -> Delve:
    """Play one adventure to its end, on the suggested tactics unless given another."""
    seen: set[str] = set()

    def stock(state: Any, room: Stock) -> Any:
        tiers = [
            [scene for scene in tier if not scene.recalls]
            for tier in host.candidates(state, room, library, random)
        ]
        unseen = [[scene for scene in tier if scene.id not in seen] for tier in tiers]
        scene = random.choice(next(tier for tier in (*unseen, *tiers) if tier))
        seen.add(scene.id)
        return host.furnish(state, scene, library, random)

    themes = sorted({scene.theme for scene in library.all(BaseScene) if scene.theme})
    if themes and not setup.theme:
        setup = setup.but(theme=random.choice(themes))
    state, opening = host.begin(setup, library, random, None)
    return played_out(host.game, (state, opening), tactic or host.suggest, random, stock)


def played_out(
    rules: Rules[Any],
    begun: Stepped[Any],
    tactic: Tactic[Any],
    random: Random,
    stock: Callable[[Any, Stock], Any] | None = None,
) -> Delve:
    """A fight or an adventure, from its first state to its last."""
    state, opening = begun
    asked: Counter[type] = Counter()
    rounds = sum(event.kind == ROUND_BEGINS for event in opening)
    steps = autoplay(rules, state, tactic, random, stock)
    for prompt, after, events in islice(steps, MOST_STEPS):
        state = after
        asked[type(prompt)] += 1
        rounds += sum(event.kind == ROUND_BEGINS for event in events)
    last = rules.prompt(state)
    outcome = last.outcome if isinstance(last, Ended) else "unfinished"
    return Delve(outcome, asked[Stock], rounds, asked[Roll], asked[Choice], state)


def dungeon_odds(
    game: str,
    setup: Setup,
    trials: int,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> DungeonOdds:
    """Each adventure has a seed of its own, so the figures do not depend on `jobs`."""
    host, homebrew = host_of(game), homebrew_of(game)
    setup = ready(host, setup)
    # A bad party or house rule is refused here, before any process is started.
    host.begin(setup, library_with(game, homebrew), Random(seed), None)
    numbers = range(trials)
    pieces = [
        _Piece(game, setup, homebrew, seed, numbers[first : first + _ADVENTURES_A_PIECE])
        for first in numbers[::_ADVENTURES_A_PIECE]
    ]

    def told(done: int, _: int) -> None:
        if progress:
            progress(min(trials, done * _ADVENTURES_A_PIECE), trials)

    jobs = jobs or (1 if trials < _WORTH_MORE_CORES else None)
    played = spread(_play, pieces, jobs, scheduler, told)
    return summed([one for piece in played for one in piece])


def setup_from(
    party: str, rooms: int, difficulty: str, rules: dict[str, str], level: int = 0
) -> Setup:
    """A setup from the command line's words."""
    asked = {
        "party": recruits_in(party),
        "rooms": rooms,
        "difficulty": difficulty,
        "level": level,
        "rules": rules,
    }
    return read_model(Setup, asked, "")


def summed(delves: Sequence[Delve]) -> DungeonOdds:
    trials = len(delves)
    outcomes = Counter(one.outcome for one in delves)
    rolls, rolls_error = mean_and_margin(Counter(one.rolls for one in delves))
    return DungeonOdds(
        trials=trials,
        error=margin(outcomes["won"], trials),
        win=outcomes["won"] / trials,
        lose=outcomes["lost"] / trials,
        fled=outcomes["fled"] / trials,
        unfinished=outcomes["unfinished"] / trials,
        rooms=sum(one.rooms for one in delves) / trials,
        rounds=sum(one.rounds for one in delves) / trials,
        rolls=rolls,
        rolls_error=rolls_error,
        decisions=sum(one.decisions for one in delves) / trials,
    )


class _Piece(NamedTuple):
    game: str
    setup: Setup
    homebrew: tuple[Definition, ...]
    seed: int
    numbers: range


def _play(piece: _Piece) -> list[Delve]:
    host = host_of(piece.game)
    library = library_with(piece.game, piece.homebrew)
    return [
        delve(host, piece.setup, library, Random(f"{piece.seed}/{number}"))._replace(state=None)
        for number in piece.numbers
    ]


def ready(host: Host[Any], setup: Setup) -> Setup:
    """A generated adventure for a named party, which is what a host begins with."""
    party = setup.party or tuple(Recruit(class_id=class_id) for class_id in host.usual_party)
    named = (one.but(name=one.name or f"Hero {place}") for place, one in enumerate(party, start=1))
    return setup.but(party=tuple(named), adventure=setup.adventure or "generated")
