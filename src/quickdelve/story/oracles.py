"""Dice that settle what the narrator does not want to decide."""

from random import Random
from typing import NamedTuple

from quickdelve.errors import MalformedError, hint
from quickdelve.story.lorebook import StoryDie, lorebook

# The highest face of a d6 that says yes.
ODDS = {"very-unlikely": 1, "unlikely": 2, "even": 3, "likely": 4, "very-likely": 5}


class Answer(NamedTuple):
    text: str
    faces: tuple[int, ...]


def yes_or_no(odds: str, random: Random) -> Answer:
    """One d6 answers. A second adds an "and" on a 1 and a "but" on a 6."""
    if odds not in ODDS:
        raise MalformedError(f"The oracle knows no odds called `{odds}`; {hint(odds, ODDS)}")
    answer, twist = random.randint(1, 6), random.randint(1, 6)
    word = "Yes" if answer <= ODDS[odds] else "No"
    return Answer(word + {1: ", and…", 6: ", but…"}.get(twist, "."), (answer, twist))


def either_or(first: str, second: str, random: Random) -> Answer:
    """A d6 for each. The higher wins, by one pip only with a compromise, and a tie is both."""
    faces = random.randint(1, 6), random.randint(1, 6)
    winner, loser = (first, second) if faces[0] > faces[1] else (second, first)
    by_gap = {
        0: f"A compromise: as much “{first}” as “{second}”.",
        1: f"A compromise: mostly “{winner}”, with something of “{loser}”.",
    }
    return Answer(by_gap.get(abs(faces[0] - faces[1]), f"“{winner}”."), faces)


def story_dice(count: int, random: Random) -> list[StoryDie]:
    if not 1 <= count <= 9:
        raise MalformedError(f"Roll 1 to 9 story dice, not {count}.")
    return random.sample(lorebook().all(StoryDie), count)
