"""A form may have stood open while the same thing was changed elsewhere.

So each field is settled between three values: what the form showed, what it sent back, and what is
stored now.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import NamedTuple


def fingerprint(text: str) -> str:
    """The same however a browser ends its lines."""
    plain = text.replace("\r\n", "\n").replace("\r", "\n").strip()
    return sha256(plain.encode(errors="replace")).hexdigest()[:8]


class Replaced(NamedTuple):
    """In a `clash`, the person who replaced `old` never saw it."""

    name: str
    old: str
    new: str
    clash: bool


@dataclass
class Shown:
    """Fingerprints of each field's values as a form showed them. `written` fields take free text.

    >>> shown = Shown.of(name="Nan", text="Sells eels.")
    >>> shown.settle("name", sent="Nan", stored="Old Nan")
    'Old Nan'
    >>> shown.settle("text", sent="Sells figs.", stored="Sells eels."), shown.clashed
    ('Sells figs.', False)
    >>> shown.settle("text", sent="Sells figs.", stored="Sells hats."), shown.clashed
    ('Sells figs.', True)
    """

    prints: Mapping[str, Sequence[str]] = field(default_factory=dict)
    written: Collection[str] = ()
    replaced: list[Replaced] = field(default_factory=list)
    notice: str = ""
    """What to tell the person, if saving was not as simple as they think."""

    @classmethod
    def of(cls, **values: str | Sequence[str]) -> "Shown":
        lists = {name: [one] if isinstance(one, str) else one for name, one in values.items()}
        return cls({name: [*map(fingerprint, texts)] for name, texts in lists.items()}, {*values})

    @property
    def clashed(self) -> bool:
        return any(one.clash for one in self.replaced)

    def showed(self, name: str, value: str, place: int = -1) -> bool:
        """Of several fields with one name, the one at `place`."""
        return fingerprint(value) in self.prints.get(name, ())[place:][:1]

    def settle(
        self, name: str, sent: str, stored: str, *, own: bool = False, place: int = -1
    ) -> str:
        """What to store. What that replaces is noted, in a clash or if it was a person's `own`."""
        if self.showed(name, sent, place) or sent == stored:
            return stored
        clash = name in self.prints and not self.showed(name, stored, place)
        if stored and (clash or own):
            self.replaced.append(Replaced(name, stored, sent, clash))
        return sent

    def settle_tick(self, name: str, sent: bool, stored: bool) -> bool:
        """With only two values, there can be no clash."""
        return stored if self.showed(name, str(int(sent))) else sent

    def settle_ticks(self, name: str, sent: Collection[str], stored: Collection[str]) -> list[str]:
        """Boxes that share a name: only those that were ticked or unticked change."""
        if name not in self.prints:
            return list(sent)
        return [
            value
            for value in dict.fromkeys([*stored, *sent])
            if (value in sent and value in stored) or fingerprint(value) not in self.prints[name]
        ]

    def new_words(self, sent: Iterable[tuple[str, str]]) -> list[str]:
        """What was written, and not just left standing."""
        return [
            text
            for name, text in sent
            if name in self.written and text.strip() and fingerprint(text) not in self.prints[name]
        ]
