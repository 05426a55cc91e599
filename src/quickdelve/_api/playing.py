"""`play`: one fight or one adventure, with dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from quickdelve._api.fights import Source, staged
from quickdelve._api.tactics import Figure, Tactic, figures, taking_over
from quickdelve.app.homebrew.libraries import library_of
from quickdelve.app.lab import delving, dungeons
from quickdelve.errors import IllegalError
from quickdelve.games.registry import ANY_GAME, GAMES, host_of
from quickdelve.kit.views import Board
from quickdelve.lab.luck import Luck


@dataclass(frozen=True, kw_only=True)
class Playthrough:
    """`outcome` is "won", "lost", "fled" or "unfinished". `heroes` are as they ended."""

    outcome: str
    rooms: int
    rounds: int
    rolls: int
    heroes: tuple[Figure, ...]


def play(
    what: Source,
    tactic: Tactic | None = None,
    *,
    seed: int | None = None,
    party: Sequence[str] | None = None,
    rooms: int | None = None,
    difficulty: str | None = None,
    level: int | None = None,
    rules: Mapping[str, Any] | None = None,
) -> Playthrough:
    """Play a scenario's fight, or a whole generated adventure of "rocket" or "simple".

    The `tactic` is given a `Position` at every choice, and returns one of its options. Nothing is
    saved. `party`, `rooms`, `difficulty`, `level` and `rules` are for an adventure. Left out, the
    dungeon's `level` follows the party's.

    >>> def coward(position):
    ...     ways_out = [option for option in position.options if option.verb == "flee"]
    ...     return ways_out[0] if ways_out else position.suggested
    >>> play('game = "rocket"\\nheroes = ["thief"]\\nfoes = ["ogre"]', coward, seed=1).outcome
    'fled'
    >>> len(play("simple", party=["fighter", "wizard"], rooms=3, seed=1).heroes) >= 2
    True
    """
    random = Random(seed)
    if isinstance(what, str) and what in GAMES:
        setup = dungeons.setup_from(
            party if isinstance(party, str) else ",".join(party or ()),
            5 if rooms is None else rooms,
            difficulty or "fair",
            {name: str(value) for name, value in (rules or {}).items()},
            level or 0,
        )
        host = host_of(what)
        own = taking_over(tactic, host.suggest, host.board)
        delve = dungeons.delve(host, delving.ready(host, setup), library_of(what), random, own)
        return _told(delve, host.board(delve.state))
    if (party, rooms, difficulty, level, rules) != (None,) * 5:
        raise IllegalError(
            "`party`, `rooms`, `difficulty`, `level` and `rules` are for an adventure of "
            f"{ANY_GAME}. A scenario gives its own heroes and house rules."
        )
    contest, board = staged(what, tactic)
    begun = contest.state, contest.opening
    fight = delving.played_out(contest.rules, begun, contest.tactic, Luck(str(random.random())))
    return _told(fight._replace(rooms=1), board(fight.state))


def _told(delve: delving.Delve, last: Board) -> Playthrough:
    return Playthrough(
        outcome=delve.outcome,
        rooms=delve.rooms,
        rounds=delve.rounds,
        rolls=delve.rolls,
        heroes=figures(last.party),
    )
