"""The page's runs, each in a process apart, so that none stalls a game in another tab."""

import multiprocessing
import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from typing import Any, Final, TypeAlias

from quickdelve.errors import QuickdelveError
from quickdelve.lab.odds import Progress
from quickdelve.lab.spread import deaf_children, serve_parent

Work: TypeAlias = Callable[[Progress], Any]

_MOST_AT_ONCE: Final = 2
_MOST_KEPT: Final = 24


class _Worker:
    def __init__(self) -> None:
        spawn = multiprocessing.get_context("spawn")
        self.pipe, theirs = spawn.Pipe()
        self.process = spawn.Process(target=_serve, args=(theirs,), daemon=True)
        with deaf_children():
            self.process.start()
        theirs.close()

    def end(self) -> None:
        self.process.terminate()
        self.process.join()


@dataclass
class Run:
    """Once `over` is set, it has a `result`, or else a `failure` to show."""

    over: threading.Event = field(default_factory=threading.Event)
    share_done: float = 0.0
    result: Any = None
    failure: str = ""
    worker: _Worker | None = None

    def end(self, result: Any, failure: str = "") -> None:
        self.result, self.failure, self.worker = result, failure, None
        self.over.set()


class Workshop:
    """Keeps the latest results, and one idle process so that the next answer starts warm."""

    def __init__(self) -> None:
        self._runs: dict[Hashable, Run] = {}
        self._idle: _Worker | None = None
        self._lock = threading.Lock()

    def run(self, key: Hashable, work: Work) -> Run:
        """The run of this key, begun now if there is none. It may push out the oldest one."""
        with self._lock:
            if key in self._runs:
                return self._runs[key]
            busy = [run for run in self._runs.values() if run.worker]
            if len(busy) >= _MOST_AT_ONCE:
                _stop(busy[0], "This run was stopped to make room for newer ones.")
            run = self._keep(key, Run())
            idle, self._idle = self._idle, None
            try:
                run.worker = worker = idle if idle and idle.process.is_alive() else _Worker()
            except (OSError, RuntimeError) as error:
                run.end(None, f"The lab could not start a process ({str(error).strip()[:120]}).")
                return run
        threading.Thread(target=self._attend, args=(run, worker, work), daemon=True).start()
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
                _stop(self._runs[key], "You stopped this run.")

    def retry(self, key: Hashable) -> None:
        """Forget a run that failed or was stopped, so that asking again begins it again."""
        with self._lock:
            if key in self._runs and self._runs[key].failure:
                del self._runs[key]

    def close(self) -> None:
        with self._lock:
            for run in self._runs.values():
                _stop(run, "The app is closing.")
            self._runs.clear()
            if self._idle:
                self._idle.end()
            self._idle = None

    def _keep(self, key: Hashable, run: Run) -> Run:
        if len(self._runs) >= _MOST_KEPT:
            del self._runs[next(old for old, kept in self._runs.items() if not kept.worker)]
        self._runs[key] = run
        return run

    def _attend(self, run: Run, worker: _Worker, work: Work) -> None:
        try:
            worker.pipe.send(work)
            while isinstance(message := worker.pipe.recv(), float):
                run.share_done = message
        except (EOFError, OSError):
            message = None, "The run ended early, perhaps out of memory. Try a smaller fight."
            worker.end()  # Or it might still pass for alive when the next run looks.
        with self._lock:
            if run.worker is None:
                return
            if self._idle:
                worker.end()
            else:
                self._idle = worker
            run.end(*message)


def _stop(run: Run, reason: str) -> None:
    if run.worker:
        run.worker.end()
        run.end(None, reason)


def _serve(pipe: Connection) -> None:
    serve_parent()
    with suppress(EOFError, BrokenPipeError):
        while True:
            work = pipe.recv()
            try:
                pipe.send((work(lambda done, total: pipe.send(done / total)), ""))
            except QuickdelveError as error:
                pipe.send((None, str(error)))
