"""Private. Rocket Dungeons for the app: stocking, advice and words."""
