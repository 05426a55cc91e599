"""The ten published specials of monsters."""
