"""Rocket Dungeons as an engine `Game`."""

from quickdelve.games.rocket.adventure import prompt, step
from quickdelve.games.rocket.edits import amend

__all__ = ["amend", "prompt", "step"]
