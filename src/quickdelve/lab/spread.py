"""Independent pieces of work, spread over this machine's cores or a Dask cluster.

A piece carries its own seed, so the results are the same wherever it runs.
"""

import os
import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Any, Final, Generic, Protocol, TypeVar

from quickdelve.lab.odds import Progress

Piece = TypeVar("Piece")
Result = TypeVar("Result")

_EARLY_ANSWERS_GROW_BY: Final = 1.25


class Report(Protocol):
    """A `Progress` that also takes an `early` answer, from the work done so far."""

    def __call__(self, done: int, total: int, early: Any = None, /) -> None: ...


@dataclass(frozen=True)
class Job(Generic[Result]):
    """`work` on each piece, then `finish` on all their results. A `small` job keeps to one core.

    `finish` also makes a rougher answer of the first pieces, once there are `enough`.
    """

    work: Callable[[Any], Any]
    pieces: Sequence[Any]
    finish: Callable[[list[Any]], Result]
    small: bool = False
    enough: int = 1

    def __call__(
        self,
        progress: Progress | None = None,
        jobs: int | None = None,
        scheduler: str | None = None,
    ) -> Result:
        jobs = jobs or (1 if self.small else None)
        return self.finish(spread(self.work, self.pieces, jobs, scheduler, progress))

    def watched(self, report: Report) -> Result:
        """With early answers. Each is just what a job of its first pieces would give."""
        results: list[Any] = []
        due: float = self.enough
        with closing(_in_order(self.work, self.pieces, 1 if self.small else None)) as coming:
            for result in coming:
                results.append(result)
                early = None
                if due <= len(results) < len(self.pieces):
                    early, due = self.finish(results), len(results) * _EARLY_ANSWERS_GROW_BY
                report(len(results), len(self.pieces), early)
        return self.finish(results)


def spread(
    work: Callable[[Piece], Result],
    pieces: Sequence[Piece],
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> list[Result]:
    """`work` done on each piece, in the pieces' order. With no `jobs`, every core is used."""
    with closing(_in_order(work, pieces, jobs, scheduler, progress)) as coming:
        return [*coming]


def _in_order(
    work: Callable[[Piece], Result],
    pieces: Sequence[Piece],
    jobs: int | None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Generator[Result, None, None]:
    jobs = min(jobs or _cores(), len(pieces))
    if scheduler is not None or jobs > 1:
        from quickdelve.lab.processes import on_cluster, on_cores

        finishing = (
            on_cores(work, pieces, jobs)
            if scheduler is None
            else on_cluster(work, pieces, scheduler)
        )
    else:
        finishing = ((place, work(piece)) for place, piece in enumerate(pieces))
    ahead: dict[int, Result] = {}
    turn = 0
    with closing(finishing):
        for done, (place, result) in enumerate(finishing, 1):
            ahead[place] = result
            if progress:
                progress(done, len(pieces))
            while turn in ahead:
                yield ahead.pop(turn)
                turn += 1


def _cores() -> int:
    if sys.platform == "emscripten":  # A browser reports its cores, and can start no process.
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
