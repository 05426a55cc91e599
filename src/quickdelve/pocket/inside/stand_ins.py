"""What a browser lacks: threads, folders, and the libraries that have not been fetched yet."""

import sys
import threading
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

import anyio.to_thread

from quickdelve import advice
from quickdelve.pocket.inside import own_advice
from quickdelve.pocket.inside.host import Host, Wanted


def do_without_threads(host: Host) -> None:
    async def run_here(work: Callable[..., Any], *arguments: Any, **_options: Any) -> Any:
        return work(*arguments)

    @dataclass
    class Timer:
        seconds: float
        work: Callable[[], None]

        def start(self) -> None:
            host.later(self.seconds, lambda: self.work())

        def cancel(self) -> None:
            self.work = lambda: None

    vars(anyio.to_thread)["run_sync"] = run_here
    vars(threading)["Timer"] = Timer


def advise_for_a_browser() -> None:
    vars(advice).update((name, one) for name, one in vars(own_advice).items() if name[0] != "_")


def ask_when_missing(modules: Collection[str]) -> None:
    class LastResort:
        @staticmethod
        def find_spec(name: str, *_where: Any) -> None:
            if name in modules:
                raise Wanted(part=name)

    sys.meta_path.append(LastResort)
