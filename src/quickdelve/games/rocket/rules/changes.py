"""What each change does, once its target is known and any save has failed."""

from quickdelve.engine import Event
from quickdelve.games.rocket.rules.effects import Effect
from quickdelve.games.rocket.rules.encounter import Encounter, Log, Task
from quickdelve.games.rocket.rules.fighters import (
    Condition,
    Fighter,
    Sheet,
    Side,
    fresh,
    next_id,
)
from quickdelve.games.rocket.rules.objects import find
from quickdelve.games.rocket.rules.room import Room


def touch(scene: Encounter, task: Task, effect: Effect, log: Log) -> Encounter:
    one = scene.who(task.target)
    event = Event(effect.change, task.actor, one.id, task.using, effect.amount)
    match effect.change:
        case "hp" if effect.amount < 0:
            return wound(scene, one, -effect.amount, task.actor, task.using, log)
        case "hp":
            event = event._replace(kind="healed" if one.hp else "raised")
            one = healed(one, effect.amount)
        case "mp":
            one = one._replace(mp=max(0, one.mp + effect.amount))
        case "pool":
            one = one._replace(pool=max(0, one.pool + effect.amount))
        case "charm":
            one = one._replace(status="charmed")
        case "rout":
            one = one._replace(status="gone", conditions=())
        case "cure":
            one, lifted = _cured(one)
            event = event._replace(text=lifted)
        case "unward":
            one = one.under(c for c in one.conditions if c.change != "ward")
        case "lose-object":
            event = event._replace(text=one.item.object.name if one.item else "")
            one = one.holding(None)
        case _:
            condition = _condition(scene, task, effect)
            event = event._replace(text=condition.name)
            one = afflicted(one, condition)
    log.append(event)
    return scene.put(one)


def wound(scene: Encounter, one: Fighter, amount: int, by: str, using: str, log: Log) -> Encounter:
    hp = max(0, one.hp - amount)
    log.append(Event("wounded" if hp else "felled", by, one.id, using, amount))
    if hp or one.side == "hero":
        return scene.put(one._replace(hp=hp))
    # Nothing raises a foe, so forget how it fell and let such positions be equal.
    return scene.put(Fighter(one.id, one.side, one.sheet, 0))


def healed(one: Fighter, amount: int) -> Fighter:
    status = "" if one.status == "spared" else one.status
    return one._replace(hp=min(one.most_hp, one.hp + amount), status=status)


def afflicted(one: Fighter, condition: Condition) -> Fighter:
    if condition.change == "max-hp" and condition.amount > 0 and one.hp:
        one = one._replace(hp=one.hp + condition.amount)
    return one.under((*one.conditions, condition))


def _condition(scene: Encounter, task: Task, effect: Effect) -> Condition:
    name = effect.condition or source_name(scene, task.actor, task.using)
    curable = effect.harmful and (task.spell or bool(effect.condition))
    return Condition(name, effect.change, effect.amount or 1, effect.lasts, curable)


def _cured(one: Fighter) -> tuple[Fighter, str]:
    if one.status == "charmed":
        return one._replace(status=""), "Charm"
    name = next(condition.name for condition in one.conditions if condition.curable)
    return one.under(c for c in one.conditions if c.name != name or not c.curable), name


def source_name(scene: Encounter, actor: str, using: str) -> str:
    """The name of the spell, ability, object or twist that `using` stands for."""
    if scene.room and (feature := scene.room.feature(using)):
        twist = feature.twist
        return twist.mechanic.title() if actor else twist.label
    names = {spell.id: spell.name for spell in scene.book.spells}
    for one in scene.fighters:
        held = (one.sheet.spell, one.item and one.item.object, *one.sheet.abilities)
        names.update((power.id, power.name) for power in held if power)
    if using == "way" and scene.room:
        return scene.room.scene.name
    return names.get(using, using.replace("-", " ").title())


def change_room(scene: Encounter, room: Room, task: Task, effect: Effect, log: Log) -> Encounter:
    feature = room.feature(task.using)
    match effect.change:
        case "flee":
            log.append(Event("fled", task.actor, using=task.using))
            return scene._replace(outcome="fled", pending=())
        case "clear":
            return cleared(send_off(scene), log)
        case "difficulty":
            log.append(Event("difficulty", task.actor, using=task.using, amount=effect.amount))
            difficulty = room.difficulty + effect.amount
            return scene._replace(room=room._replace(difficulty=difficulty))
        case "object" if feature and feature.object:
            return find(scene, feature.object, log, task.actor, task.using)
        case "ally" if feature and feature.ally:
            return join(scene, "ally", feature.ally, log, task.using)
        case "summon" if feature:
            for sheet in feature.foes:
                scene = join(scene, "foe", sheet, log, task.using)
    return scene


def send_off(scene: Encounter) -> Encounter:
    for foe in scene.hostile:
        scene = scene.put(foe._replace(status="gone"))
    return scene


def cleared(scene: Encounter, log: Log) -> Encounter:
    """The room is won. Gains on their way still arrive, and then its last twists fire."""
    assert scene.room
    gains = [task for task in scene.pending if task.effect and not task.effect.harmful]
    last = [Task("twist", using=using) for using, _ in scene.room.live("cleared")]
    thralls = [foe.id for foe in scene.foes if foe.status == "charmed"]
    log += [Event("won"), *(Event("dismissed", target=id) for id in thralls)]
    return scene._replace(outcome="won", pending=(*gains, *last))


def join(scene: Encounter, side: Side, sheet: Sheet, log: Log, using: str = "") -> Encounter:
    newcomer = fresh(next_id(side, scene.fighters), side, sheet)
    log.append(Event(f"{side}-joins", target=newcomer.id, using=using))
    return scene._replace(fighters=(*scene.fighters, newcomer))
