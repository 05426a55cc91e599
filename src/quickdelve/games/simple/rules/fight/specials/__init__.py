"""Monsters' specials: the ten published ones, and the heavy blow."""
