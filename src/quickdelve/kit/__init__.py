"""Private. What a game is built from."""
