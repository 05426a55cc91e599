"""What happened, and what the narrator decrees."""

from typing import Any, Final, NamedTuple

GM: Final = "gm"
"""The audience of what the players must not see."""

ROUND_BEGINS: Final = "round-begins"
"""The kind of event that every game reports as a round of a fight begins. The lab counts them."""


class Event(NamedTuple):
    """A fact, in ids and numbers. Wording is added later, from content."""

    kind: str
    actor: str = ""
    target: str = ""
    using: str = ""
    amount: int = 0
    text: str = ""
    audience: str = ""


class Edit(NamedTuple):
    """An override by the narrator or GM. `thing` is a definition that it brings into play."""

    verb: str
    target: str = ""
    field: str = ""
    amount: int = 0
    text: str = ""
    thing: Any = None
