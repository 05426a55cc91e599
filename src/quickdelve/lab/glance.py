"""A look at a fight that is quick enough for the play screen, and so does without numpy."""

from collections import defaultdict
from functools import cache
from operator import gt
from random import Random
from typing import Any, Final, NamedTuple

from quickdelve.engine.contest import Contest
from quickdelve.lab.positions import Kind, Positions

_MOST_MOVES: Final = 600
"""The rules are asked about so many moves at most, before a sample has to do."""

_SAMPLE_MOVES: Final = 200
_SAMPLE_ROLLS: Final = 10_000
_FEWEST_FIGHTS: Final = 32
_MOST_FIGHTS: Final = 1000
_MOST_ROLLS: Final = 1000
_NEGLIGIBLE: Final = 1e-9

_Spot = tuple[int, bool]
"""A position, and whether a hero fell on the way to it."""
_Moves = dict[int, list[tuple[_Spot, float]]]
"""For each position where the fight goes on, where it can lead and with what chance."""


class Glance(NamedTuple):
    """`falls` is the mean number of heroes down at the end, and `rolls` the mean length.

    `someone_falls` is the chance that a hero goes down on the way, even one who is raised again.
    """

    win: float
    falls: float
    rolls: float
    exact: bool
    someone_falls: float


def glance(contest: Contest[Any]) -> Glance:
    """Exact if the fight is small, and otherwise from a small sample that is always the same."""
    positions = Positions(contest)
    start = positions.reach(contest.state)[0]

    @cache
    def after(position: int, answer: Any) -> _Spot:
        before = positions.states[position]
        # Looked at before the tactic moves, since its next choice may be to raise the fallen.
        state, _ = contest.rules.step(before, answer)
        fell = any(map(gt, contest.fallen(state), contest.fallen(before)))
        return positions.reach(state)[0], fell

    def summed(spots: dict[_Spot, float], rolls: float, exact: bool) -> Glance:
        whole, endings = sum(spots.values()), [(at, share) for (at, _), share in spots.items()]
        won = sum(share for at, share in endings if positions.ways[at].kind == Kind.WON)
        falls = sum(sum(contest.fallen(positions.states[at])) * share for at, share in endings)
        fell = sum(share for (_, fell), share in spots.items() if fell)
        return Glance(won / whole, falls / whole, rolls / whole, exact, fell / whole)

    moves: _Moves = {}
    # The list of ways grows as it is read, until every position has been met.
    for at, ways in enumerate(positions.ways):
        if after.cache_info().currsize > _MOST_MOVES:
            break
        if ways.answers:
            targets = (after(at, answer) for answer in ways.answers)
            moves[at] = [*zip(targets, ways.chances, strict=True)]
    else:
        if poured := _poured(start, _without_stalemates(moves, positions)):
            return summed(*poured, exact=True)

    random, rolls = Random(0), 0
    endings: dict[_Spot, float] = defaultdict(float)
    for fight in range(_MOST_FIGHTS):
        asked = after.cache_info().currsize - _MOST_MOVES
        if fight >= _FEWEST_FIGHTS and (asked > _SAMPLE_MOVES or rolls > _SAMPLE_ROLLS):
            break
        at, fell = start, False
        for _ in range(_MOST_ROLLS):
            if not (ways := positions.ways[at]).answers:
                break
            at, falls = after(at, random.choices(ways.answers, ways.chances)[0])
            fell, rolls = fell or falls, rolls + 1
        endings[at, fell] += 1
    return summed(endings, rolls, exact=False)


def _without_stalemates(moves: _Moves, positions: Positions) -> _Moves:
    """A position from which neither side can win has no way on, and so counts as an ending."""
    can_end = {at for at, ways in enumerate(positions.ways) if ways.kind in (Kind.WON, Kind.LOST)}
    known = 0
    while known < (known := len(can_end)):
        can_end.update(
            at for at in reversed(moves) if any(to in can_end for (to, _), _ in moves[at])
        )
    return {at: onward for at, onward in moves.items() if at in can_end}


def _poured(start: int, moves: _Moves) -> tuple[dict[_Spot, float], float] | None:
    """The chance of each ending, and the mean rolls. None if the fight is too long to watch."""
    endings: dict[_Spot, float] = defaultdict(float)
    standing, rolls = {(start, False): 1.0}, 0.0
    for _ in range(_MOST_ROLLS):
        onward: dict[_Spot, float] = defaultdict(float)
        for (at, fell), chance in standing.items():
            if at not in moves:
                endings[at, fell] += chance
            for (target, falls), share in moves.get(at, ()):
                onward[target, fell or falls] += chance * share
        standing, going = onward, sum(onward.values())
        if going < _NEGLIGIBLE:
            return endings, rolls
        rolls += going
    return None
