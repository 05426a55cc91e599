"""`load_scenario`, `solve` and `simulate`."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any, Literal, TypeAlias

from quickdelve._api.tactics import Tactic, taking_over
from quickdelve.app.lab import scenarios
from quickdelve.app.lab.answers import Answer, check_run
from quickdelve.app.lab.words import SECONDS_A_ROLL
from quickdelve.engine.contest import Contest
from quickdelve.games.registry import host_of
from quickdelve.kit.setup import Setup
from quickdelve.kit.views import Board


@dataclass(frozen=True, kw_only=True)
class Scenario:
    """One fight, read and checked. Only `load_scenario` makes one."""

    game: str
    _checked: scenarios.Scenario = field(repr=False)


Source: TypeAlias = Scenario | str | PathLike[str]


@dataclass(frozen=True, kw_only=True)
class FightOdds:
    """The figures of `quickdelve lab fight --json`, under the same names.

    `error` bounds `win`. `rounds`, `rolls` and `minutes` are means, and `falls` is each hero's
    chance to be down at the end.
    """

    method: Literal["exact", "estimate"]
    error: float
    win: float
    lose: float
    stalemate: float
    rounds: float
    rolls: float
    minutes: float
    falls: tuple[float, ...]
    warnings: tuple[str, ...]


def load_scenario(source: Source) -> Scenario:
    """Read a scenario file. A string of several lines is the TOML itself, and any other a path.

    >>> load_scenario('''
    ... game = "rocket"
    ... heroes = ["warrior", "wizard"]
    ... foes = ["ogre"]
    ... ''')
    Scenario(game='rocket')
    """
    if isinstance(source, Scenario):
        return source
    if isinstance(source, str) and "\n" in source:
        checked = scenarios.read_scenario(source.removeprefix("\ufeff"))
    else:
        checked = scenarios.load_scenario(Path(source))
    return Scenario(game=checked.game, _checked=checked)


def solve(scenario: Source, tactic: Tactic | None = None) -> FightOdds:
    """A fight's exact odds. One that is too large is estimated, and `method` says so.

    A `tactic` is asked once for each position, so it must go by the position alone.

    >>> duel = '''
    ... game = "rocket"
    ... heroes = ["warrior"]
    ... foes = [{ fight = 2, hp = 1 }]
    ... '''
    >>> found = solve(duel)
    >>> found.method, round(found.win, 3)
    ('exact', 0.5)
    >>> solve(duel, lambda position: position.suggested) == found
    True
    """
    return _odds(scenario, tactic, None, 0)


def simulate(
    scenario: Source, tactic: Tactic | None = None, *, trials: int = 10_000, seed: int = 0
) -> FightOdds:
    """Estimate a fight's odds from so many trials. A `tactic` is asked as in `solve`.

    >>> ogre = 'game = "rocket"\\nheroes = ["warrior", "thief"]\\nfoes = ["ogre"]'
    >>> found = simulate(ogre, trials=2000, seed=1)
    >>> found.method, abs(found.win - solve(ogre).win) < found.error
    ('estimate', True)
    """
    check_run(trials, SECONDS_A_ROLL)
    return _odds(scenario, tactic, trials, seed)


def staged(source: Source, tactic: Tactic | None) -> tuple[Contest[Any], Callable[[Any], Board]]:
    """The fight on a designer's tactic, and how to see any of its positions."""
    scenario = load_scenario(source)._checked
    host, contest = host_of(scenario.game), scenario.contest()
    # A game words whole adventures, so the fight is shown inside one that holds nothing else.
    stage, _ = host.begin(Setup(fight_file=scenario.text()), scenario.library, Random(0), None)

    def board(fight: Any) -> Board:
        return host.board(host.showing(stage, fight))

    if tactic:
        own = taking_over(tactic, contest.tactic, board)
        # Positions that the app's tactics treat alike may differ to this one.
        contest = replace(contest, tactic=own, best=False, merge=None)
    return contest, board


def _odds(source: Source, tactic: Tactic | None, trials: int | None, seed: int) -> FightOdds:
    from quickdelve.lab import fights  # It brings numpy, which playing never needs.

    scenario = load_scenario(source)
    checked, (contest, _) = scenario._checked, staged(scenario, tactic)
    odds = fights.simulate(contest, trials, seed) if trials else fights.solve(contest)
    # The designer's own tactic is no failure to find best play, and needs no warning of one.
    told = replace(odds, best=True) if tactic else odds
    answer = Answer(checked, told, contest.warnings, seed, SECONDS_A_ROLL)
    return FightOdds(
        method=odds.method,
        error=odds.error,
        win=odds.win,
        lose=odds.lose,
        stalemate=odds.stalemate,
        rounds=odds.rounds,
        rolls=odds.rolls,
        minutes=answer.minutes,
        falls=odds.falls,
        warnings=answer.warnings(),
    )
