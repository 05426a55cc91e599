"""The lab's runs with no processes: a helper worker does them. See `shell/lab-runs.js`."""

import pickle
from base64 import b64decode, b64encode
from collections.abc import Callable, Hashable
from itertools import count
from typing import Any, TypeAlias

from quickdelve.app.lab.background_runs import WORKSHOP, Run, Work, Workshop
from quickdelve.errors import QuickdelveError
from quickdelve.pocket.inside.host import Host, Wanted

OnShare: TypeAlias = Callable[[float, str], None]
"""Hears how much is done, and an early answer or nothing."""


class ByHelper:
    """The game's worker never waits: a page shows a progress bar, and asks again."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._runs: dict[int, Run] = {}
        self._numbers = count(1)

    def take_over(self) -> None:
        vars(WORKSHOP).update(runner=self, run_here=_answered_ahead)

    def start(self, run: Run, work: Work) -> None:
        def wait(seconds: float | None = None) -> None:
            if seconds is None and not run.over:
                raise Wanted(part="numpy")  # The helper answers that whole request instead.

        vars(run)["wait"] = wait
        number = next(self._numbers)
        self._runs[number] = run
        self._host.begin_run(number, _packed(work))

    def stop(self, run: Run) -> None:
        for number in [number for number, one in self._runs.items() if one is run]:
            del self._runs[number]
            self._host.stop_run(number)

    def close(self) -> None:
        self._runs.clear()

    def hear(
        self,
        run: int,
        share: float | None = None,
        early: str = "",
        outcome: str = "",
        failure: str = "",
    ) -> None:
        if run not in self._runs:
            return
        if share is not None:
            self._runs[run].hear(share, _unpacked(early) if early else None)
        else:
            self._runs.pop(run).end(*(_unpacked(outcome) if outcome else (None, failure)))


class OnTheSpot:
    """In a helper, where nobody is kept waiting."""

    def take_over(self) -> None:
        vars(WORKSHOP).update(runner=self)

    def start(self, run: Run, work: Work) -> None:
        run.end(*_outcome(work, lambda share, early: None))

    def stop(self, run: Run) -> None:
        """It is over before anyone can ask."""

    def close(self) -> None:
        """It holds nothing."""


def _answered_ahead(key: Hashable, work: Work) -> Run:
    """Only the opening question is answered at once, and the build has worked that out."""
    from quickdelve.pocket.inside import opening_answer

    return Workshop.run_here(WORKSHOP, key, lambda _: opening_answer.recalled())


def carry_out(work: str, on_share: OnShare) -> str:
    return _packed(_outcome(_unpacked(work), on_share))


def _outcome(work: Work, on_share: OnShare) -> tuple[Any, str]:
    def report(done: int, total: int, early: Any = None) -> None:
        on_share(done / total, "" if early is None else _packed(early))

    try:
        return work(report), ""
    except QuickdelveError as error:
        return None, str(error)


def _packed(thing: object) -> str:
    return b64encode(pickle.dumps(thing)).decode()


def _unpacked(text: str) -> Any:
    """Only ever what our other worker has just packed."""
    return pickle.loads(b64decode(text))
