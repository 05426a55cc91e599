"""The lab's runs with no processes: a helper worker does them. See `shell/lab-runs.js`."""

import pickle
from base64 import b64decode, b64encode
from collections.abc import Callable
from itertools import count
from typing import Any

from quickdelve.app.lab.background_runs import WORKSHOP, Run, Work
from quickdelve.errors import QuickdelveError
from quickdelve.pocket.inside.host import Host, Wanted


class ByHelper:
    """The game's worker never waits: a page shows a progress bar, and asks again."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._runs: dict[int, Run] = {}
        self._numbers = count(1)

    def take_over(self) -> None:
        vars(WORKSHOP).update(runner=self, run_here=WORKSHOP.run)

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
        self, run: int, share: float | None = None, outcome: str = "", failure: str = ""
    ) -> None:
        if run not in self._runs:
            return
        if share is not None:
            self._runs[run].share_done = share
        else:
            self._runs.pop(run).end(*(_unpacked(outcome) if outcome else (None, failure)))


class OnTheSpot:
    """In a helper, where nobody is kept waiting."""

    def take_over(self) -> None:
        vars(WORKSHOP).update(runner=self)

    def start(self, run: Run, work: Work) -> None:
        run.end(*_outcome(work, lambda share: None))

    def stop(self, run: Run) -> None:
        """It is over before anyone can ask."""

    def close(self) -> None:
        """It holds nothing."""


def carry_out(work: str, on_share: Callable[[float], None]) -> str:
    return _packed(_outcome(_unpacked(work), on_share))


def _outcome(work: Work, on_share: Callable[[float], None]) -> tuple[Any, str]:
    try:
        return work(lambda done, total: on_share(done / total)), ""
    except QuickdelveError as error:
        return None, str(error)


def _packed(thing: object) -> str:
    return b64encode(pickle.dumps(thing)).decode()


def _unpacked(text: str) -> Any:
    """Only ever what our other worker has just packed."""
    return pickle.loads(b64decode(text))
