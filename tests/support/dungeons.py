"""Dungeons as they grow, for tests of the layout and the maps."""

from random import Random

from quickdelve.dungeon import rooms


def growing(most_rooms, seed):
    """Every state of a dungeon that is explored to the last room, with secret passages."""
    random = Random(seed)
    dungeon = rooms.begin(most_rooms)
    while True:
        yield dungeon
        if roll := rooms.prompt(dungeon):
            dungeon, _ = rooms.step(dungeon, roll.read(roll.throw(random)).outcome)
        elif not dungeon.waiting:
            return
        elif (hidden := rooms.secret_destination(dungeon)) and random.random() < 0.2:
            dungeon = rooms.open_secret(dungeon, hidden)
        else:
            dungeon, _ = rooms.enter(dungeon, random.choice(dungeon.waiting))


def explored(most_rooms, seed):
    return list(growing(most_rooms, seed))[-1]
