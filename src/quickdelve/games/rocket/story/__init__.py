"""Quests, heroes and sagas, as Rocket Dungeons tells them."""
