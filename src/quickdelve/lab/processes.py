"""Work on this machine's other cores or on a Dask cluster. Nothing else here starts a process."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import CancelledError, ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from multiprocessing import resource_tracker
from typing import TypeVar

from quickdelve.errors import IllegalError

Piece = TypeVar("Piece")
Result = TypeVar("Result")

_CONNECT_SECONDS = 5


def serve_parent() -> None:
    """Make this process a quiet helper: Ctrl-C is its parent's business, and it dies with it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(50_000)  # Positions come by the million, and hold no cycles.

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow, daemon=True).start()


@contextmanager
def deaf_children() -> Iterator[None]:
    """Processes started in here miss a Ctrl-C that comes while they are still importing."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    resource_tracker.ensure_running()  # Starting it later would lift the mask.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def on_cores(
    work: Callable[[Piece], Result], pieces: Sequence[Piece], jobs: int
) -> Generator[tuple[int, Result], None, None]:
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), serve_parent) as pool:
        try:
            with deaf_children():
                places = {pool.submit(work, piece): place for place, piece in enumerate(pieces)}
            for future in as_completed(places):
                yield places[future], future.result()
        except BaseException as error:
            # Leaving the pool would otherwise wait for all the work that is left.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            if isinstance(error, BrokenProcessPool):
                message = "A worker ended early, perhaps out of memory. Try fewer --jobs."
                raise IllegalError(message) from error
            raise


def on_cluster(
    work: Callable[[Piece], Result], pieces: Sequence[Piece], scheduler: str
) -> Generator[tuple[int, Result], None, None]:
    try:
        import distributed
    except ImportError as error:
        message = "--scheduler needs Dask. Install it with: pip install 'quickdelve[cluster]'"
        raise IllegalError(message) from error
    try:
        client = distributed.Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise IllegalError(
            f"No Dask scheduler answers at {scheduler}. Start one with `dask scheduler` and give "
            "the address that it prints, or leave --scheduler out to use this machine's cores."
        ) from error
    with client:
        try:
            client.wait_for_workers(1, timeout=_CONNECT_SECONDS * 6)
        except TimeoutError as error:
            message = f"The scheduler has no workers. Start some with `dask worker {scheduler}`."
            raise IllegalError(message) from error
        # Bound beforehand, since Dask would take a piece that is a tuple apart.
        futures = [client.submit(partial(work, piece), pure=False) for piece in pieces]
        places = {future: place for place, future in enumerate(futures)}
        try:
            for future in distributed.as_completed(futures, loop=client.loop):
                yield places[future], future.result()
        except (distributed.KilledWorker, CancelledError) as error:
            message = "The cluster dropped some of the work. Look at its log, and run this again."
            raise IllegalError(message) from error
