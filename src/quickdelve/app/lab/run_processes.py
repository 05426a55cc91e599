"""Each of the lab's runs in a process apart, so that none stalls a game in another tab."""

import multiprocessing
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING, Any, NamedTuple

from quickdelve.errors import QuickdelveError
from quickdelve.lab.processes import deaf_children, serve_parent

if TYPE_CHECKING:
    from quickdelve.app.lab.background_runs import Run, Work


class _Report(NamedTuple):
    share_done: float
    early: Any


class _Worker:
    def __init__(self) -> None:
        spawn = multiprocessing.get_context("spawn")
        self.pipe, theirs = spawn.Pipe()
        self.process = spawn.Process(target=_serve, args=(theirs,), daemon=True)
        with deaf_children():
            self.process.start()
        theirs.close()
        self._ending = threading.Lock()

    def end(self) -> None:
        # Of two threads that wait for one process, only one would learn that it had ended.
        with self._ending:
            self.process.terminate()
            self.process.join()


class ProcessRunner:
    """Keeps one idle process, so that the next answer starts warm."""

    def __init__(self) -> None:
        self.busy: dict[Run, _Worker] = {}
        self._idle: _Worker | None = None
        self._lock = threading.Lock()

    def start(self, run: "Run", work: "Work") -> None:
        with self._lock:
            idle, self._idle = self._idle, None
            try:
                self.busy[run] = worker = idle if idle and idle.process.is_alive() else _Worker()
            except (OSError, RuntimeError) as error:
                run.end(None, f"The lab could not start a process ({str(error).strip()[:120]}).")
                return
        threading.Thread(target=self._attend, args=(run, worker, work), daemon=True).start()

    def stop(self, run: "Run") -> None:
        with self._lock:
            if worker := self.busy.pop(run, None):
                worker.end()

    def close(self) -> None:
        with self._lock:
            if self._idle:
                self._idle.end()
            self._idle = None

    def _attend(self, run: "Run", worker: _Worker, work: "Work") -> None:
        try:
            worker.pipe.send(work)
            while isinstance(message := worker.pipe.recv(), _Report):
                run.hear(*message)
        except (EOFError, OSError):
            message = None, "The run ended early, perhaps out of memory. Try a smaller one."
            worker.end()  # Or it might still pass for alive when the next run looks.
        with self._lock:
            if self.busy.pop(run, None) is None:
                return
            if self._idle:
                worker.end()
            else:
                self._idle = worker
            run.end(*message)


def _serve(pipe: Connection) -> None:
    serve_parent()
    # A ranking starts helpers of its own, which a daemon may not, and must end them when stopped.
    multiprocessing.current_process().daemon = False
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())

    def report(done: int, total: int, early: Any = None) -> None:
        pipe.send(_Report(done / total, early))

    with suppress(EOFError, BrokenPipeError):
        while True:
            work = pipe.recv()
            try:
                pipe.send((work(report), ""))
            except QuickdelveError as error:
                pipe.send((None, str(error)))
