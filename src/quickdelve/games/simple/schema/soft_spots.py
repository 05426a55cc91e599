"""The three ideas, and the soft spots that each of them touches."""

from typing import Final, Literal, TypeAlias

Idea: TypeAlias = Literal["talk", "trick", "befriend"]
SoftSpot: TypeAlias = Literal[
    "vain", "sleepy", "worried", "greedy", "curious", "ticklish", "hungry", "lonely", "playful"
]

IDEA_SKILLS: Final[dict[str, tuple[str, ...]]] = {
    "talk": ("persuasion", "religion", "perception"),
    "trick": ("thievery", "stealth", "arcana", "insight"),
    "befriend": ("nature", "athletics", "acrobatics", "endurance"),
}
"""The skills that fit each idea. A hero rolls whichever they are best at."""

TOUCHED_BY: Final[dict[SoftSpot, Idea]] = {
    "vain": "talk",
    "sleepy": "talk",
    "worried": "talk",
    "greedy": "trick",
    "curious": "trick",
    "ticklish": "trick",
    "hungry": "befriend",
    "lonely": "befriend",
    "playful": "befriend",
}
