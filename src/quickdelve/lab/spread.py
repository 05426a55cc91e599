"""Independent pieces of work, spread over this machine's cores or a Dask cluster.

A piece carries its own seed, so the results are the same wherever it runs.
"""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from quickdelve.lab.odds import Progress

Piece = TypeVar("Piece")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Job(Generic[Result]):
    """`work` on each piece, then `finish` on all their results. A `small` job keeps to one core."""

    work: Callable[[Any], Any]
    pieces: Sequence[Any]
    finish: Callable[[list[Any]], Result]
    small: bool = False

    def __call__(
        self,
        progress: Progress | None = None,
        jobs: int | None = None,
        scheduler: str | None = None,
    ) -> Result:
        jobs = jobs or (1 if self.small else None)
        return self.finish(spread(self.work, self.pieces, jobs, scheduler, progress))


def spread(
    work: Callable[[Piece], Result],
    pieces: Sequence[Piece],
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> list[Result]:
    """`work` done on each piece, in the pieces' order. With no `jobs`, every core is used."""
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
    results: dict[int, Result] = {}
    with closing(finishing):
        for place, result in finishing:
            results[place] = result
            if progress:
                progress(len(results), len(pieces))
    return [results[place] for place in range(len(pieces))]


def _cores() -> int:
    if sys.platform == "emscripten":  # A browser reports its cores, and can start no process.
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
