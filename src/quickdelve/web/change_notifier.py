"""Wakes the live streams, on whichever listener's thread they run."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress


class Bell:
    """Streams run only if it is `attended`: by a server that closes it before it stops."""

    def __init__(self) -> None:
        self.attended = False
        self.closed = False
        self._wakers: set[Callable[[], object]] = set()

    def ring(self) -> None:
        for wake in self._wakers.copy():
            with suppress(RuntimeError):  # That listener's loop has just ended.
                wake()

    def close(self) -> None:
        self.closed = True
        self.ring()

    @contextmanager
    def listening(self) -> Iterator[asyncio.Event]:
        loop, rung = asyncio.get_running_loop(), asyncio.Event()

        def wake() -> None:
            loop.call_soon_threadsafe(rung.set)

        self._wakers.add(wake)
        try:
            yield rung
        finally:
            self._wakers.discard(wake)
