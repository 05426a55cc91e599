"""Private. What both games share in making a dungeon as hard as was asked.

A room's *toll* is the lives that it is expected to cost: hit points and heals, or hearts.
"""
