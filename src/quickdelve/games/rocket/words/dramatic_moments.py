"""The moments that deserve more than a line: last stands, deaths, and the past coming back."""

from collections.abc import Iterator
from typing import Final

from quickdelve.engine import Event
from quickdelve.games.rocket.rules.carryover import Bygone, recalled
from quickdelve.games.rocket.rules.room import Room
from quickdelve.games.rocket.words.display_names import Cast, persona
from quickdelve.story.narration import Narrator, Persona, fill

# How often the dead are thought of at the boss's door.
_HAUNTING: Final = 0.4


def echoes(cast: Cast, event: Event, narrator: Narrator) -> Iterator[str]:
    """What is told after the event's own line."""
    if event.kind == "scene":
        yield _reminder(cast, narrator)
    elif event.kind == "boss-room":
        yield _at_the_last_door(cast, narrator)
    elif event.kind in ("felled", "dismissed") and is_the_boss(cast, event.target):
        yield _score_settled(cast, narrator)
    elif event.kind == "felled" and cast.side(event.target) == "hero":
        yield _last_stand(cast, narrator)
    elif event.kind == "secret" and event.text == "room":
        yield narrator.say("secret-passage")
    elif event.kind == "dead" and not cast.state.tale.set_out:
        yield farewell(cast, event.target, narrator)


def is_the_boss(cast: Cast, id: str) -> bool:
    foe, lair = cast.fighters.get(id), cast.room and cast.room.number == cast.state.dungeon.boss
    return bool(lair and foe and foe.sheet.leader and not cast.state.single)


def forewarning(cast: Cast, room: Room, narrator: Narrator) -> str:
    """A ward that was broken beforehand needs no roll, but the room's own trick is still told."""
    known = narrator.say("forewarned", leader=cast.briefly("foe-1"))
    ward = next((one.twist for one in room.features if one.twist.mechanic == "ward"), None)
    if not (ward and ward.success and (standing := cast.state.now.standing)):
        return known
    trick = f"{ward.text} {ward.success}".strip()
    return f"{known} {fill(trick, {'actor': cast(narrator.random.choice(standing).id)})}"


def with_the_last_blow(fall: str, striker: Persona, narrator: Narrator) -> str:
    """A lair's own words for the boss's fall suit any cause, so they may not say who struck."""
    if striker.name.casefold() in fall.casefold():
        return fall
    return f"{narrator.say('last-blow', actor=striker)} {fall}"


def _who(bygone: Bygone) -> Persona:
    return Persona(bygone.memory.name, True, bygone.pronoun)


def _reminder(cast: Cast, narrator: Narrator) -> str:
    bygone = cast.room and recalled(cast.state.past, cast.room.scene)
    if not bygone or not bygone.memory.text:
        return ""
    return narrator.say(
        f"recalled-{bygone.memory.kind}", name=_who(bygone), text=bygone.memory.text
    )


def _at_the_last_door(cast: Cast, narrator: Narrator) -> str:
    standing = {hero.sheet.name: hero.sheet for hero in cast.state.now.standing}
    mourned = [bygone for bygone in cast.state.past if bygone.mourner in standing]
    if not mourned or narrator.random.random() > _HAUNTING:
        return ""
    dead = narrator.random.choice(mourned)
    return narrator.say("haunted", actor=persona(standing[dead.mourner]), name=_who(dead))


def _score_settled(cast: Cast, narrator: Narrator) -> str:
    past = cast.state.past
    foe = cast.room and recalled(past, cast.room.scene)
    if not foe or foe.memory.kind != "foe":
        return ""
    if slain := next((one for one in past if one.slayer == foe.memory.name), None):
        return narrator.say("avenged", name=_who(slain))
    return narrator.say("score-settled")


def _last_stand(cast: Cast, narrator: Narrator) -> str:
    now = cast.state.now
    if not now.in_fight or now.outcome or len(now.standing) != 1 or len(cast.state.party) < 3:
        return ""
    # The last hero may yet be caught by the same blast, or be on the way out of the door.
    if any(task.kind in ("touch", "effect") for task in now.pending):
        return ""
    mark = f"stood-alone/{now.room and now.room.scene.id}"
    if mark in narrator.lately:
        return ""
    narrator.lately.append(mark)
    return narrator.say("last-stand", actor=cast(now.standing[0].id))


def farewell(cast: Cast, id: str, narrator: Narrator) -> str:
    """Someone who is left does one small thing, which suits the calling of the dead."""
    left, dead = cast.state.now.standing, cast.fighters[id]
    if not left:
        return ""
    abilities = {ability.id for ability in dead.sheet.abilities}
    if "heal" in abilities:
        calling = "priest"
    else:
        calling = "caster" if dead.casts else "rogue" if dead.sheet.save else "fighter"
    mourner = cast(narrator.random.choice(left).id)
    return narrator.say(f"farewell-{calling}", actor=mourner, target=cast(dead.id))
