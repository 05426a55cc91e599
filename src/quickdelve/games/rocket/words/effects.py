"""Effects and twists in the rulebook's words, so that no rule is applied without its reason."""

from collections.abc import Iterable
from typing import Final

from quickdelve.art.labels import signed
from quickdelve.games.rocket.rules.effects import Effect
from quickdelve.games.rocket.rules.room import Feature

STATS: Final = {
    "hp": "HP",
    "max-hp": "HP",
    "most-hp": "most HP",
    "fight": "Fight",
    "save": "Save",
    "trap-save": "Save against traps",
    "all-rolls": "on all rolls",
    "mp": "MP",
    "pool": "pool",
    "difficulty": "difficulty",
}
LASTS: Final = {"roll": "for one roll", "scene": "for the scene", "adventure": "for the adventure"}

_WHO: Final = {
    "self": "the hero",
    "one-hero": "one hero",
    "all-heroes": "every hero",
    "random-hero": "a random hero",
    "one-foe": "one foe",
    "all-foes": "every foe",
    "random-foe": "a random foe",
    "leader": "the leader",
    "anyone": "someone at random",
    "everyone": "everyone",
}
_PLAIN: Final = {
    "charm": "is charmed",
    "cure": "is cured",
    "rout": "runs",
    "ward": "has +1 Fight and is safe from spells",
    "spell-proof": "is safe from spells",
    "magic": "has Magic",
    "find-secrets": "finds secret passages",
    "lose-object": "gives up their object",
}
_WHEN: Final = {
    "start": "On entering",
    "round": "After each {round}",
    "timer": "After {count} {round}{s}",
    "spell": "Casters have 2 more MP. After each spell",
    "fall": "When the {first} is beaten",
    "wound": "When the leader is first wounded",
    "cleared": "When the room is cleared",
}


def effect_words(effect: Effect, feature: Feature | None = None, chosen: bool = True) -> str:
    """
    >>> effect_words(Effect(change="hp", amount=-2, target="all-foes", save=True))
    'every foe saves or loses 2 HP'
    """
    if whole := _about_the_room(effect, feature):
        return whole
    who = _WHO["random-hero" if effect.target == "self" and not chosen else effect.target]
    who = who.replace("foe", f"{effect.only} foe") if effect.only else who
    if effect.change in _PLAIN:
        does = _PLAIN[effect.change]
    elif effect.change in ("hp", "mp", "pool"):
        verb = "loses" if effect.amount < 0 else "regains" if effect.change == "hp" else "gains"
        does = f"{verb} {abs(effect.amount)} {STATS[effect.change]}"
    elif (effect.change, effect.lasts) == ("all-rolls", "roll"):
        does = f"has {signed(effect.amount)} on their next roll"
    else:
        does = f"has {signed(effect.amount)} {STATS[effect.change]} {LASTS[effect.lasts]}"
    return f"{who} {'saves or ' * effect.save}{does}"


def _about_the_room(effect: Effect, feature: Feature | None) -> str:
    found = feature.object.name if feature and feature.object else "object"
    size = abs(effect.amount)
    ally = feature.ally if feature else None
    helper = "an ally" if not ally else ally.name if ally.proper else f"the {ally.name}"
    return {
        "flee": "the party flees without saving",
        "clear": "the room is cleared",
        "unward": "the ward is broken",
        "difficulty": f"the difficulty {'falls' if effect.amount < 0 else 'rises'} by {size}",
        "object": f"the party gains the {found}",
        "ally": f"{helper} joins the party",
        "summon": "more foes arrive",
    }.get(effect.change, "")


def effects_words(
    effects: Iterable[Effect], feature: Feature | None = None, chosen: bool = True
) -> str:
    return ", and ".join(effect_words(effect, feature, chosen) for effect in effects)


def twist_words(feature: Feature, in_fight: bool, led: bool = True) -> str:
    """The whole rule of a twist."""
    twist = feature.twist
    if twist.mechanic == "dead-magic":
        also = effects_words(twist.does, feature, chosen=False)
        return "Nobody can cast here" + (f", and {also}." if also else ".")
    if twist.trigger in _WHEN:
        when = _WHEN[twist.trigger].format(
            round="round" if in_fight else "failure",
            count=twist.rounds,
            s="s" * (twist.rounds > 1),
            first="leader" if led else "first foe",
        )
        return f"{when}, {effects_words(twist.does, feature, chosen=False)}."
    gain, cost = effects_words(twist.does, feature), effects_words(twist.costs, feature)
    if twist.trigger == "price":
        return f"No roll: {cost}, and {gain}."
    test = "An even chance" if twist.trigger == "luck" else "One hero saves"
    if twist.trigger == "save" and twist.difficulty:
        test += f" against difficulty {twist.difficulty}".replace("-", "−")
    ward = "The leader has +1 Fight and is safe from spells. " * (twist.mechanic == "ward")
    return f"{ward}{test}: {gain}. On a failure {cost}."
