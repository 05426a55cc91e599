"""What the difficulty benchmark and the fitting script share: playing many adventures."""

from collections.abc import Iterator, Mapping
from random import Random

from quickdelve.app.lab.dungeons import Delve, delve, ready
from quickdelve.games.registry import host_of
from quickdelve.kit.setup import Setup


def adventures(game: str, setup: Mapping[str, object], count: int, seed: str) -> Iterator[Delve]:
    host = host_of(game)
    named = ready(host, Setup.model_validate(setup))
    for number in range(count):
        yield delve(host, named, host.bundled(), Random(f"{seed}/{number}"))
