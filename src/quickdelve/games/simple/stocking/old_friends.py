"""A monster that was won over may turn up in a finale, on the heroes' side."""

from random import Random
from typing import Final

from quickdelve.games.simple.rules.adventure.room import Room
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.schema.effects import Effect
from quickdelve.games.simple.schema.scenes import Twist
from quickdelve.story.narration import raised

_CHANCE: Final = 0.5
_CHEER: Final = Effect(change="die", trigger="fight-starts", target="party", die="d6")
_LONGEST_NAME: Final = 50


def with_an_old_friend(state: Adventure, room: Room, random: Random) -> Room:
    here = {squad.monster.name for squad in room.roster}
    # A written story knows where its own named people are.
    friends = [
        face
        for face in state.album.friends
        if face.id and face.name not in here and not (state.written and face.proper)
    ]
    if not (friends and room.roster and state.in_finale) or random.random() > _CHANCE:
        return room
    friend = random.choice(friends)
    name = friend.name[:_LONGEST_NAME]
    who = raised(name) if friend.proper else f"Your friend the {name.lower()}"
    cheer = Twist(
        name=f"{who} is back to help",
        picture=friend.picture or "🤗",
        text=f"An old friend cheers you on: everyone adds a {_CHEER.die} to their first roll.",
        effects=(_CHEER,),
    )
    return room._replace(twists=(*room.twists, cheer))
