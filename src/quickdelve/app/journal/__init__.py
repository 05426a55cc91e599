"""The story and the world, to read and to write in."""
