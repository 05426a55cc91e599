"""Which scene is in a room, and how many foes."""
