"""What an event did to the numbers, and by which rule. These fold away with the dice."""

from typing import Final

from quickdelve.art.labels import signed
from quickdelve.engine import Event
from quickdelve.games.rocket.rules.effects import LASTING
from quickdelve.games.rocket.words.board import condition_words
from quickdelve.games.rocket.words.display_names import Cast
from quickdelve.games.rocket.words.effects import STATS
from quickdelve.story.narration import raised, with_article

_RULINGS: Final = {
    "wounded": "{Target} loses {size} HP.",
    "felled": "{Target} loses {size} HP and is down.",
    "healed": "{Target} regains HP.",
    "raised": "{Target} regains HP and stands again.",
    "held-off": "{Actor} used an ability this round, so the success does no damage.",
    "mp": "{Target} has {signed} MP ({source}).",
    "pool": "{Target} has {signed} pool ({source}).",
    "difficulty": "The difficulty changes by {signed}.",
    "detected": "{Actor} finds secret passages without a roll.",
    "boss-room": "This is the boss room: clearing it wins the adventure.",
    "fell-back": "The room recovers fully, and will give no more magic points.",
    "lost": "No hero is standing.",
    "stunt-offered": "The narrator offers a stunt: {text}.",
    "called-off": "The narrator ends the adventure as {text}.",
}


def is_routine(cast: Cast, event: Event) -> bool:
    """Potions change hands in every dungeon, and a saga's help at the door is news only once."""
    if event.kind == "took":
        item = cast.fighters[event.actor].item
        return bool(item and item.object.id == "healing-potion")
    saga = cast.state.tale.saga
    gift = (event.kind, event.using) == ("found", "gift")
    return gift and bool(saga and saga.lead and saga.chapter > 1)


def ruling(cast: Cast, event: Event) -> str:
    target = raised(cast.the(event.target)) if event.target else ""
    if event.kind in LASTING and event.target in cast.fighters:
        conditions = cast.fighters[event.target].conditions
        held = [c for c in conditions if (c.name, c.change) == (event.text, event.kind)]
        return f"{target}, {event.text}: {condition_words(held[0])}" if held else ""
    if event.kind == "cast" and event.amount:
        return f"{event.text} takes {event.amount} from the pool, until the adventure is over."
    if event.kind == "overruled":
        whose = f"{cast.the(event.target)}’s" if event.target else "the"
        return f"The narrator sets {whose} {STATS[event.using]} to {event.amount}."
    if event.kind == "found" and not event.target:
        return f"{raised(with_article(event.text))} lies here, but a hero carries only one object."
    if is_routine(cast, event):
        taker = target or raised(cast.the(event.actor))
        return f"{taker} takes {with_article(event.text)}."
    if event.kind not in _RULINGS:
        return ""
    return _RULINGS[event.kind].format(
        Actor=raised(cast.the(event.actor)),
        Target=target,
        size=abs(event.amount),
        signed=signed(event.amount),
        source=cast.source(event.actor, event.using),
        text=event.text,
    )
