"""Where a class, talent or object would stand among its like, before it is even saved."""

from typing import Final, NamedTuple

from quickdelve.app.lab.background_runs import WORKSHOP
from quickdelve.app.lab.packs_in_use import Homebrew
from quickdelve.app.lab.ranking import Ranking, ranking
from quickdelve.content.definitions import Definition
from quickdelve.errors import IllegalError
from quickdelve.games.registry import about, host_of, playtest_of
from quickdelve.kit.setup import Setup

_TRIALS: Final = 100
_PATIENCE_SECONDS: Final = 0.5


class Standing(NamedTuple):
    """There is no `found` until all of it is done."""

    share_done: float
    found: Ranking | None = None


def can_be_ranked(game: str, section: str) -> bool:
    return bool(game) and section in playtest_of(game).ranked.values()


def standing(pack: Homebrew, thing: Definition, name: str) -> Standing:
    """Its rivals are a run of their own, so that a change to `thing` plays only that again."""
    game, playtest = pack.game, playtest_of(pack.game)
    own, home = host_of(game).bundled(), playtest.class_for(thing)
    levels = range(1, about(game).highest_level + 1)
    is_class = isinstance(thing, host_of(game).class_kind)
    level = next((one for one in levels if is_class and playtest.suits(thing, one)), 0)
    theirs = pack if home and home not in own.section("classes") else Homebrew(game)
    rivals = tuple(
        one.id
        for one in theirs.library.section(thing.section).values()
        if one.id != thing.id and playtest.class_for(one) == home and not playtest.is_retired(one)
        if not is_class or playtest.suits(one, level)
    )
    parts = [(theirs, rivals), (pack.plus([thing]), (thing.id,))]
    found, rows, done = None, [], 0
    for homebrew, ids in (part for part in parts if part[1]):
        key = homebrew, ids, level
        job = ranking(thing.section, Setup(level=level), homebrew, _TRIALS, only=ids)
        run = WORKSHOP.run(key, job)
        run.wait(_PATIENCE_SECONDS)
        if run.failure:
            WORKSHOP.retry(key)
            raise IllegalError(run.failure)
        if not run.over:
            return Standing((done + run.share_done * len(ids)) / (len(rivals) + 1))
        found, done = run.result, done + len(ids)
        rows += found.rows
    assert found
    yours = rows.pop()._replace(thing=thing.but(name=name))
    return Standing(1, found.with_rows([*rows, yours]))
