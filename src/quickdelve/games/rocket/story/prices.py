"""What a dilemma's answer gains and costs, in the rules of Rocket Dungeons."""

from typing import Final

from quickdelve.content.library import Library
from quickdelve.engine import Event, Stepped
from quickdelve.games.rocket.rules import adventure, changes
from quickdelve.games.rocket.rules.definitions import Object
from quickdelve.games.rocket.rules.effects import Effect
from quickdelve.games.rocket.rules.encounter import Log
from quickdelve.games.rocket.rules.fighters import Condition, Fighter
from quickdelve.games.rocket.rules.room import Feature, Room
from quickdelve.games.rocket.rules.scenes import Twist
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.stocking import levers
from quickdelve.story.beats import Answer, Change

_MEANINGS: Final[dict[Change, str]] = {
    "guard": "the boss gains a guard",
    "mighty-boss": "the boss is mighty",
    "warded-boss": "the boss gains a ward",
    "wound": "{hero} loses 1 HP",
    "shaken": "{hero} has −1 on all rolls in this dungeon",
    "lose-object": "an object is lost",
    "clock": "the villain's clock advances",
    "no-guard": "the boss loses a guard, or if alone is wounded",
    "wounded-boss": "the boss is wounded",
    "broken-ward": "they know the boss's weakness: no ward, and +1 on first rolls",
    "heal": "everyone regains 1 HP",
    "heartened": "{hero} has +1 on all rolls in this dungeon",
    "potion": "a Healing Potion waits at the boss's door",
}
HEARTENED: Final = Condition("Heartened", "all-rolls", 1, "adventure")
_CONDITIONS: Final = {
    "shaken": Condition("Shaken", "all-rolls", -1, "adventure", curable=True),
    "heartened": HEARTENED,
}
FOREWARNED: Final = Twist(
    mechanic="terrain",
    label="A known weakness",
    text="The heroes know where {leader} is weak.",
    effects=(Effect(change="all-rolls", amount=1, target="all-heroes", lasts="roll"),),
)


def meaning(change: Change, hero: str) -> str:
    return _MEANINGS[change].replace("{hero}", hero)


def pay(state: Adventure, answer: Answer, hero: str) -> Stepped[Adventure]:
    """All that happens at once. The answer's own words have told of it, so the events are few."""
    log: Log = []
    for change in answer.does:
        one = _payer(state, hero)
        # A dilemma does not end an adventure: the last hero standing is only shaken.
        if change == "wound" and one.hp == 1 and len(state.now.standing) == 1:
            change = "shaken"
        if change == "wound":
            state = state._replace(now=changes.wound(state.now, one, 1, "", "tale", log))
        elif condition := _CONDITIONS.get(change):
            state = state.put(changes.afflicted(one, condition))
        elif change == "lose-object":
            state = _losing_an_object(state, one, log)
        elif change == "clock" and (saga := state.tale.saga) and saga.lead:
            state = state._replace(tale=state.tale._replace(saga=saga.ticking(1)))
        elif change == "heal":
            for hurt in (other for other in state.party if other.hp < other.most_hp):
                log.append(Event("healed" if hurt.hp else "raised", target=hurt.id, amount=1))
                state = state.put(changes.healed(hurt, 1))
    for event in log:
        if event.kind == "felled":
            state = adventure.noting_fall(state, event)
    return adventure.settle(state, log), tuple(log)


def _payer(state: Adventure, id: str) -> Fighter:
    """The narrator may have changed the party since the question was asked."""
    heroes = state.now.standing or state.now.heroes
    return next((one for one in heroes if one.id == id), heroes[0])


def _losing_an_object(state: Adventure, hero: Fighter, log: Log) -> Adventure:
    """With nothing to give up, the party pays in nerve."""
    holder = next((one for one in (hero, *state.party) if one.item), None)
    if not holder or not holder.item:
        return state.put(changes.afflicted(hero, _CONDITIONS["shaken"]))
    log.append(Event("lose-object", target=holder.id, text=holder.item.object.name))
    return state.put(holder.holding(None))


def boss_room(state: Adventure, room: Room, library: Library) -> Room:
    """With all that the answers and the secret have brought about."""
    tale = state.tale
    guards, might = tale.boss_changes
    for _ in range(guards):
        room = levers.with_guard(room, state.level, library)
    for _ in range(-guards):
        might -= len(room.foes) == 1
        room = room._replace(foes=room.foes[:-1] or room.foes)
    if might:
        room = levers.with_epithet(room, "mighty" if might > 0 else "wounded")
    if "warded-boss" in tale.done:
        room = levers.with_ward(room)
    for ally in tale.allies:
        room = levers.with_helper(room, state.level, ally.name, ally.pronoun)
        *others, joined = room.helpers
        room = room._replace(
            helpers=(*others, joined._replace(picture=ally.picture or joined.picture))
        )
    if potion := library.find(Object, "healing-potion"):
        room = room._replace(gifts=room.gifts + (potion,) * tale.done.count("potion"))
    return forewarned(room) if "secret" in tale.facts or "broken-ward" in tale.done else room


def forewarned(room: Room) -> Room:
    others = [one for one in levers.without_ward(room).features if one.twist != FOREWARNED]
    return room._replace(features=(*others, Feature(FOREWARNED)))
