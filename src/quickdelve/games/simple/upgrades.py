"""From the state that an older Quickdelve saved to today's.

Each step changes one move's state in place, as plain dicts and lists. A definition's fields are
missing from it wherever they had their defaults.
"""

from typing import Any, Final

from quickdelve.store.upgrades import Steps

_RAISED_BY: Final = {
    "Wild attack": "wild-attack",
    "Rallied": "rallied",
    "Hides in water": "hides-in-water",
    "Its roll": "opposed",
}


def _marks_in_place_of_labels(state: dict[str, Any]) -> None:
    """Format 1 knew Help, and what raised a number, by the words on the screen."""
    if not (fight := state.get("fight")):
        return
    for hero in fight["heroes"]:
        for boon in hero["boons"]:
            boon["is_help"] = (boon["source"], boon["change"]) == ("Help", "die")
    for task in fight["todo"]:
        for term in task["raised"]:
            term["label"] = _RAISED_BY.get(term["label"], term["label"])


STEPS: Final[Steps] = {
    2: (_marks_in_place_of_labels,),
}
