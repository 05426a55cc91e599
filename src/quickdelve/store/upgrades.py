"""The one way from an older format to today's, for the store, backups and imported exports.

A step changes a campaign in place, as the plain data of an export: `name`, `game` and `settings`,
and lists of `chapters`, `moves`, `entries`, `facts` and `marks`. The tables are then made afresh
from schema.sql, so no step is SQL. A game's state has its steps in that game's `upgrades.py`.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Final, TypeAlias

from quickdelve.errors import StoreError

Plain: TypeAlias = dict[str, Any]
Steps: TypeAlias = Mapping[int, Sequence[Callable[[Plain], None]]]
"""Under the format that they lead to, in order."""
StateSteps: TypeAlias = Callable[[str], Steps]
"""The steps for a game's state, by its id. Only the app knows the games."""


def _rooms_within_limits(campaign: Plain) -> None:
    """A written adventure took any number of rooms, which then blocked the next dungeon."""
    for chapter in campaign["chapters"]:
        if isinstance(rooms := chapter["setup"].get("rooms"), int):
            chapter["setup"]["rooms"] = min(max(rooms, 3), 12)


STEPS: Final[Steps] = {
    2: (_rooms_within_limits,),
}

FORMAT: Final = max(STEPS)

_MISSHAPEN: Final = (LookupError, TypeError, AttributeError, ValueError)


def upgrade(campaign: Plain, version: int, state_steps: StateSteps) -> None:
    try:
        for format in range(version + 1, FORMAT + 1):
            for step in STEPS[format]:
                step(campaign)
            for step in state_steps(campaign["game"]).get(format, ()):
                for move in campaign["moves"]:
                    # One spoiled old move must not lock its owner out of all the others.
                    with suppress(*_MISSHAPEN):
                        step(move["state"])
    except _MISSHAPEN as error:
        raise StoreError(
            f"“{campaign.get('name')}” could not be brought up to format {FORMAT} ({error!r}). "
            "Nothing was changed."
        ) from error
