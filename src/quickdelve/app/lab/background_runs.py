"""The pages' runs: begun when first asked for, watched by polling, and kept for a while."""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Final, Protocol, TypeAlias

from quickdelve.lab.odds import Progress

Work: TypeAlias = Callable[[Progress], Any]
"""It and its result can be pickled, and reading either back needs no numpy."""

_MOST_AT_ONCE: Final = 2
_MOST_KEPT: Final = 24


@dataclass(eq=False)
class Run:
    """Once it is `over`, it has a `result`, or else a `failure` to show."""

    share_done: float = 0.0
    result: Any = None
    failure: str = ""
    _ended: threading.Event = field(default_factory=threading.Event)

    @property
    def over(self) -> bool:
        return self._ended.is_set()

    def wait(self, seconds: float | None = None) -> None:
        self._ended.wait(seconds)

    def end(self, result: Any, failure: str = "") -> None:
        if not self.over:
            self.result, self.failure = result, failure
            self._ended.set()


class Runner(Protocol):
    """Where the work is done. Where there are no processes, a workshop is given another."""

    def start(self, run: Run, work: Work) -> None:
        """Return at once, keep `share_done` up to date, and `end` the run later."""

    def stop(self, run: Run) -> None: ...

    def close(self) -> None: ...


class Workshop:
    def __init__(self) -> None:
        self._runs: dict[Hashable, Run] = {}
        self._lock = threading.Lock()

    @cached_property
    def runner(self) -> Runner:
        from quickdelve.app.lab.run_processes import ProcessRunner

        return ProcessRunner()

    def run(self, key: Hashable, work: Work) -> Run:
        """The run of this key, begun now if there is none. It may push out the oldest one."""
        with self._lock:
            if key in self._runs:
                return self._runs[key]
            busy = [run for run in self._runs.values() if not run.over]
            if len(busy) >= _MOST_AT_ONCE:
                self._stop(busy[0], "This run was stopped to make room for newer ones.")
            run = self._keep(key, Run())
            self.runner.start(run, work)
            return run

    def run_here(self, key: Hashable, work: Work) -> Run:
        """For work that is done sooner than a process starts. It is over when this returns."""
        if (run := self._runs.get(key)) is None:
            run = Run()
            run.end(work(lambda done, total: None))
            with self._lock:
                run = self._runs.get(key) or self._keep(key, run)
        return run

    def stop(self, key: Hashable) -> None:
        with self._lock:
            if key in self._runs:
                self._stop(self._runs[key], "You stopped this run.")

    def retry(self, key: Hashable) -> None:
        """Forget a run that failed or was stopped, so that asking again begins it again."""
        with self._lock:
            if key in self._runs and self._runs[key].failure:
                del self._runs[key]

    def close(self) -> None:
        with self._lock:
            for run in self._runs.values():
                self._stop(run, "The app is closing.")
            if self._runs:
                self.runner.close()
            self._runs.clear()

    def _keep(self, key: Hashable, run: Run) -> Run:
        if len(self._runs) >= _MOST_KEPT:
            del self._runs[next(old for old, kept in self._runs.items() if kept.over)]
        self._runs[key] = run
        return run

    def _stop(self, run: Run, reason: str) -> None:
        if not run.over:
            self.runner.stop(run)
            run.end(None, reason)


WORKSHOP: Final = Workshop()
