"""What Python can ask of the worker that it runs in, which is `shell/worker.js`."""

from collections.abc import Callable
from typing import ClassVar, Protocol


class Host(Protocol):
    def later(self, seconds: float, work: Callable[[], None]) -> None:
        """Do this between two requests, and save what it writes."""

    def begin_run(self, number: int, work: str) -> None:
        """Hand a lab run to the worker that has numpy."""

    def stop_run(self, number: int) -> None: ...


class Wanted(BaseException):
    """Python cannot wait for the browser, so it unwinds, and is called again once it has this.

    No `except Exception` stops it. The `latest` is kept here since a task group may wrap it.
    """

    latest: ClassVar["dict[str, str] | None"] = None

    def __init__(self, **what: str) -> None:
        Wanted.latest = what
