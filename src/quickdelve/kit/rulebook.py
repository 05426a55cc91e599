"""Each rule's words, said once: for the rules page, the pocketmod, cards, badges and forms.

A game keeps them in `words/rulebook.toml`, a table for each rule under `[rules.ID]`. `**Stars**`
make words bold. A `{slot}` stands for a number that the game hands in, or for the wording of a
house rule's value, from `[house.NAME]`.
"""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple


class RuleText(NamedTuple):
    """`short` is all that a card has room for. `full` retells the published rule.

    `ruling` settles what that leaves open, and `addition` is not in the published game at all.
    """

    name: str
    short: str
    picture: str = ""
    full: str = ""
    ruling: str = ""
    addition: str = ""


class Rulebook(NamedTuple):
    """The texts of one game, under these house rules and with these numbers."""

    path: Path
    house_rules: Mapping[str, Any]
    numbers: Mapping[str, Any]

    def rule(self, id: str, **numbers: Any) -> RuleText:
        """`numbers` are those of one monster or spell, in place of the usual ones."""
        book = _read(self.path)
        wordings = book.get("house", {}).items()
        chosen = {name: words[str(self.house_rules[name])] for name, words in wordings}
        slots = {**self.house_rules, **chosen, **self.numbers, **numbers}
        return RuleText(**{key: text.format(**slots) for key, text in book["rules"][id].items()})

    def rules(self) -> dict[str, RuleText]:
        """All of them, by id, in the book's order."""
        return {id: self.rule(id) for id in _read(self.path)["rules"]}


@cache
def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8"))
