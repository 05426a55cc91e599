"""A whole adventure as a game: rooms, challenges, fights, treasure and new levels."""

from quickdelve.games.simple.rules.adventure.overrides import amend
from quickdelve.games.simple.rules.adventure.steps import prompt, step

__all__ = ["amend", "prompt", "step"]
