"""The pages' runs: begun when first asked for, watched by polling, and kept for a while."""

import secrets
import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Final, Protocol, TypeAlias

from quickdelve.lab.spread import Report

Work: TypeAlias = Callable[[Report], Any]
"""It and its answers can be pickled, and reading them back needs no numpy."""

_MOST_AT_ONCE: Final = 2
_MOST_KEPT: Final = 24
_SECONDS_TO_JUDGE_PACE: Final = 3


@dataclass(eq=False)
class Run:
    """Once it is `over`, it has a `result`, or else a `failure` to show.

    Its latest `early` answer outlasts a failure. `news` counts the times that a page is outdated.
    """

    share_done: float = 0.0
    result: Any = None
    failure: str = ""
    early: Any = None
    news: int = 0
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    _first_heard: tuple[float, float] | None = None
    _pace: float = 0.0
    _ended: threading.Event = field(default_factory=threading.Event)

    @property
    def over(self) -> bool:
        return self._ended.is_set()

    @property
    def found(self) -> Any:
        return self.result or self.early

    @property
    def seconds_left(self) -> float | None:
        return (1 - self.share_done) / self._pace if self._pace else None

    def as_it_stands(self) -> "Run":
        """A copy to draw a page from, which cannot move on half way down."""
        news, over = self.news, self.over
        copy = replace(self, news=news, _ended=threading.Event())
        if over:
            copy._ended.set()
        return copy

    def hear(self, share: float, early: Any = None) -> None:
        # The pace is taken from the first report on, so that starting up is no part of it.
        now = time.monotonic()
        then, share_then = self._first_heard = self._first_heard or (now, share)
        if now - then >= _SECONDS_TO_JUDGE_PACE:
            self._pace = max(0, share - share_then) / (now - then)
        self.share_done = share
        if early is not None and not self.over:
            self.early, self.news = early, self.news + 1

    def wait(self, seconds: float | None = None) -> None:
        self._ended.wait(seconds)

    def end(self, result: Any, failure: str = "") -> None:
        if not self.over:
            self.result, self.failure = result, failure
            self._ended.set()
            self.news += 1


class Runner(Protocol):
    """Where the work is done. Where there are no processes, a workshop is given another."""

    def start(self, run: Run, work: Work) -> None:
        """Return at once, let the run `hear` each report, and `end` it later."""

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
        """The run of this key, begun now if there is none. It may push out a neglected one."""
        with self._lock:
            if run := self._wanted(key):
                return run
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
            run.end(work(lambda *_: None))
            with self._lock:
                run = self._runs.get(key) or self._keep(key, run)
        return run

    def keep_going(self, key: Hashable) -> None:
        """If there is such a run, it is now the last to be pushed out."""
        with self._lock:
            self._wanted(key)

    def with_id(self, id: str) -> Run | None:
        with self._lock:
            return next((run for run in self._runs.values() if run.id == id), None)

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

    def _wanted(self, key: Hashable) -> Run | None:
        if run := self._runs.pop(key, None):
            self._runs[key] = run
        return run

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
