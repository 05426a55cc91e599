"""A whole adventure as a game: rooms, challenges, fights, treasure and new levels."""

from quickdelve.games.simple.adventure.rules import prompt, step
from quickdelve.games.simple.adventure.rulings import amend

__all__ = ["amend", "prompt", "step"]
