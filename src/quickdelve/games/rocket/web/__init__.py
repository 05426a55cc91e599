"""Rocket Dungeons in the browser."""
