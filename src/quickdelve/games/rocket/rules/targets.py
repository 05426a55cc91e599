"""Whom an effect can touch."""

from collections.abc import Iterable
from typing import Final

from quickdelve.games.rocket.rules.definitions import Power
from quickdelve.games.rocket.rules.effects import ON_THE_ROOM, Effect, Target
from quickdelve.games.rocket.rules.encounter import Encounter, Task
from quickdelve.games.rocket.rules.fighters import Fighter

AIMED: Final = ("one-foe", "one-hero")
AT_RANDOM: Final = ("random-hero", "random-foe", "anyone")

# Spells are written from the heroes' side. A monster's one spell goes at one random hero.
_FROM_THE_OTHER_SIDE: Final[dict[Target, Target]] = {
    "one-foe": "one-hero",
    "random-foe": "one-hero",
    "leader": "one-hero",
    "all-foes": "all-heroes",
    "one-hero": "self",
    "random-hero": "self",
    "all-heroes": "all-foes",
}


def effects_of(scene: Encounter, power: Power) -> tuple[Effect, ...]:
    """A power's effects under the house rules."""
    if power.id == "turn-undead" and scene.book.rules.turn_undead == "all-undead":
        return tuple(
            effect.but(target="all-foes") if effect.target == "one-foe" else effect
            for effect in power.effects
        )
    return power.effects


def foe_spell(caster: Fighter) -> list[Effect]:
    return [
        effect.but(target=_FROM_THE_OTHER_SIDE.get(effect.target, effect.target))
        for effect in (caster.sheet.spell.effects if caster.sheet.spell else ())
        if effect.change not in ON_THE_ROOM
    ]


def tasks_for(
    effects: Iterable[Effect], actor: str, using: str, target: str = "", spell: bool = False
) -> list[Task]:
    """What ends the scene goes last, so that it cuts nothing short."""
    return [
        Task("effect", actor, target, using, effect, spell)
        for effect in sorted(effects, key=lambda effect: effect.change in ("clear", "flee"))
    ]


def at_random(effect: Effect, actor: str) -> bool:
    """A room's own twist has no `self`, so it picks on a hero."""
    return effect.target in AT_RANDOM or (effect.target == "self" and not actor)


def reach(scene: Encounter, effect: Effect, actor: str, spell: bool = False) -> list[Fighter]:
    """Everyone that the effect could touch, before any pick."""
    pool: list[Fighter]
    match effect.target:
        case "self" if actor:
            pool = [scene.who(actor)]
        case "one-foe" | "all-foes" | "random-foe":
            pool = scene.hostile
        case "leader":
            pool = [scene.leader] if scene.leader else []
        case "anyone" | "everyone":
            pool = scene.heroes + scene.hostile
        case _:
            pool = scene.heroes
    return [one for one in pool if can_touch(scene, effect, one, actor, spell)]


def can_touch(scene: Encounter, effect: Effect, one: Fighter, actor: str, spell: bool) -> bool:
    if effect.only and effect.only not in one.sheet.tags:
        return False
    if spell and one.has("spell-proof", "ward"):
        return False
    present = not one.lost_to_us if one.side == "hero" else one.standing
    if effect.change == "hp" and effect.amount > 0:
        return present and one.hp < one.most_hp
    if effect.change == "cure":
        return present and (one.status == "charmed" or any(c.curable for c in one.conditions))
    if not one.standing:
        return False
    by_a_foe = spell and one.side == "hero" and scene.who(actor).side == "foe"
    match effect.change:
        case "charm" if one.side == "foe":
            return scene.book.rules.charm == "works" or "boss" not in one.sheet.tags
        case "charm" | "hp" if effect.change == "charm" or by_a_foe:
            return len(scene.standing) > 1
        case _:
            return _has_something_to_change(effect, one)


def _has_something_to_change(effect: Effect, one: Fighter) -> bool:
    match effect.change:
        case "mp" | "pool":
            return one.casts
        case "unward":
            return one.has("ward")
        case "lose-object":
            return one.item is not None
        case _:
            return True


def aims(scene: Encounter, effects: Iterable[Effect], actor: str, spell: bool = False) -> list[str]:
    """The targets to pick among; one "" if there is no pick, and none if it would do nothing."""
    picks: dict[str, None] = {}
    aimed = useful = False
    for effect in effects:
        if effect.change in ON_THE_ROOM:
            useful = useful or changes_the_room(scene, effect)
        elif effect.target in AIMED:
            aimed = True
            for one in reach(scene, effect, actor, spell):
                picks[one.id] = None
        else:
            useful = useful or bool(reach(scene, effect, actor, spell))
    return list(picks) if aimed else [""] * useful


def changes_the_room(scene: Encounter, effect: Effect) -> bool:
    if scene.room is None:
        return False
    if effect.change in ("object", "ally"):
        return True
    if scene.outcome:
        return False
    return effect.change != ("difficulty" if scene.in_fight else "summon")


def picked_among(scene: Encounter, task: Task) -> list[Fighter]:
    """Those among whom a die picks this task's target."""
    if task.kind == "foe-casts":
        caster = scene.who(task.actor)
        aimed = [effect for effect in foe_spell(caster) if effect.target in AIMED]
        return reach(scene, aimed[0], caster.id, spell=True) if aimed and caster.standing else []
    effect = task.effect
    if effect and effect.change not in ON_THE_ROOM and at_random(effect, task.actor):
        return reach(scene, effect, task.actor, task.spell)
    return []
