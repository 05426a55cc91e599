"""Rocket Dungeons as an engine `Game`."""

from quickdelve.games.rocket.rules.adventure import prompt, step
from quickdelve.games.rocket.rules.overrides import amend

__all__ = ["amend", "prompt", "step"]
