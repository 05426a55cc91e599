"""Where a class, talent or object would stand among its like, before it is even saved."""

from typing import Final, NamedTuple

from quickdelve.app.lab.background_runs import WORKSHOP, Run
from quickdelve.app.lab.packs_in_use import Homebrew
from quickdelve.app.lab.ranking import Ranking, ranking
from quickdelve.content.definitions import Definition
from quickdelve.games.registry import about, host_of, playtest_of
from quickdelve.kit.setup import Setup

_TRIALS: Final = 100
_PATIENCE_SECONDS: Final = 0.5


class Standing(NamedTuple):
    """What is `found` so far: first the thing alone, then its rivals too.

    `run` is the one that is still going, or that failed. With none, all is done.
    """

    found: Ranking | None
    run: Run | None


def can_be_ranked(game: str, section: str) -> bool:
    return bool(game) and section in playtest_of(game).ranked.values()


def standing(pack: Homebrew, thing: Definition, name: str, stop: bool = False) -> Standing:
    """Its rivals are a run of their own, so that a change to `thing` plays only that again."""
    game, playtest = pack.game, playtest_of(pack.game)
    bundled, home = host_of(game).bundled(), playtest.class_for(thing)
    levels = range(1, about(game).highest_level + 1)
    is_class = isinstance(thing, host_of(game).class_kind)
    level = next((one for one in levels if is_class and playtest.suits(thing, one)), 0)
    theirs = pack if home and home not in bundled.section("classes") else Homebrew(game)
    rivals = tuple(
        one.id
        for one in theirs.library.section(thing.section).values()
        if one.id != thing.id and playtest.class_for(one) == home and not playtest.is_retired(one)
        if not is_class or playtest.suits(one, level)
    )

    def tried(homebrew: Homebrew, ids: tuple[str, ...]) -> Run:
        key = homebrew, ids, level
        job = ranking(thing.section, Setup(level=level), homebrew, _TRIALS, only=ids)
        run = WORKSHOP.run(key, job.watched)
        if stop:
            WORKSHOP.stop(key)
        run.wait(_PATIENCE_SECONDS)
        WORKSHOP.retry(key)
        return run.as_it_stands()

    WORKSHOP.keep_going((theirs, rivals, level))
    own = tried(pack.plus([thing]), (thing.id,))
    if not own.result:
        if stop:
            WORKSHOP.stop((theirs, rivals, level))
            WORKSHOP.retry((theirs, rivals, level))
        return Standing(None, own)
    yours = own.result.rows[0]._replace(thing=thing.but(name=name))
    if not rivals:
        return Standing(own.result.with_rows([yours]), None)
    others = tried(theirs, rivals)
    found = others.found or own.result.with_rows([])
    return Standing(found.with_rows([*found.rows, yours]), None if others.result else others)
